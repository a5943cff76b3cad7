"""What the rules make of one event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from occlib.engine.model import Compound, Conclude, Row, Rule
from occlib.engine.sieve import members

Source = Rule | Row | Conclude | Compound
Legend = Sequence[tuple[str, str]]
"""The variable and value for which each of an integer's lowest bits stands."""


def values_in(answers: int, legend: Legend) -> dict[str, str]:
    """Return the values whose bits are set."""
    return dict(map(legend.__getitem__, members(answers & (1 << len(legend)) - 1)))


@dataclass(frozen=True, slots=True)
class Conclusion:
    """An emotion and what concluded it. `parts` are the conclusions that a compound consumed."""

    emotion: str
    weight: float
    source: Source
    parts: tuple["Conclusion", ...] = ()


class Factor(NamedTuple):
    """One term of the product that gives support or intensity."""

    variable: str
    level: str
    number: float


@dataclass(frozen=True, slots=True)
class Product:
    """Some factors, multiplied."""

    number: float
    factors: tuple[Factor, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """What a table did. `row` is None where none matched and no gap is declared."""

    table: str
    row: Row | None


@dataclass(frozen=True, slots=True)
class Drawn:
    """An event's conclusions: those that stand, and all that there were."""

    standing: tuple[Conclusion, ...]
    every: tuple[Conclusion, ...]


@dataclass(slots=True, eq=False)
class Appraisal:
    """The record of a decision, as it was taken. Never change one, or its mappings."""

    steps: Sequence[Step | None]
    """For each table in order; None where it was skipped."""
    answers: int
    """Has the bits of the values that held, which `legend` names."""
    legend: Legend = field(repr=False)
    concluded: Drawn
    supported: Product
    intensified: Product
    _values: dict[str, str] | None = field(default=None, init=False, repr=False)
    _rows: dict[str, Row] | None = field(default=None, init=False, repr=False)

    @property
    def values(self) -> Mapping[str, str]:
        """Every variable that has a value."""
        if self._values is None:
            self._values = values_in(self.answers, self.legend)
        return self._values

    @property
    def rows(self) -> Mapping[str, Row]:
        """The row that fired in each table, be it one that gives no value."""
        if self._rows is None:
            self._rows = {step.table: step.row for step in self.steps if step and step.row}
        return self._rows

    @property
    def gaps(self) -> tuple[str, ...]:
        """The tables in which no row matched and no gap is declared."""
        return tuple([step.table for step in self.steps if step and not step.row])

    @property
    def conclusions(self) -> tuple[Conclusion, ...]:
        """At most one for an emotion."""
        return self.concluded.standing

    @property
    def drawn(self) -> tuple[Conclusion, ...]:
        """Every conclusion in the order drawn, with those that were outweighed or consumed."""
        return self.concluded.every

    @property
    def support(self) -> float:
        return self.supported.number

    @property
    def support_factors(self) -> tuple[Factor, ...]:
        return self.supported.factors

    @property
    def intensity(self) -> float:
        return min(self.intensified.number, 1.0)

    @property
    def intensity_factors(self) -> tuple[Factor, ...]:
        return self.intensified.factors
