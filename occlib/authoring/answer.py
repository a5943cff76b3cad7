"""The answer to "why not?", as data for any renderer."""

from dataclasses import dataclass
from enum import StrEnum

from occlib.engine.appraisal import Conclusion, Source
from occlib.engine.model import Row
from occlib.engine.regions import Value
from occlib.lexicon.entries import WordClass
from occlib.trace import Evidence, Trace


class Reason(StrEnum):
    """Why a text lacks an emotion or label. The first that applies is given."""

    FOUND = "found"
    """It does have it."""
    OUTVOTED = "outvoted"
    UNLABELLED = "unlabelled"
    """It has support, and the label scheme leaves it out."""
    CONSUMED = "consumed"
    NO_SUPPORT = "no-support"
    NO_RULE = "no-rule"
    """Nothing in the pack concludes it."""
    NO_EVENT = "no-event"
    NOT_FIRED = "not-fired"


@dataclass(frozen=True, slots=True)
class Cell:
    """One test of a rule, against one event."""

    variable: str
    wanted: tuple[Value, ...]
    others: tuple[Value, ...]
    """The variable's remaining values."""
    actual: Value
    row: Row | None
    """The row that gave `actual`, where a table fills the variable."""
    evidence: tuple[Evidence, ...]
    """The words that `actual` rests on."""

    @property
    def holds(self) -> bool:
        return self.actual in self.wanted


@dataclass(frozen=True, slots=True)
class Firing:
    """An emotion that an event did conclude."""

    event: int
    """Its place in `Trace.events`."""
    cue: Evidence
    conclusion: Conclusion
    label: str | None
    support: float
    """0 if it is consumed."""
    consumed_by: Conclusion | None = None
    silenced_by: tuple[Cell, ...] = ()
    """The factors of support that are 0."""


@dataclass(frozen=True, slots=True)
class SlotChange:
    """Another value for a slot. Any one of `choices` would do in place of `after`."""

    variable: str
    role: str
    feature: str
    before: Value
    after: Value
    choices: tuple[Value, ...]
    evidence: Evidence | None
    """What fills the role now."""


@dataclass(frozen=True, slots=True)
class Consequence:
    """A table on the way to the rule that then gives another value."""

    variable: str
    before: Value
    after: Value
    row: Row | None


@dataclass(frozen=True, slots=True)
class Remedy:
    """A change of slots, and what the text was judged to be when it was made."""

    changes: tuple[SlotChange, ...]
    consequences: tuple[Consequence, ...]
    support: float
    label: str
    """The text's label then. Another emotion can still outvote this one."""
    classes: tuple[WordClass, ...]
    """The lexicon's classes whose features would do for the cue, the most general first."""


@dataclass(frozen=True, slots=True)
class Route:
    """A rule, row or compound that could give the emotion, and how one event stands to it."""

    event: int
    cue: Evidence
    source: Source
    emotion: str
    through: tuple[Source, ...]
    """For a compound, the lines that would give its parts."""
    cells: tuple[Cell, ...]
    remedy: Remedy | None
    """None where no change was found."""

    @property
    def failed(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.cells if not cell.holds)


@dataclass(frozen=True, slots=True)
class WhyNot:
    """Why a text did not get `target`, which stands for any of `emotions`."""

    target: str
    is_label: bool
    emotions: tuple[str, ...]
    reason: Reason
    trace: Trace
    firings: tuple[Firing, ...]
    """Where `emotions` were concluded, the best-supported first."""
    rivals: tuple[Firing, ...]
    """Where it is outvoted, the votes that won."""
    routes: tuple[Route, ...]
    """Where it has no vote, the nearest first."""
    is_exhaustive: bool
    """False if the search met a limit, and so may have missed a smaller change."""
