# Each scheme maps emotions to labels. An emotion that is not listed takes the label of its nearest
# listed ancestor (emotions.occ). Where two labels are equally supported, the first listed wins.

basic:
  fear:     [fear, fears-confirmed]
  disgust:  [disgust, hate]
  anger:    [anger, reproach, resentment]
  guilt:    [remorse]
  shame:    [shame]
  sadness:  [distress]
  joy:      [joy, hope, pride, admiration, love, interest]
  surprise: [surprise]

five:
  fear:     [fear, fears-confirmed]
  disgust:  [disgust, hate]
  anger:    [anger, reproach, resentment]
  sadness:  [distress]
  joy:      [joy, hope, pride, admiration, love, interest]
  neutral:  [shame, remorse]    # none of the five is about one's own conduct

alm:
  fear:     [fear, fears-confirmed]
  anger:    [anger, reproach, resentment, disgust, hate]
  sadness:  [distress, shame]
  joy:      [joy, hope, pride, admiration, love, interest]

isear:
  fear:     [fear, fears-confirmed]
  disgust:  [disgust, hate]
  anger:    [anger, reproach, resentment]
  guilt:    [remorse]
  shame:    [shame]
  sadness:  [distress]
  joy:      [joy, hope, pride, admiration, love, interest]

envent:
  fear:     [fear, fears-confirmed]
  disgust:  [disgust, hate]
  anger:    [anger, reproach, resentment]
  guilt:    [remorse]
  shame:    [shame]
  sadness:  [distress]
  relief:   [relief]
  surprise: [surprise]
  pride:    [pride, gratification, admiration]
  joy:      [joy, hope, gratitude, love, interest]
