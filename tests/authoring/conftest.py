import pytest

RULES = """
level nil = 0
level weak = 0.5
level full = 1

variable value: good | bad from cue.value
variable fault: other from cue.fault
variable rumour: yes from cue.rumour
variable negation: plain from negation.negation
variable news: good | bad
variable credence: level

table news(value, negation):
  good  none   -> good
  good  plain  -> bad
  bad   none   -> bad
  bad   plain  -> good
  none  *      -> none
table credence(rumour):
  yes   -> nil      # only a rumour
  none  -> full
support = credence

emotion joy
emotion distress
emotion reproach
emotion anger is reproach
emotion awe

rule glad:   news is good -> joy
rule hurt:   news is bad -> distress
rule stung:  news is bad -> distress weak
rule blamed: fault is other -> reproach
compound distress + reproach -> anger
compound caused: distress + reproach across cause -> anger
"""
WORDS = """
classes:
  luck:    {event: yes, value: good}
  trouble: {event: yes, value: bad}
  wrong:   {is: trouble, fault: other}
entries:
  - {is: luck, verbs: [win, arrive]}
  - {is: trouble, verbs: [lose, cry]}
  - {is: wrong, verbs: [cheat]}
  - {event: yes, fault: other, verbs: [meddle]}
  - {is: luck, rumour: yes, verbs: [inherit]}
  - {negation: plain, words: [not, never]}
  - {discourse: cause, link: cause, words: [because]}
"""
LABELS = """
plain:
  sad: [distress]
  glad: [joy]
  cross: [reproach]
"""


@pytest.fixture(scope="session")
def small(write_pack):
    """Write the small pack, with edits to its texts and further files, and return its folder."""

    def write(*edits, **more):
        files = {
            "base/pack.yaml": "extractors: [cues, modality, discourse]",
            "base/rules.occ": RULES,
            "base/labels.yaml": LABELS,
            "base/lexicon/words.yaml": WORDS,
        }
        for old, new in edits:
            assert any(old in text for text in files.values())
            files = {name: text.replace(old, new) for name, text in files.items()}
        if "examples" in more:
            files["base/examples.occ"] = more["examples"]
        if "child" in more:
            files["child/rules.occ"] = "extends ../base\n" + more["child"]
        return write_pack(files) / ("child" if "child" in more else "base")

    return write
