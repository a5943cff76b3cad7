"""What a pack says, with its layers merged and its names resolved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from occlib.engine.regions import Region, Value
from occlib.errors import Position


@dataclass(frozen=True, slots=True)
class Variable:
    """`optional` tells whether it can be `none`, by its declaration or through its table."""

    name: str
    values: tuple[str, ...]
    optional: bool
    position: Position

    @property
    def domain(self) -> tuple[Value, ...]:
        """Whatever a cell may name."""
        return (*self.values, None)

    @property
    def possible(self) -> frozenset[Value]:
        """The values that the checks count."""
        return frozenset(self.domain if self.optional else self.values)

    def ordered(self, values: Iterable[Value]) -> list[Value]:
        """Return `values` in the order of the declaration."""
        wanted = set(values)
        return [value for value in self.domain if value in wanted]


@dataclass(frozen=True, slots=True)
class Slot:
    """A variable that takes its value from one feature of one role of an event."""

    variable: str
    role: str
    feature: str
    values: tuple[str, ...]
    position: Position


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """A table's row. `cells` leaves out the wildcards, and `layer` counts from the first parent."""

    table: str
    cells: Region
    value: Value
    is_gap: bool
    """It declares a gap, and so is tried only after every other row."""
    is_otherwise: bool
    layer: int
    name: str | None
    text: str
    reason: str
    position: Position


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """Concludes `emotion` in the cases of any of its `alternatives`."""

    alternatives: tuple[Region, ...]
    emotion: str
    weight: float
    name: str
    text: str
    reason: str
    position: Position


@dataclass(frozen=True, slots=True, eq=False)
class Conclude:
    """Concludes the emotion that is the value of `variable`."""

    variable: str
    weight: float
    text: str
    reason: str
    position: Position
    name: None = None


@dataclass(frozen=True, slots=True, eq=False)
class Compound:
    """Turns one emotion of each of its `parts` into `emotion`."""

    parts: tuple[tuple[str, ...], ...]
    link: str | None
    emotion: str
    weight: float
    name: str
    text: str
    reason: str
    position: Position


@dataclass(frozen=True, slots=True)
class Scheme:
    """A label for each emotion that it does not leave out. `labels` are in the file's order."""

    name: str
    labels: tuple[str, ...]
    label_of: Mapping[str, str]
    left_out: frozenset[str] = frozenset()
    """The emotions that it leaves out on purpose, by listing them under `neutral`."""
