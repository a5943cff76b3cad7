"""What the rules make of one event."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from occlib.engine.model import Compound, Conclude, Row, Rule

Source = Rule | Row | Conclude | Compound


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


@dataclass(frozen=True, slots=True, eq=False)
class Appraisal:
    """The record of a decision. Appraisals are shared, so never change one's mappings."""

    values: Mapping[str, str]
    """Every variable that has a value."""
    rows: Mapping[str, Row]
    """The row that fired in each table, be it one that gives no value."""
    gaps: tuple[str, ...]
    """The tables in which no row matched and no gap is declared."""
    conclusions: tuple[Conclusion, ...]
    """At most one for an emotion."""
    support: float
    intensity: float
    support_factors: tuple[Factor, ...]
    intensity_factors: tuple[Factor, ...]
    drawn: tuple[Conclusion, ...]
    """Every conclusion in the order drawn, with those that were outweighed or consumed."""
