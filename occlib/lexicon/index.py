"""Look a word up: the entries that it can be, and the phrases that it can start."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from occlib.lexicon.entries import PartOfSpeech
from occlib.lexicon.trie import Node, Stock
from occlib.syntax.lemmas import is_word, lemma, strip_ending

_SLIP_LENGTHS = (5, 20)
_VOWELS = "aeiou"
_ENDINGS = ("s", "ed", "ing", "men")


class Context(Enum):
    """What must hold of a token for it to be read as another part of speech than its tag's."""

    ANY = auto()
    BARE = auto()
    """No determiner comes before it."""
    VERBLESS = auto()
    """It is bare and no finite verb is near, so a noun may be one: "Blast kills four"."""
    STATIVE = auto()
    """It describes a state, so a participle may be an adjective: "I was lost"."""


class Index:
    """Some entries by first word, with those of `base`, whose tries it shares where it can."""

    def __init__(self, stock: Stock, numbers: Iterable[int], base: "Index | None" = None) -> None:
        self._stock = stock
        self._base = base
        self._starting: dict[str, tuple[int, ...]] = {}
        self._roots: dict[str, Node] = {}
        by_first_word: defaultdict[str, list[int]] = defaultdict(list)
        for number in numbers:
            by_first_word[stock.words[number][0]].append(number)
        inherited = base._starting if base else {}
        for word, own in by_first_word.items():
            self._starting[word] = tuple(
                sorted([*own, *inherited[word]]) if word in inherited else own
            )
        self._first_words = frozenset([*inherited, *self._starting])

    def root(self, word: str) -> Node | None:
        """Return the trie of the patterns that start with `word`."""
        if word not in self._starting:
            return self._base.root(word) if self._base else None
        if word not in self._roots:
            self._roots[word] = Node(dict.fromkeys(self._starting[word], 1), self._stock)
        return self._roots[word]

    def respelled(self, word: str) -> str:
        """Return the one known word that `word` is a slip for, or else `word`: "quarelled"."""
        known = self._first_words
        if word in known or not _SLIP_LENGTHS[0] <= len(word) <= _SLIP_LENGTHS[1]:
            return word
        if not word.isalpha() or is_word(word) or self._stem(word):
            return word
        meant = {
            stem: fix
            for fix in _slips(word)
            if (stem := fix if fix in known else fix.endswith(_ENDINGS) and self._stem(fix))
        }
        return next(iter(meant.values())) if len(meant) == 1 else word

    def _stem(self, word: str) -> str | None:
        known = self._first_words
        return strip_ending(word, "verb", known) or strip_ending(word, "noun", known)


def readings(word: str, tag: str) -> Iterator[tuple[str, PartOfSpeech, Context]]:
    """Yield the lemmas and parts of speech to try for a token, the likeliest first."""
    if tag.startswith("VB"):
        if tag in ("VBN", "VBG"):
            yield word, "adjective", Context.STATIVE
        yield lemma(word, tag), "verb", Context.ANY
        yield word, "adjective", Context.ANY
        yield lemma(word, "NNS" if tag == "VBZ" else "NN"), "noun", Context.BARE
    elif tag.startswith("NN"):
        yield word, "noun", Context.ANY
        yield lemma(word, "NNS"), "noun", Context.ANY
        participle = word.endswith(("ing", "ed"))
        yield word, "adjective", Context.ANY if participle else Context.BARE
        yield _as_verb(word), "verb", Context.ANY if participle else Context.VERBLESS
    elif tag.startswith("JJ"):
        yield word, "adjective", Context.ANY
        yield lemma(word, tag), "adjective", Context.ANY
        if (verb := _as_verb(word)) != word:
            yield verb, "verb", Context.ANY
        yield word, "noun", Context.ANY
        yield word, "adverb", Context.ANY
    elif tag.startswith("RB"):
        yield word, "adverb", Context.ANY
        yield word, "adjective", Context.ANY
        if word.endswith("ly"):
            # sadly, angrily, horribly, tragically, truly
            for stem in (word[:-2], word[:-3] + "y", word[:-1] + "e", word[:-4], word[:-2] + "e"):
                yield stem, "adjective", Context.ANY
    elif tag in ("UH", "FW", "GW", "ADD", "AFX"):
        for pos in ("adjective", "noun", "adverb"):
            yield word, pos, Context.ANY
        yield _as_verb(word), "verb", Context.ANY


def _slips(word: str) -> Iterator[str]:
    """Yield what `word` would be without one of the usual slips, which spare its first letter."""
    for place in range(1, len(word)):
        before, letter, after = word[:place], word[place], word[place + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[:1] + letter + after[1:]
        for vowel in _VOWELS:
            yield before + vowel + letter + after
            if letter in _VOWELS:
                yield before + vowel + after


def _as_verb(word: str) -> str:
    return lemma(word, "VBG" if word.endswith("ing") else "VBZ" if word.endswith("s") else "VBN")
