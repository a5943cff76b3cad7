# The words that shape an event without being one: pronouns, negators, modals and markers.

classes:
  pronoun:   {}
  writer:    {is: [pronoun, person], party: self, closeness: self}
  negator:   {negation: plain}
  frame:     {}               # sets the mood of the event beneath it
  connective: {}
  speech:    {speech: yes}    # as a guard, <speech> is a quotation beside the verb

entries:
  # Pronouns. `refers` sends the reader back to the last person or thing named.
  - is: writer
    words: [i, me, my, mine, myself, we, us, our, ours, ourselves]
  - is: [pronoun, person]
    words: [you, your, yours, yourself, yourselves]
  - is: [pronoun, person]
    implies: character          # there is someone whose story this is
    words: [thou, thee, thy, ye]
  - is: [pronoun, person]
    refers: person
    implies: character
    words: [he, him, his, himself, she, her, hers, herself]
  - is: [pronoun, person]
    refers: person
    words: [they, them, their, theirs, themselves]
  - is: [pronoun, thing]
    refers: thing
    words: [it, its]
  - is: [pronoun, person]
    words: [someone, somebody, anyone, anybody, everyone, everybody, others, each other]
  - is: [pronoun, person, negator]
    words: [nobody, no one, noone]
  - is: [pronoun, thing, negator]
    words: [nothing]
  - is: negator
    partitive: yes
    words: [none, neither, not one]
  - is: thing
    partitive: yes              # "a lot of money" is money
    nouns: [lot, couple, group, number, pair, piece, bit, bunch, half, part, rest, amount, sum,
            kind, sort, type, member, dozen, hundred, thousand, million, majority, load, plenty]

  - sense: here-and-now
    implies: writer             # these words are someone's own, although "I" is missing
    words: [tonight, yesterday, mum, dad, mom, grandma,
            grandpa, granny, gran, hubby, tbh, omg, lol, ugh, phew, yay, regards]

  - optional: yes               # a pattern matches with or without these
    words: [a, an]

  # Prepositions that introduce a role.
  - introduces: recipient
    words: [to, at, against, from, with, on, towards, toward, for, about]
  - introduces: owner
    words: [of]
  - introduces: agent
    words: [by]

  # Negation
  - is: negator
    words: [not, "n't", no, never, nor, nowhere, hardly, scarcely, without, instead of, rather than,
            far from, anything but]
  - is: negator
    negation: ended
    words: [no longer, no more]
  - is: plain                   # these only look negative
    words: [used to, not only,
            not just, nothing but, no doubt, no wonder, no matter, not to mention,
            whether or not, or not, not least, never been so, never been more, never felt so,
            never felt more, never been this, can|could not|n't stop,
            can|could not|n't help but|it|myself|feeling|thinking|laughing|crying|smiling|being,
            can|could not|n't help noticing|wondering|worrying|admiring,
            not until, why not, if not, could|can not|n't be more|any,
            could not|n't have been more, could not|n't have asked|wished|hoped for,
            could|can not|n't ask|wish for, never had such|so, never seen such|so]
  - is: negator
    negation: inability
    adjectives: [unable, incapable, impossible]
    nouns: [inability]
  - is: negator
    sense: not-do
    negation: inability
    scope: clause
    verbs: [struggle]
  - is: negator
    sense: not-do
    verbs: [fail to]
    nouns: [failure to]
  - is: failure
    verbs: [fail to (faint)]
  - is: negator
    sense: not-do
    negation: refusal
    verbs: [refuse to, decline to]
  - is: negator
    sense: not-do
    negation: refusal
    scope: clause
    nouns: [refusal]
    adjectives: [unwilling]
  - is: negator
    sense: not-do
    scope: clause
    verbs: [forget, neglect, omit]
  - is: negator
    sense: not-do
    negation: ended
    scope: clause
    verbs: [stop, quit, cease, give up]
  - is: negator
    sense: not-have
    verbs: [lack]
    nouns: [lack, absence, shortage]

  # Moods
  - is: frame
    mood: future
    words: [will, "'ll", shall, soon, tomorrow, next week|month|year, about to]
    adjectives: [upcoming, forthcoming, impending, imminent]
  - is: frame
    sense: mood
    mood: future
    scope: clause
    verbs: [going to, await, wait for]
  - is: frame
    mood: possible
    words: [might, may, maybe, perhaps, possibly, probably, what if, in case]
  - is: frame
    sense: mood
    mood: possible
    verbs: [risk, threaten, warn, predict, forecast, suspect]
    nouns: [risk, threat, possibility, prospect, danger]
    adjectives: [possible, likely, potential]
  - is: frame
    mood: able                  # "could" is a prospect, but "could not" an inability
    words: [can, could]
  - is: frame
    mood: conditional
    words: [if, unless, would, whether]
  - is: frame
    mood: missed
    words: [could have, would have, might have, if only]
  - is: frame
    mood: owed
    words: [should have, should not|never|n't have, ought to have, ought not to have]
  - is: frame
    mood: advised
    words: [should, ought, must]
  - is: frame
    mood: averted
    words: [almost, nearly, narrowly]
  - is: frame
    sense: mood
    mood: averted
    verbs: [avoid, prevent, avert, escape, dodge, stave off, ward off]
  - is: frame
    sense: mood
    mood: wished
    anticipates: yes
    verbs: [hope, want, wish, long, yearn, dream of, pray, look forward to, count on]
    nouns: [hope, wish]
    adjectives: [eager, keen, hopeful]
    adverbs: [hopefully]
  - is: frame
    sense: mood
    mood: dreaded
    anticipates: yes
    verbs: [fear, dread, worry, brace for]
    nouns: [fear]
    adjectives: [afraid, scared, worried, frightened, terrified, anxious, nervous]
  - is: frame
    sense: mood
    mood: expected
    anticipates: yes
    verbs: [expect, anticipate, plan, intend, promise, supposed to, meant to]
    adjectives: [due]
  - is: frame
    sense: mood
    mood: believed
    anticipates: yes
    scope: clause
    verbs: [think, believe, assume, imagine, dream]
    adjectives: [sure, certain, convinced]
  - is: frame
    sense: mood
    mood: attempted
    scope: clause
    verbs: [try, attempt, seek]
    nouns: [attempt]
  - is: frame
    sense: mood
    mood: alleged
    verbs: [accuse, blame, allege, pretend]
  - is: frame
    sense: mood
    mood: reported
    scope: clause
    verbs: [say, tell, claim, call, insist, imply]
  - is: frame
    sense: mood
    mood: forced
    scope: clause
    verbs: [have to, need, force, oblige, compel]

  # Verbs that only carry the event that their object names.
  - sense: light
    carries: does
    verbs: [make, do, commit, tell, take, say, use, show, play, start, begin, keep, continue]
  - sense: light
    carries: befalls
    verbs: [have, suffer, undergo, experience, feel, face, go through, be]

  # How clauses bear on each other. `reach: onward` runs to the end of the sentence.
  - is: connective
    discourse: contrast
    reach: onward
    words: [but, however, nevertheless, only to, until]
  - is: connective
    discourse: concession
    words: [although, though, even though, even if, despite, in spite of]
  - is: connective
    discourse: cause
    link: cause
    words: [because, because of, due to, thanks to, cos]
  - is: connective
    discourse: background
    words: [while, whilst, after, before, during, since]
  - is: plain                   # greetings and sign-offs
    words: [best|kind|warm|warmest regards, best wishes, yours sincerely|faithfully|truly,
            good morning|afternoon|evening, thanks in advance, thank you in advance,
            thank you for your time|attention, dear sir|madam|team|all|support|customer,
            hope you are well, hope you 're well, hope this finds you well,
            have a nice|good|great day, sorry to bother you, many thanks]
  - is: speech
    quotes: yes
    words: ['"']
  - is: speech
    words: ["'"]
  - is: plain                   # verbs of speech that would otherwise be feelings
    verbs: [cry <speech>, cry out <speech>, call out <speech>]

  # Degree
  - degree: raised
    adverbs: [very, so, really, extremely, terribly, awfully, deeply, absolutely, totally, utterly,
              completely, incredibly, seriously, severely, badly, highly, dreadfully, bitterly, too]
  - degree: raised
    sense: degree
    adjectives: [huge, big, great, major, massive, serious, severe, terrible, enormous, deep,
                 complete, total, extreme, intense, important]
  - degree: lowered
    adverbs: [slightly, somewhat, mildly, fairly, rather, partly]
    words: [a bit, a little]
  - degree: lowered
    sense: degree
    adjectives: [small, slight, minor, mild, tiny, trivial]

  # Circumstances. A word that `marks` a role fills it for every event of its sentence.
  - marks: intent
    intent: accidental
    sense: circumstance
    words: [accidentally, by accident, by mistake, unintentionally, inadvertently, unwittingly,
            mistakenly]
  - marks: intent
    intent: deliberate
    sense: circumstance
    words: [deliberately, on purpose, purposely, intentionally, knowingly, for no reason,
            without permission|asking|reason, without my permission|consent]
  - marks: audience
    audience: yes
    sense: circumstance
    words: [in front of, in public, publicly, in the presence of, in class, on stage]
  - marks: timing
    timing: at-last
    sense: circumstance
    words: [finally, at last, eventually, in the end, after all]
  - marks: timing
    timing: repeated
    sense: circumstance
    words: [again, always, constantly, repeatedly, continually, every time, twice, yet again]
  - marks: timing
    timing: long
    sense: circumstance
    words: [for|in years|months|ages|weeks|hours, for|after a long time|while, for so long,
            for|after many|several|two|three|four|five|six|ten years|months,
            after years|months|weeks]
  - marks: timing
    timing: no-longer
    sense: circumstance
    words: [any more, anymore, any longer]
  - marks: timing
    timing: sudden
    sense: circumstance
    words: [suddenly, all of a sudden, unexpectedly, out of the blue, out of nowhere]
  - marks: witness
    witness: yes
    sense: circumstance
    verbs: [see, watch, witness, read, observe]
    nouns: [tv, television, newspaper, documentary]
