"""Which cases can come about, given the tables that feed a variable."""

from collections.abc import Iterable, Iterator

from occlib.engine.graph import Graph
from occlib.engine.regions import Region, Value, intersect
from occlib.engine.sieve import Budget


class Reach:
    """Searches back from the values wanted to the inputs that give them.

    Inputs are taken to be independent. A table with an error counts as an input too.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._tables = {name: table for name, table in graph.tables.items() if table.is_whole}
        self._rank = {name: rank for rank, name in enumerate(self._tables)}
        self._possible = {
            name: frozenset(each.domain) if name in graph.declared.tables else each.possible
            for name, each in graph.variables.items()
        } | {name: graph.variables[name].possible for name in self._tables}
        self._dead: set[frozenset[tuple[str, frozenset[Value]]]] = set()

    def inputs_for(self, regions: Iterable[Region], budget: Budget) -> Region | None:
        """Return inputs that lead into one of `regions`, or None if no inputs do."""
        trail: list[tuple[Region | None, Iterator[Region]]] = [(None, iter(regions))]
        while trail:
            budget.spend()
            goal, ways = trail[-1]
            if (way := next(ways, None)) is None:
                trail.pop()
                if goal is not None:
                    self._dead.add(frozenset(goal.items()))
            elif (region := self._tightened(way)) is not None:
                if not (derived := region.keys() & self._tables.keys()):
                    return region
                # No table feeds an earlier one, so nothing more can be asked of the latest.
                latest = max(derived, key=self._rank.__getitem__)
                trail.append((region, self._ways(latest, region, budget)))
        return None

    def _tightened(self, region: Region) -> Region | None:
        """Return what a region demands, or None if that is known to be impossible."""
        demands = {
            name: allowed & self._possible[name]
            for name, allowed in region.items()
            if not allowed >= self._possible[name]
        }
        hopeless = not all(demands.values()) or frozenset(demands.items()) in self._dead
        return None if hopeless else demands

    def _ways(self, name: str, region: Region, budget: Budget) -> Iterator[Region]:
        """Yield the regions in which the table `name` gives what `region` asks of it."""
        table = self._tables[name]
        rest = {other: allowed for other, allowed in region.items() if other != name}
        inputs = {each.name: self._possible[each.name] for each in table.inputs}
        if (within := intersect(rest, inputs)) is not None:
            yield from (way for _, way in table.outcomes(within, region[name], budget))
