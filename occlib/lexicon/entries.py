"""Lexicon entries, and the features that they carry."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from occlib.errors import Position

PartOfSpeech = Literal["verb", "noun", "adjective", "adverb", "word"]
"""`word` is for what is matched as written, whatever its tag: pronouns, set phrases, emoji."""
PARTS_OF_SPEECH: tuple[PartOfSpeech, ...] = get_args(PartOfSpeech)


class Features(dict[str, str]):
    """A set of feature values. Make one with `features_of`, and never change it.

    Equal sets are one object, so they hash by identity and make cheap cache keys.
    """

    __slots__ = ()
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __reduce__(self) -> tuple[object, ...]:
        return features_of, (dict(self),)


def features_of(values: Mapping[str, str]) -> Features:
    """Return the one `Features` that holds `values`."""
    return _intern(frozenset(values.items()))


@cache
def _intern(items: frozenset[tuple[str, str]]) -> Features:
    return Features(sorted(items))


@dataclass(frozen=True, slots=True)
class WordClass:
    """A named meaning. `ancestors` holds its own name and that of every class that it is."""

    name: str
    features: Features
    ancestors: frozenset[str]
    position: Position


@dataclass(frozen=True, slots=True)
class Guard:
    """`<test>` in a pattern: an argument that must belong to one of `classes`."""

    classes: frozenset[str]


@dataclass(frozen=True, slots=True)
class Pattern:
    """What an entry matches: `words` in order, with `GAP` and `OWNER` among them."""

    words: tuple[str, ...]
    subject: Guard | None = None
    object: Guard | None = None


GAP = "_"
"""In a pattern, a few words that name whom or what the event befalls: `let _ down`."""
OWNER = "one's"
"""In a pattern, any possessive: `break one's heart`."""


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """One meaning of a word or phrase. `text`, `pos` and `sense` are its key."""

    text: str
    pos: PartOfSpeech
    sense: str
    pattern: Pattern
    classes: tuple[str, ...]
    """The classes that its group names."""
    ancestors: frozenset[str]
    features: Features
    position: Position
