"""Look a word up: the entries that it can be, and the phrases that it can start."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from enum import Enum, auto

from occlib.lexicon.entries import GAP, Entry, PartOfSpeech
from occlib.syntax.lemmas import LAST_LETTERS, is_word, lemma, strip_ending

_SLIP_LENGTHS = (5, 20)
_VOWELS = "aeiou"
_ENDINGS = (*LAST_LETTERS["verb"], *LAST_LETTERS["noun"])
_NO_WORDS: frozenset[str] = frozenset()


class Node:
    """A place in the trie of patterns. It grows a branch when a text first takes it."""

    __slots__ = ("_grown", "_optional", "after_article", "after_gap", "entries", "guarded", "next")

    def __init__(self, patterns: Mapping[Entry, int], optional: Container[str]) -> None:
        """Sort the entries that lead here, each with the number of its words that are behind."""
        self.next: dict[str, dict[Entry, int]] = {}
        """The words that go on, each with the `patterns` of its branch."""
        self.after_gap = self.after_article = _NO_WORDS
        """The words of `next` that some pattern has after a gap, and after an optional word."""
        self._grown: dict[str, Node] = {}
        self._optional = optional
        ending = []
        for entry, place in patterns.items():
            words = entry.pattern.words
            if place == len(words):
                ending.append(entry)
                continue
            if words[place] == GAP or words[place] in optional:
                place = self._step_over(entry, place)
            self.next.setdefault(words[place], {})[entry] = place + 1
        self.entries = tuple(ending)
        """Those that end here."""
        self.guarded = is_guarded(ending)

    def _step_over(self, entry: Entry, first: int) -> int:
        """Return the place of the next word that a text must have."""
        words, place = entry.pattern.words, first
        while words[place] == GAP or (
            words[place] in self._optional and entry.pos != "word" and place + 1 < len(words)
        ):
            place += 1
        word, gaps = words[place], words[first:place].count(GAP)
        if gaps and word not in self.after_gap:
            self.after_gap |= {word}
        if gaps < place - first and word not in self.after_article:
            self.after_article |= {word}
        return place

    def branch(self, word: str) -> "Node":
        """Return the node that one of the words of `next` leads to."""
        if word not in self._grown:
            self._grown[word] = Node(self.next[word], self._optional)
        return self._grown[word]


def is_guarded(entries: Iterable[Entry]) -> bool:
    """Tell whether any of the entries asks something of its subject or object."""
    for entry in entries:  # noqa: SIM110 (`any` takes three times as long)
        if entry.pattern.subject or entry.pattern.object:
            return True
    return False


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
    """A lexicon's entries by first word. A word's trie is built when it is first asked for."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_first_word: defaultdict[str, list[Entry]] = defaultdict(list)
        self._optional: set[str] = set()
        self._roots: dict[str, Node] = {}
        for entry in entries:
            self._by_first_word[entry.pattern.words[0]].append(entry)
            if "optional" in entry.features:
                self._optional.add(entry.text)
        self._first_words = frozenset(self._by_first_word)

    def root(self, word: str) -> Node | None:
        """Return the trie of the patterns that start with `word`."""
        if word not in self._first_words:
            return None
        if word not in self._roots:
            self._roots[word] = Node(dict.fromkeys(self._by_first_word[word], 1), self._optional)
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
