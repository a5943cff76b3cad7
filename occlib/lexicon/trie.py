"""The patterns that start with one word, as a trie that grows where texts go."""

from collections.abc import Iterable, Mapping, Sequence

from occlib.lexicon.entries import GAP, Entry

_NO_WORDS: frozenset[str] = frozenset()


class Stock:
    """A lexicon's entries by number. Tries hold numbers, which the garbage collector ignores."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.words = [entry.pattern.words for entry in entries]
        self.skipped = {GAP, *(entry.text for entry in entries if "optional" in entry.features)}
        """What a pattern can have although a text lacks it."""


class Node:
    """A place in the trie: the entries that end here, and the words that go on."""

    __slots__ = ("_grown", "_stock", "after_article", "after_gap", "entries", "next")

    def __init__(self, patterns: Mapping[int, int], stock: Stock) -> None:
        """`patterns` has the entries that lead here, each with how many of its words are behind."""
        self.entries: tuple[Entry, ...] = ()
        self.next: dict[str, dict[int, int]] = {}
        """For each word, the `patterns` of its branch."""
        self.after_gap = self.after_article = _NO_WORDS
        """The words of `next` that some pattern has after a gap, and after an optional word."""
        self._grown: dict[str, Node] = {}
        self._stock = stock
        for number, place in patterns.items():
            words = stock.words[number]
            if place == len(words):
                self.entries += (stock.entries[number],)
                continue
            if words[place] in stock.skipped:
                place = self._step_over(stock.entries[number], place)
            self.next.setdefault(words[place], {})[number] = place + 1

    def _step_over(self, entry: Entry, first: int) -> int:
        """Return the place of the next word that a text must have."""
        words, place = entry.pattern.words, first
        while words[place] == GAP or (
            words[place] in self._stock.skipped and entry.pos != "word" and place + 1 < len(words)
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
            self._grown[word] = Node(self.next[word], self._stock)
        return self._grown[word]


def is_guarded(entries: Iterable[Entry]) -> bool:
    """Tell whether any of the entries asks something of its subject or object."""
    for entry in entries:  # noqa: SIM110 (`any` takes three times as long)
        if entry.pattern.subject or entry.pattern.object:
            return True
    return False
