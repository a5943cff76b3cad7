three:
  anger: [reproach]
  joy: [joy]
  sadness: [distress]
valence:
  bad: [distress, reproach]
  good: [joy]
cheer:
  joy: [joy]
