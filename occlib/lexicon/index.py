"""Look a word up: the entries that it can be, and the phrases that it can start."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from occlib.lexicon.entries import GAP, Entry, PartOfSpeech
from occlib.syntax.lemmas import lemma


@dataclass(slots=True)
class Node:
    """A place in the trie of patterns: the entries that end here, and the words that go on."""

    entries: list[Entry] = field(default_factory=list)
    next: dict[str, "Node"] = field(default_factory=dict)
    after_gap: set[str] = field(default_factory=set)
    """The words of `next` that some pattern lets a gap come before."""


class Context(Enum):
    """What must hold of a token for it to be read as another part of speech than its tag's."""

    ANY = auto()
    BARE = auto()
    """No determiner comes before it, so a noun may be a mistagged verb: "Blast kills four"."""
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

    def root(self, word: str) -> Node | None:
        """Return the trie of the patterns that start with `word`."""
        if word not in self._roots and word in self._by_first_word:
            root = Node()
            for entry in self._by_first_word[word]:
                self._insert(root, entry)
            self._roots[word] = root
        return self._roots.get(word)

    def _insert(self, node: Node, entry: Entry) -> None:
        gap = False
        words = entry.pattern.words
        for place, word in enumerate(words[1:], 2):
            if word == GAP:
                gap = True
            elif word not in self._optional or entry.pos == "word" or place == len(words):
                if gap:
                    node.after_gap.add(word)
                node, gap = node.next.setdefault(word, Node()), False
        node.entries.append(entry)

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
        context = Context.ANY if word.endswith(("ing", "ed")) else Context.BARE
        yield word, "adjective", context
        yield _as_verb(word), "verb", context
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


def _as_verb(word: str) -> str:
    return lemma(word, "VBG" if word.endswith("ing") else "VBZ" if word.endswith("s") else "VBN")
