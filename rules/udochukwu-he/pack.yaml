format: 1
name: udochukwu-he
description: Udochukwu and He (2015), "A Rule-Based Approach to Implicit Emotion Detection in Text".
labels: five
extractors:
  - cues
  - clauses
  - direction
  - tense:
      future-frames: [Desiring]
  - polarity:
      voters: [sentiwordnet, afinn, mpqa]    # `pattern` may join them
      quorum: 1                              # the fewest votes that decide
