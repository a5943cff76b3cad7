"""A compiled table: which row a case fires, and which cases fire a row."""

from collections.abc import Iterator, Sequence

from occlib.engine.diagram import NO_ROW, Diagram
from occlib.engine.model import Row, Variable
from occlib.engine.regions import Region, Value, intersect
from occlib.engine.sieve import Budget, Sieve, members
from occlib.errors import Position


class Table:
    """The rows of all layers, in the order that they are tried."""

    def __init__(
        self,
        name: str,
        inputs: Sequence[Variable],
        rows: Sequence[Row],
        position: Position,
        is_whole: bool,
    ) -> None:
        self.name = name
        self.inputs = tuple(inputs)
        self.rows = tuple(rows)
        self.position = position
        """Of its heading in the last layer that has one."""
        self.is_whole = is_whole
        """False if an error has cost it a row."""
        self.space: Region = {variable.name: variable.possible for variable in inputs}
        """The cases that the checks count."""
        self.sieve = Sieve([row.cells for row in rows], {each.name: each.domain for each in inputs})
        self.diagram = Diagram(self.sieve)

    def firing(self, number: int, within: Region, budget: Budget) -> Iterator[Region]:
        """Yield the cases `within` a region that fire a row, or with `NO_ROW` that fire none."""
        if number == NO_ROW:
            yield from self.sieve.outside(within, self.sieve.everything, budget)
        elif (region := intersect(within, self.rows[number].cells)) is not None:
            yield from self.sieve.outside(region, (1 << number) - 1, budget)

    def outcomes(
        self, within: Region, wanted: frozenset[Value], budget: Budget
    ) -> Iterator[tuple[Value, Region]]:
        """Yield the cases `within` a region that give a `wanted` value, each with its value."""
        for number in (*members(self.sieve.touching(within)), NO_ROW):
            value = None if number == NO_ROW else self.rows[number].value
            if value in wanted:
                for region in self.firing(number, within, budget):
                    yield value, region

    def case_in(self, region: Region) -> dict[str, Value]:
        """Return the first case of a region within `space`."""
        return {each.name: each.ordered(region[each.name])[0] for each in self.inputs}
