# Contextual valence shifters, after Polanyi and Zaenen. `shift` multiplies the scores of the words
# that the shifter is `over`. A valence of 2 becomes -2 when denied, 3 when intensified, 1 when
# played down, and 0 where it is not asserted.

classes:
  negation:       {shift: -1, over: head}
  negated-clause: {shift: -1, over: clause}
  presupposition: {shift: -1, over: complement}
  intensifier:    {shift: 1.5, over: head}
  diminisher:     {shift: 0.5, over: head}
  modal:          {shift: 0, over: head}
  condition:      {shift: 0, over: clause}
  concession:     {shift: 0, over: clause}
  contrast:       {shift: 0, over: before}
  no-shift:       {shift: 1, over: head}

entries:
  - is: negation
    words: [not, "n't", no, never, neither, nor, nowhere, without, no longer, no more]
  # These presuppose that more was expected.
  - is: negation
    words: [barely, hardly, scarcely, seldom, rarely]
  # "I could not win" reports a fact, where "I could win" does not.
  - is: negation
    tense: past
    words: [could|would not|n't|never]
  - is: negated-clause
    words: [nobody, no one, none, nothing]
  - is: no-shift
    words: [not only, not just, no doubt, nothing but]

  - is: presupposition
    verbs: [fail to, refuse, neglect, forget to, omit, lack, avoid, prevent, deny, stop, cease]
    nouns: [lack, absence, failure to, refusal, inability]
    adjectives: [unable, impossible, incapable]

  - is: intensifier
    words: [very, so, too, really, extremely, deeply, highly, greatly, strongly, utterly, totally,
            completely, absolutely, thoroughly, truly, terribly, awfully, incredibly, most]
  - is: diminisher
    words: [rather, somewhat, slightly, fairly, pretty, mildly, partly, less, a bit, a little]

  - is: modal
    words: [might, may, could, would, should, ought, maybe, perhaps, possibly]
  - is: condition
    words: [if, unless]

  - is: concession
    words: [although, though, even though, even if]
  - is: concession
    over: head
    words: [despite, in spite of]
  - is: contrast
    words: [but, however, nevertheless, nonetheless]
