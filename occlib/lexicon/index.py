"""Look a word up: the entries that it can be, and the phrases that it can start."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from occlib.lexicon.entries import GAP, Entry, PartOfSpeech
from occlib.syntax.lemmas import lemma, parts_of_speech, strip_ending

_SLIP_LENGTHS = (5, 20)
_VOWELS = "aeiou"


@dataclass(slots=True)
class Node:
    """A place in the trie of patterns: the entries that end here, and the words that go on."""

    entries: list[Entry] = field(default_factory=list)
    next: dict[str, "Node"] = field(default_factory=dict)
    after_gap: set[str] = field(default_factory=set)
    """The words of `next` that some pattern lets a gap come before."""
    after_article: bool = False
    """A pattern has an optional word just before this one."""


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
        if word not in self._roots and word in self._by_first_word:
            root = Node()
            for entry in self._by_first_word[word]:
                self._insert(root, entry)
            self._roots[word] = root
        return self._roots.get(word)

    def _insert(self, node: Node, entry: Entry) -> None:
        gap = article = False
        words = entry.pattern.words
        for place, word in enumerate(words[1:], 2):
            if word == GAP:
                gap = True
            elif word not in self._optional or entry.pos == "word" or place == len(words):
                if gap:
                    node.after_gap.add(word)
                node = node.next.setdefault(word, Node())
                node.after_article |= article
                gap = article = False
            else:
                article = True
        node.entries.append(entry)

    def respelled(self, word: str) -> str:
        """Return the one known word that `word` is a slip for, or else `word`: "quarelled"."""
        if not _SLIP_LENGTHS[0] <= len(word) <= _SLIP_LENGTHS[1] or not word.isalpha():
            return word
        if self._knows(word) or parts_of_speech(word):
            return word
        meant = {lemmas[0]: fix for fix in _slips(word) if (lemmas := self._knows(fix))}
        return next(iter(meant.values())) if len(meant) == 1 else word

    def _knows(self, word: str) -> list[str]:
        stems = (strip_ending(word, pos, self._first_words) for pos in ("verb", "noun"))
        return [stem for stem in (word, *stems) if stem and stem in self._first_words]

    def single(self, word: str, pos: PartOfSpeech) -> list[Entry]:
        """Return the entries that are `word` alone."""
        root = self.root(word)
        return [entry for entry in root.entries if entry.pos == pos] if root else []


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
        if _as_verb(word) != word:
            yield _as_verb(word), "verb", Context.ANY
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
