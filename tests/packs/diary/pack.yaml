extractors: [cues, participants, modality]
