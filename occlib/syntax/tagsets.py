"""Penn Treebank tags and universal parts of speech, each from the other."""

from occlib.syntax.lemmas import lemma
from occlib.syntax.spelling import regular

# The first tag of each is the one to assume when nothing more is known.
_PENN = {
    "ADJ": "JJ JJR JJS AFX",
    "ADP": "IN RP",
    "ADV": "RB RBR RBS WRB",
    "AUX": "MD",
    "CCONJ": "CC",
    "DET": "DT PDT WDT",
    "INTJ": "UH",
    "NOUN": "NN NNS",
    "NUM": "CD LS",
    "PART": "RB TO POS",
    "PRON": "PRP PRP$ WP WP$ EX",
    "PROPN": "NNP NNPS ADD",
    "PUNCT": ". , : `` '' -LRB- -RRB- HYPH NFP",
    "SCONJ": "IN",
    "SYM": "SYM $ #",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "X": "FW GW XX",
}
_UNIVERSAL = {tag: upos for upos, tags in reversed(_PENN.items()) for tag in tags.split()}
PENN_TAGS = frozenset(_UNIVERSAL)

# The first row whose features a word has gives its tag.
_VERB_FORMS = [
    ("VerbForm=Ger", "VBG"),
    ("VerbForm=Part Tense=Pres", "VBG"),
    ("VerbForm=Part", "VBN"),
    ("Tense=Past", "VBD"),
    ("Tense=Pres Number=Sing Person=3", "VBZ"),
    ("Tense=Pres", "VBP"),
    ("VerbForm=Inf", "VB"),
    ("Mood=Imp", "VB"),
]
_BY_FEATURES = {
    "ADJ": [("Degree=Cmp", "JJR"), ("Degree=Sup", "JJS")],
    "ADV": [("Degree=Cmp", "RBR"), ("Degree=Sup", "RBS"), ("PronType=Int", "WRB")],
    "AUX": _VERB_FORMS,
    "NOUN": [("Number=Plur", "NNS")],
    "PRON": [("Poss=Yes", "PRP$"), ("PronType=Int", "WP"), ("PronType=Rel", "WP")],
    "PROPN": [("Number=Plur", "NNPS")],
    "VERB": _VERB_FORMS,
}
_BY_WORD = {
    "PART": {"to": "TO", "'s": "POS", "'": "POS"},
    "PRON": dict.fromkeys(("my", "your", "his", "its", "our", "their"), "PRP$"),
    "PUNCT": {",": ",", ";": ",", ":": ":", "-": "HYPH", "(": "-LRB-", ")": "-RRB-", '"': "''"},
}


def penn_tag(form: str, upos: str, features: str) -> str | None:
    """Return the Penn tag for a universal part of speech and its features, if it is one."""
    if upos not in _PENN:
        return None
    word, given = regular(form), set(features.split("|"))
    for needed, tag in _BY_FEATURES.get(upos, ()):
        if given.issuperset(needed.split()):
            return tag
    if upos in ("VERB", "AUX") and (base := lemma(word, "VBD")) != word:
        if word.endswith(("ing", "s")) and word != "was":
            return "VBG" if word.endswith("ing") else "VBZ"
        return "VBP" if base == "be" and word in ("am", "are", "'m", "'re") else "VBD"
    if upos == "AUX" and word in ("be", "do", "have"):
        return "VB"
    if upos == "NOUN" and "Number=Sing" not in given and lemma(word, "NNS") != word:
        return "NNS"
    return _BY_WORD.get(upos, {}).get(word) or _PENN[upos].split()[0]


def universal_tag(tag: str, relation: str) -> str:
    """Return the universal part of speech of a word with a Penn tag."""
    if tag.startswith("VB") and relation.startswith(("aux", "cop")):
        return "AUX"
    return "SCONJ" if tag == "IN" and relation == "mark" else _UNIVERSAL.get(tag, "X")
