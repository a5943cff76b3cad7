# The paper's mapping (section 4), in its order, which also settles a tie between labels.
# It leaves out hope, relief, gloating, gratification, remorse and gratitude.

five:
  fear:    [fear, fears-confirmed]
  joy:     [joy, happy-for, satisfaction, admiration, pride]
  anger:   [anger, reproach]
  sadness: [distress, sorry-for, disappointment, shame]
  disgust: [resentment]

# The same for Alm's tales, where angry and disgusted are one class.
alm:
  fear:    [fear, fears-confirmed]
  joy:     [joy, happy-for, satisfaction, admiration, pride]
  anger:   [anger, reproach, resentment]
  sadness: [distress, sorry-for, disappointment, shame]
