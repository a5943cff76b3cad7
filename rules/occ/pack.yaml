format: 1
name: occ
description: The emotion that a text implies, by the OCC model and a model-labelled lexicon of events.
labels: basic
extractors:
  - register
  - cues
  - modality
  - participants
  - discourse
  - circumstances
  - prospects
  - neighbours:
      classes: [trouble, death, deliverance, unmasking, wrong]
      ignore: [slight, faint]
