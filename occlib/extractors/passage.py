"""What extractors work on: a parsed text, the events in it, and the roles of each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from occlib.extractors.tree import Tree
from occlib.lexicon.entries import Entry, Features
from occlib.syntax.document import Document

_NOTHING: frozenset[str] = frozenset()
_names = cache(frozenset[str])


@dataclass(slots=True)
class Finding:
    """What fills one role of an event, and the evidence for it.

    A slot `from theme.value` reads `features["value"]` of the finding in the role `theme`.
    """

    features: Features
    first: int = 0
    last: int = -1
    """The numbers of the first and last token; no words at all when `last < first`."""
    entry: Entry | None = None
    note: str = ""


@dataclass(slots=True, eq=False)
class Event:
    """Something that a text says happened, or might. The role `cue` holds its own words."""

    head: int
    """The number of the token that it hangs on."""
    roles: dict[str, Finding]
    links: dict[str, "Event"] | None = None


class Meaning(dict[str, Entry]):
    """The entries that one word or phrase matched, by the features that they have."""

    __slots__ = ("classes", "cues", "entries", "features")

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(entries)
        cues = [entry for entry in self.entries if "event" in entry.features]
        self.cues = self.entries if len(cues) == len(self.entries) else tuple(cues)
        self.classes = self.features = _NOTHING
        for entry in reversed(self.entries):
            names = _names(entry.features)
            self.update(dict.fromkeys(names, entry))
            self.features = self.features | names if self.features else names
            self.classes = self.classes | entry.ancestors if self.classes else entry.ancestors

    def value(self, feature: str) -> str | None:
        """Return the value that the first entry with `feature` gives it."""
        entry = self.get(feature)
        return entry.features.get(feature) if entry else None


NO_MEANING = Meaning(())


@dataclass(slots=True)
class Phrase:
    """The tokens that an entry of several words matched."""

    tokens: tuple[int, ...]
    target: int | None
    """The token in its gap or possessive slot."""
    complement: int | None
    """The object of its last word, where that is a preposition: "laugh at me"."""


class Passage:
    """A text on its way through a pack's extractors, each of which adds events or roles."""

    __slots__ = ("document", "events", "known", "marked", "meanings", "phrases", "roles", "tree")

    def __init__(self, document: Document) -> None:
        self.document = document
        self.tree = Tree(document)
        self.events: list[Event] = []
        self.roles: dict[str, Finding] = {}
        """Roles that every event of the text shares."""
        self.meanings = [NO_MEANING] * len(document.words)
        """What the lexicon says of each token. A phrase's meaning is on its head."""
        self.phrases: dict[int, Phrase] = {}
        """By head."""
        self.known: set[int] = set()
        """Tokens that the pack knows although they have no meaning of their own."""
        self.marked: set[str] = set()
        """Every feature that some token's meaning has."""

    def tokens_with(self, feature: str) -> Sequence[int]:
        """Return the tokens whose meaning has `feature`."""
        if feature not in self.marked:
            return ()
        return [token for token, meaning in enumerate(self.meanings) if feature in meaning.features]

    def finding(self, token: int, entry: Entry) -> Finding:
        """Return `entry` as found at `token`, with all the words of its phrase."""
        if token in self.phrases:
            tokens = self.phrases[token].tokens
            return Finding(entry.features, min(tokens), max(tokens), entry)
        return Finding(entry.features, token, token, entry)
