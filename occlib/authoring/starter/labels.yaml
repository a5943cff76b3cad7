# A scheme gathers emotions under labels. Use this one with `--labels mood`, or name it in pack.yaml.
# An emotion that is not listed goes with its nearest listed ancestor: relief is a kind of joy.
mood:
  negative: [distress, fear, reproach, shame, hate, disgust]
  positive: [joy, hope, pride, admiration, love, interest]
  neutral:  [surprise]
