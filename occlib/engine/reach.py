"""Which cases can come about, given the tables that feed a variable."""

from collections.abc import Iterable, Iterator

from occlib.engine.graph import Graph
from occlib.engine.regions import Region, Value, intersect
from occlib.engine.sieve import Budget

_Demands = frozenset[tuple[str, frozenset[Value]]]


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
        self._known: dict[_Demands, Region | None] = {}

    def inputs_for(self, regions: Iterable[Region], budget: Budget) -> Region | None:
        """Return inputs that lead into one of `regions`, or None if no inputs do."""
        goals: list[_Demands] = []
        ways = [iter(regions)]  # After the first, the ways that are left to each goal.
        while ways:
            budget.spend()
            if (way := next(ways[-1], None)) is None:
                ways.pop()
                if goals:
                    self._known[goals.pop()] = None
                continue
            region = self._demanded(way)
            goal = frozenset(region.items())
            if not all(region.values()):
                continue
            if goal not in self._known and (derived := region.keys() & self._tables.keys()):
                # No table feeds an earlier one, so nothing more can be asked of the latest.
                latest = max(derived, key=self._rank.__getitem__)
                goals.append(goal)
                ways.append(self._ways(latest, region, budget))
            elif (inputs := self._known.get(goal, region)) is not None:
                self._known |= dict.fromkeys(goals, inputs)
                return inputs
        return None

    def _demanded(self, region: Region) -> Region:
        """Return a region without the values that cannot be, and the tests that cannot fail."""
        return {
            name: allowed & self._possible[name]
            for name, allowed in region.items()
            if not allowed >= self._possible[name]
        }

    def _ways(self, name: str, region: Region, budget: Budget) -> Iterator[Region]:
        """Yield the regions in which the table `name` gives what `region` asks of it."""
        table = self._tables[name]
        rest = {other: allowed for other, allowed in region.items() if other != name}
        inputs = {each.name: self._possible[each.name] for each in table.inputs}
        if (within := intersect(rest, inputs)) is not None:
            yield from (way for _, way in table.outcomes(within, region[name], budget))
