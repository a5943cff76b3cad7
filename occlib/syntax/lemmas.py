"""The dictionary form of a word, from a table that `train.lemma_table` derives from WordNet."""

import gzip
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("data") / "lemmas.json.gz"

_INFLECTED = {
    **dict.fromkeys(("VBD", "VBG", "VBN", "VBZ"), "verb"),
    **dict.fromkeys(("NNS", "NNPS"), "noun"),
    **dict.fromkeys(("JJR", "JJS"), "adjective"),
    **dict.fromkeys(("RBR", "RBS"), "adverb"),
}
_SIBILANTS = [(f"{sound}es", sound) for sound in ("ss", "x", "zz", "ch", "sh")]
_GRADES = [("ier", "y"), ("iest", "y"), ("er", "e"), ("est", "e"), ("er", ""), ("est", "")]
# Each ending with what it replaces, the likeliest first: "hoped" is "hope", not "hop".
_ENDINGS = {
    "verb": [
        *_SIBILANTS,
        *[("s", ""), ("ies", "y"), ("es", ""), ("ied", "y")],
        *[("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    ],
    "noun": [("sses", "ss"), ("s", ""), ("ies", "y"), ("es", ""), ("men", "man")],
    "adjective": _GRADES,
    "adverb": _GRADES,
}
_SUFFIXES = {
    "verb": ("s", "ed", "ing"),
    "noun": ("s",),
    "adjective": ("er", "est"),
    "adverb": ("er", "est"),
}
_BY_LAST_LETTER = {
    pos: {last[-1]: [pair for pair in endings if pair[0][-1] == last[-1]] for last, _ in endings}
    for pos, endings in _ENDINGS.items()
}
_DOUBLED = re.compile(r"([bdgklmnprtv])\1(?:ed|ing|er|est)$")
_SILENT_E = re.compile(
    r"(?:[cuv]|[^z]z|[aeiou]s|[^aeiourlw]l|dg|[^aeo]at|^[^aeiou]+[aeiou][^aeiouwxy])$"
)
# A new noun in -ies is a "selfie" or a "bestie", unless its ending is a learned one.
_PET_NAME = re.compile(r"(?<!it|og|nc|ac|ar|er|or|tr|ph|om)ies$")
_CLITICS = {"'s": "be", "'m": "be", "'re": "be", "'ve": "have", "'d": "have"}
_MODAL_CLITICS = {"'ll": "will", "'d": "would"}


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The lemmas of one part of speech, and the forms that its endings would get wrong."""

    lemmas: frozenset[str]
    irregular: dict[str, str]


@cache
def _vocabularies() -> dict[str, Vocabulary]:
    table = json.loads(gzip.decompress(TABLE.read_bytes()))
    return {
        pos: Vocabulary(frozenset(table["lemmas"][pos].split()), table["irregular"][pos])
        for pos in _ENDINGS
    }


def is_lemma(word: str, pos: str) -> bool:
    """Tell whether `word` is the dictionary form of a verb, noun, adjective or adverb."""
    return word in _vocabularies()[pos].lemmas


def parts_of_speech(word: str) -> list[str]:
    """Return the parts of speech of which `word` is a known form, inflected or not."""
    return [
        pos
        for pos, known in _vocabularies().items()
        if word in known.lemmas or _known_lemma(word, pos)
    ]


def is_word(word: str) -> bool:
    """Tell whether `word` has any of `parts_of_speech`."""
    for known in _vocabularies().values():
        if word in known.lemmas or word in known.irregular:
            return True
    return any(strip_ending(word, pos, known.lemmas) for pos, known in _vocabularies().items())


def lemma(word: str, tag: str) -> str:
    """Return the dictionary form of the lower-case `word`, read as the Penn Treebank `tag`."""
    if tag == "MD":
        return _MODAL_CLITICS.get(word, word)
    if word in _CLITICS and tag.startswith("VB"):
        return _CLITICS[word]
    if tag in ("VB", "VBP") and not is_lemma(word, "verb"):
        return _known_lemma(word, "verb") or word
    pos = _INFLECTED.get(tag)
    if pos is None:
        return word
    if known := _known_lemma(word, pos):
        return known
    return _guess(word, pos) if word.endswith(_SUFFIXES[pos]) and not is_lemma(word, pos) else word


def _known_lemma(word: str, pos: str) -> str | None:
    known = _vocabularies()[pos]
    return known.irregular.get(word) or strip_ending(word, pos, known.lemmas)


def strip_ending(word: str, pos: str, lemmas: frozenset[str]) -> str | None:
    """Return the one of `lemmas` of which `word` is a regular inflection."""
    endings = _BY_LAST_LETTER[pos].get(word[-1:])
    if not endings or word.endswith("ss"):
        return None
    for ending, replaced in endings:
        if word.endswith(ending) and (stem := word[: -len(ending)] + replaced) in lemmas:
            return stem
    doubled = _DOUBLED.search(word, len(word) - len("tting"))
    return stem if doubled and (stem := word[: doubled.start() + 1]) in lemmas else None


def _guess(word: str, pos: str) -> str:
    """Undo the regular spelling of an ending on a word that WordNet lacks."""
    suffix = next(filter(word.endswith, _SUFFIXES[pos]))
    stem = word.removesuffix(suffix)
    if len(stem) < 3 or word.endswith(("ss", "us", "is")):
        return word
    if suffix == "s":
        if pos == "noun" and _PET_NAME.search(word):
            return stem
        for ending, replaced in (("ies", "y"), *_SIBILANTS):
            if word.endswith(ending):
                return word.removesuffix(ending) + replaced
        return stem
    if not any(vowel in stem for vowel in "aeiouy"):
        return word
    if stem.endswith("i") and suffix != "ing":
        return stem[:-1] + "y"
    if _DOUBLED.search(word) and not stem.endswith("ll"):
        return stem[:-1]
    # A new verb is most often a noun put to work: "messaged", "ghosted".
    for noun in (stem + "e", stem):
        if is_lemma(noun, "noun"):
            return noun
    return stem + "e" if _SILENT_E.search(stem) else stem
