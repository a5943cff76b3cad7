"""What extractors work on: a parsed text, the events in it, and the roles of each."""

from dataclasses import dataclass, field

from occlib.lexicon.entries import Entry, Features
from occlib.syntax.document import Document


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


@dataclass(slots=True)
class Passage:
    """A text on its way through a pack's extractors, each of which adds events or roles."""

    document: Document
    events: list[Event] = field(default_factory=list)
    roles: dict[str, Finding] = field(default_factory=dict)
    """Roles that every event of the text shares."""
    known: set[int] = field(default_factory=set)
    """The numbers of the tokens that the pack has an entry for."""
