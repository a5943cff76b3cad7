"""The cases that two versions of a table or a condition decide differently."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from occlib.engine.diagram import NO_ROW
from occlib.engine.model import Row
from occlib.engine.regions import Region, Value, intersect
from occlib.engine.sieve import Budget, Sieve, members
from occlib.engine.table import Table


@dataclass(frozen=True, slots=True)
class Difference:
    """Cases in which one table gives `old` and the other `new`, each by a row or by none."""

    region: Region
    old_row: Row | None
    new_row: Row | None

    @property
    def old(self) -> Value:
        return self.old_row.value if self.old_row else None

    @property
    def new(self) -> Value:
        return self.new_row.value if self.new_row else None


def differences(old: Table, new: Table, budget: Budget) -> Iterator[Difference]:
    """Yield disjoint regions of difference, among the cases that both tables can be given."""
    if (shared := intersect(old.space, new.space)) is None:
        return
    if [(row.cells, row.value) for row in old.rows] == [(row.cells, row.value) for row in new.rows]:
        return
    for before, old_row in _rows(old, shared):
        regions = list(old.firing(before, shared, budget))
        found: dict[Row | None, list[Region]] = {}
        for region in regions:
            for after, new_row in _rows(new, region):
                if (old_row and old_row.value) != (new_row and new_row.value):
                    found.setdefault(new_row, []).extend(new.firing(after, region, budget))
        for new_row, parts in found.items():
            yield from (Difference(part, old_row, new_row) for part in merged(parts))


def _rows(table: Table, within: Region) -> Iterator[tuple[int, Row | None]]:
    yield from ((number, table.rows[number]) for number in members(table.sieve.touching(within)))
    yield NO_ROW, None


def only_in(
    ones: Iterable[Region],
    others: Sequence[Region],
    domains: Mapping[str, Sequence[Value]],
    space: Region,
    budget: Budget,
) -> list[Region]:
    """Return the cases of `space` that lie in one of `ones` and in none of `others`."""
    sieve = Sieve(others, domains)
    within = (both for one in ones if (both := intersect(space, one)) is not None)
    return merged(part for each in within for part in sieve.outside(each, sieve.everything, budget))


def merged(regions: Iterable[Region]) -> list[Region]:
    """Join regions over the same variables that differ in only one of them."""
    regions = list(regions)
    for name in list(regions[0]) if regions else ():
        alike: dict[object, Region] = {}
        for region in regions:
            rest = frozenset(cell for cell in region.items() if cell[0] != name)
            alike[rest] = {**region, name: region[name] | alike.get(rest, region)[name]}
        regions = list(alike.values())
    return regions
