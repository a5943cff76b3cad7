"""The cases that two versions of a table decide differently."""

from collections.abc import Iterator
from dataclasses import dataclass

from occlib.engine.regions import Region, Value, intersect
from occlib.engine.sieve import Budget
from occlib.engine.table import Table


@dataclass(frozen=True, slots=True)
class Difference:
    """Cases in which one table gives `old` and the other `new`."""

    region: Region
    old: Value
    new: Value


def differences(old: Table, new: Table, budget: Budget) -> Iterator[Difference]:
    """Yield disjoint regions of difference, among the cases that both tables can be given."""
    values = frozenset([None, *(row.value for table in (old, new) for row in table.rows)])
    if (shared := intersect(old.space, new.space)) is not None:
        for before, region in old.outcomes(shared, values, budget):
            for after, part in new.outcomes(region, values - {before}, budget):
                yield Difference(part, before, after)
