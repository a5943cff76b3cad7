"""What the analyzer says of one text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from occlib.engine.taxonomy import NEUTRAL as NEUTRAL
from occlib.record import Record
from occlib.trace import Trace


class Status(StrEnum):
    """How a result came about. Only `OK` has an emotion."""

    OK = "ok"
    NEUTRAL = "neutral"
    """The pack knows some of the words, and they imply no emotion."""
    NO_KNOWN_WORDS = "no-known-words"
    GAP = "gap"
    """A table has no row for one of the events."""
    EMPTY = "empty"
    TOO_LONG = "too-long"


@dataclass(slots=True)
class Result:
    """A text's emotion and label, and in `trace` the reasons."""

    text: str
    status: Status
    pack: str
    """The pack's name and a fingerprint of its files, as `occ@1a2b3c4d`."""
    emotion: str | None = None
    label: str = NEUTRAL
    intensity: float = 0.0
    scores: Mapping[str, float] = field(default_factory=dict)
    """Each supported label's support, the winner first."""
    start: int = 0
    """Where `text` starts in the whole text, for a result of `Analyzer.sentences`."""
    record: Record | None = field(default=None, repr=False, compare=False)

    @property
    def end(self) -> int:
        """Where `text` ends in the whole text."""
        return self.start + len(self.text)

    @property
    def rule(self) -> str:
        """The name and place of the rule that gave `emotion`."""
        return self.record.rule() if self.record else ""

    @property
    def evidence(self) -> str:
        """The words that support `label`, the decisive ones first."""
        return self.record.evidence(self.label) if self.record else ""

    @property
    def trace(self) -> Trace:
        """The record of the decision."""
        events = self.record.events_traced() if self.record else ()
        winner = self.record.winner if self.record else None
        return Trace(
            self.text,
            self.emotion,
            self.label,
            self.intensity,
            self.status.value,
            self.scores,
            events,
            events[winner[0]] if winner else None,
            self.record.unknown_words() if self.record else (),
            self.record.document if self.record else None,
        )

    def _repr_html_(self) -> str:
        return self.trace._repr_html_()
