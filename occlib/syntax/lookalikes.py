"""Contractions that spell another word when they are typed without their apostrophe."""

from collections.abc import Sequence

from occlib.syntax.lemmas import is_lemma, parts_of_speech

LOOKALIKES = {"its": "it", "ill": "i", "id": "i", "lets": "let", "were": "we"}
"""Each such word, with its part before the apostrophe."""

_CLAUSE_OPENERS = frozenset(". , ! ? ... : ; -- ( and but because now guess think hope".split())
_ADVERBS = frozenset("never just probably always definitely really also still rather not".split())
# "its" cannot own what starts with one of these.
_NO_POSSESSION = _ADVERBS | frozenset(
    """
    a an the my your his her our their me you him us them it this that no so too all been like
    because about as at for from in of on with what how when going getting over ok okay
    """.split()
)
_AFTER_ADJECTIVE = frozenset(". , ! ? ... to that how when but because for i".split())
# WordNet has these as verbs, but after "ill" or "ID" they are not.
_NO_VERBS = frozenset("will effect people man humor humour last card badge number".split())


def is_contraction(words: Sequence[str], place: int) -> bool:
    """Tell from its neighbours whether one of `LOOKALIKES` stands for two words."""
    if place + 1 == len(words):
        return False
    word, following = words[place], words[place + 1]
    if word == "its":
        after = words[place + 2] if place + 2 < len(words) else "."
        return following in _NO_POSSESSION or (
            after in _AFTER_ADJECTIVE and _only_describes(following)
        )
    if word == "were":
        return place == 0 and following in ("going", "getting", "so", "not")
    if word == "lets":
        return place == 0 and (following == "not" or is_lemma(following, "verb"))
    if following in ("be", "never"):
        return place == 0 or words[place - 1] not in ("my", "your", "the", "was", "is", "been")
    verb = following in _ADVERBS or (is_lemma(following, "verb") and following not in _NO_VERBS)
    before = words[place - 1] if place else "."
    if before == "so":  # "so ill go", but "I felt so ill just thinking of it"
        return verb and following not in _ADVERBS
    return verb and before in _CLAUSE_OPENERS


def _only_describes(word: str) -> bool:
    kinds = parts_of_speech(word)
    return "adjective" in kinds and "noun" not in kinds
