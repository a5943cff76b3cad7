"""One regular spelling for each way that people type a word."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import product

from occlib.syntax.lemmas import parts_of_speech
from occlib.syntax.lookalikes import LOOKALIKES

INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff"
SKIN_TONES = "\U0001f3fb-\U0001f3ff"

# One character for one, so that offsets hold.
STRAIGHT = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′`´＇\x91\x92", "'")
    | dict.fromkeys("“”„‟″«»＂\x93\x94", '"')
    | dict.fromkeys("‐‑−", "-")
)

# The joiner inside an emoji is kept: it tells one picture from another.
_UNWRITTEN = re.compile(rf"(?!(?<=\W)\u200d\W)[{INVISIBLE}]|(?<=.)[{SKIN_TONES}]")
_STRETCH = re.compile(r"([a-z])\1{2,}")
_MAX_STRETCHES = 4
_ROMAN = re.compile("[clxvi]+")
_SHORT = {
    "u": "you",
    "ur": "your",
    "b/c": "because",
    "cuz": "because",
    "coz": "because",
    "w/": "with",
    "w/o": "without",
    "pls": "please",
    "plz": "please",
    "ppl": "people",
    "thx": "thanks",
    "–": "--",
    "—": "--",
}
# WordNet has no function words, and has rare words that would win over these: "nee", "mee".
_UNLISTED = frozenset(
    """
    me we he she be so no oh ah ha too off been shall woo boo ooh oops woohoo whoo yippee
    """.split()
)

_AUXILIARIES = "do does did is are was were has have had could should would must need might"
_NEGATED_STEMS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_CLITIC = re.compile(r"(?<=.)(?:n't|'(?:s|m|d|re|ve|ll))$")
# Words typed as one: where they part, and the regular spelling of each part.
# "its", "ill", "id", "well", "were", "shed" and "lets" are words of their own: see `lookalikes`.
_FUSED: dict[str, tuple[tuple[str, str], ...]] = {
    **{
        stem + ending: ((stem, _NEGATED_STEMS.get(stem, stem)), (ending, "n't"))
        for stem in (*_AUXILIARIES.split(), *_NEGATED_STEMS)
        for ending in ("n't", "nt", "'nt")
    },
    **{
        stem + ending: ((stem, stem), (ending, "'" + ending))
        for ending, stems in {
            "m": "i",
            "ve": "i you we they could should would must might",
            "re": "you they",
            "ll": "you they it that",
            "d": "you they",
            "s": "he she that there here what who where",
        }.items()
        for stem in stems.split()
    },
    **{stem + "a": ((stem, stem), ("a", "have")) for stem in ("could", "should", "would")},
    "cannot": (("can", "can"), ("not", "not")),
    "gonna": (("gon", "going"), ("na", "to")),
    "wanna": (("wan", "want"), ("na", "to")),
    "gotta": (("got", "got"), ("ta", "to")),
    "outta": (("out", "out"), ("ta", "of")),
    "gimme": (("gim", "give"), ("me", "me")),
    "lemme": (("lem", "let"), ("me", "me")),
    "dunno": (("du", "do"), ("n", "n't"), ("no", "know")),
}
_MAX_CLITICS = 3


def is_regular(letters: str) -> bool:
    """Tell whether lower-case ASCII letters are one word in its regular spelling."""
    return not (letters in _FUSED or letters in _SHORT or _STRETCH.search(letters))


def regular(token: str) -> str:
    """Return the regular spelling of one token, in lower case."""
    word = token.translate(STRAIGHT)
    if not word.isascii():
        # An accent by itself becomes a space and the accent, and a word never holds a space.
        word = unicodedata.normalize("NFKC", _UNWRITTEN.sub("", word)).replace(" ", "")
    word = word.lower()
    if word.isalpha() and _STRETCH.search(word):
        word = _unstretch(word)
    return _SHORT.get(word, word)


def _unstretch(word: str) -> str:
    """Read "goood" as "good" and "saaad" as "sad": the longest spelling that is a word."""
    if len(set(word)) == 1 or _ROMAN.fullmatch(word):
        return word
    parts = _STRETCH.split(word)  # Plain stretches of text, and the repeated letters between.
    if len(parts) // 2 <= _MAX_STRETCHES:
        choices = [(part * 2, part) if place % 2 else (part,) for place, part in enumerate(parts)]
        spellings = ["".join(choice) for choice in product(*choices)]
        for is_word in (_UNLISTED.__contains__, parts_of_speech):
            if spelling := next(filter(is_word, spellings), None):
                return spelling
    return "".join(parts)


def split_contraction(token: str) -> list[tuple[int, str]]:
    """Return the words in a token with straight quotes: each one's length and regular spelling."""
    clitics: list[tuple[int, str]] = []
    while token.lower() not in _FUSED and len(clitics) < _MAX_CLITICS:
        if not (clitic := _CLITIC.search(token.lower())):
            break
        clitics.insert(0, (len(clitic[0]), clitic[0]))
        token = token[: -len(clitic[0])]
    if parts := _FUSED.get(token.lower()):
        return [*((len(typed), word) for typed, word in parts), *clitics]
    return [(len(token), regular(token)), *clitics]


def regular_words(tokens: Sequence[str]) -> list[str]:
    """Return the regular spelling of tokens that someone else has split, such as `ca`, `n't`."""
    typed = [token.translate(STRAIGHT).lower() for token in tokens]
    words = [regular(token) or token for token in tokens]
    for place in range(len(tokens) - 1):
        for size in (2, 3):
            run = typed[place : place + size]
            parts = _FUSED.get("".join(run), ())
            if [part for part, _ in parts] == run:
                words[place : place + size] = [word for _, word in parts]
        if LOOKALIKES.get(typed[place] + typed[place + 1]) == typed[place]:
            words[place + 1] = "'" + typed[place + 1]
    return words


def with_case_of(token: str, word: str) -> str:
    """Return `word` in capitals, capitalised or in lower case, as `token` is."""
    cased = word.upper() if token.isupper() else word.capitalize() if token[:1].isupper() else word
    # Some letters do not survive the round trip: "ß" comes back as "ss".
    return cased if cased.lower() == word else word
