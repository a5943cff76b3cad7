# Letdowns: plans that fall through, things that are less than was hoped, and bad luck.

classes:
  # What was counted on, told only when it does not happen: "it did not work out".
  fruition: {is: event, event: marked, effect: good, matter: letdown}

entries:
  # Plans come to nothing
  - is: letdown
    verbs: [fall through (strong), <occasion|request> fall apart, <occasion|request> collapse,
            fizzle out, peter out (weak), go down the drain, go up in smoke, go out the window,
            go pear shaped, go awry, go south (weak), come to naught|nought, rain _ off|out,
            put _ on hold (weak), shelve (weak), defer (faint), cut _ short, back out (weak),
            pull out (faint), cancel on, bail on, flake on, miss <occasion|chance>, miss out,
            miss the boat, slip through one's finger, dash|crush|shatter hope|dream (strong),
            get one's hope up, burst one's bubble, rain on one's parade, put damper|dampener on,
            scupper, turn sour, go downhill, miss funeral|wedding|graduation|party|christmas,
            miss one's funeral|wedding|birthday|graduation|party, cancel <occasion>,
            call off <occasion>, postpone <occasion> (weak),
            <occasion> get cancelled|canceled|postponed, reject from <school|job|test> (strong),
            get rejected (strong), give job|role|part to someone else, lose out to,
            withdraw offer (strong), rescind (weak), retract offer,
            <person> pull out of sale|deal|purchase, buyer pull out, put off wedding|trip|holiday,
            call off trip|concert|match|holiday|party, go with another|other candidate|applicant,
            go with someone else, choose|pick other|another candidate|applicant,
            fill position|vacancy (faint), lose deposit|booking|place, miss _ by minute|day,
            sell out before, fail to qualify, come second again]
    nouns: [cancellation (weak), postponement (weak), false hope|dawn, broken|shattered dream,
            pipe dream, change of plan (faint), refusal letter, rejection slip,
            standard|form rejection, reserve list (weak)]
    adjectives: [sold out (weak), fully booked (weak), out of stock (weak), ineligible (weak),
                 oversubscribed (faint), waitlisted, short lived (weak)]
    words: [too late (faint), not meant to be, so much for, so close (faint), empty handed,
            at the last minute (faint), went to someone else, not this time,
            on this occasion (faint), maybe next year|time (weak), better luck next time,
            after all that (weak), all that for nothing, nothing but cloud|rain,
            no longer available (weak), no better than, only to be told, merely average,
            just average]

  # Less than was hoped
  - is: letdown
    verbs: [underwhelm, fall short of expectation, fall below expectation, leave _ to be desired,
            expect more|better, hope for more|better, settle for (weak), make do (faint),
            lose its charm|magic]
    nouns: [letdown (strong), let down, anticlimax, anti climax, damp squib, comedown, dud,
            non event, consolation prize, second best (weak), waste of time|money|effort,
            cold comfort]
    adjectives: [underwhelming, anticlimactic, mediocre, lacklustre, lackluster, overrated,
                 overhyped, unimpressive, uninspiring, unremarkable (weak), forgettable, subpar,
                 sub par, second rate, unsatisfying, unsatisfactory, unfulfilling, unrewarding,
                 meagre (weak), meager (weak), measly, paltry]
    words: [below par, nothing special, not worth it, not what i|we expected|hoped|wanted,
            worse than expected, worse than i|we expected|thought, not as good as (weak),
            less than i|we hoped]

  # Bad luck
  - is: letdown
    verbs: [draw the short straw, jinx (weak)]
    nouns: [bad|hard|tough|rotten luck, misfortune, bad news, sad news, bad timing, bitter pill,
            bitter blow]
    adjectives: [unlucky, luckless, hapless, unfortunate (weak), ill fated]
    words: [unfortunately (weak), just my luck, out of luck, no such luck, too bad (weak)]

  # What was counted on does not come
  - is: letdown
    words: [not up to my|our expectations|standards]

  - is: fruition
    verbs: [go ahead, work out, materialise, materialize, live up to, come off (weak), pan out,
            <person> get in (weak), take _ forward, therapy|plan work, embryo|graft|transplant take]

  # Worse than was expected
  - is: letdown
    words: [lower|harder|smaller|poorer|shorter than i|we expected|hoped|thought,
            lower|worse|smaller|poorer than i|we had expected|hoped|thought,
            lower|smaller|poorer than expected|hoped, not as well as (weak),
            "n't as well as (weak)", "n't as good as (weak)", below my|our expectations]
