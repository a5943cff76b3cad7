"""Search for the fewest slots to change so that an event lands in a region.

Sets of slots are tried by size. With a set left free, the tables give the values that each
variable could then take. A cell that none of those meets tells which slots are worth adding.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping

from occlib.engine.diagram import NO_ROW
from occlib.engine.graph import Graph
from occlib.engine.regions import Region, Value
from occlib.engine.sieve import Budget, members
from occlib.engine.table import Table

Case = dict[str, Value]
_Values = frozenset[Value]
_Slots = frozenset[str]


class Tables:
    """What the tables can give, when their inputs are sets of values."""

    def __init__(self, graph: Graph, budget: Budget, handy: Iterable[str] = ()) -> None:
        self.graph = graph
        self.budget = budget
        self.slots = frozenset(slot.variable for slot in graph.slots)
        self.handy = frozenset(handy)
        """The slots to try first."""
        self.slots_of = {name: self.slots & {name} for name in graph.variables}
        """The slots that each variable depends on."""
        for name, table in graph.tables.items():
            self.slots_of[name] = self.slots_under(table.space)
        self._known: dict[tuple[object, ...], _Values] = {}

    def slots_under(self, region: Region) -> _Slots:
        """Return the slots that bear on whether a case is in `region`."""
        return _Slots().union(*(self.slots_of[name] for name in region))

    def spread(self, cases: Region, changed: Region) -> Region:
        """Return what every variable could be, once some slots of `cases` are `changed`."""
        self.budget.spend()
        cases = {**cases, **changed}
        for name, table in self.graph.tables.items():
            if not self.slots_of[name].isdisjoint(changed):
                key = name, *map(cases.__getitem__, table.space)
                if key not in self._known:
                    self._known[key] = self._outputs(table, {n: cases[n] for n in table.space})
                cases[name] = self._known[key]
        return cases

    def _outputs(self, table: Table, within: Region) -> _Values:
        found: set[Value] = set()
        for number in (*members(table.sieve.touching(within)), NO_ROW):
            value = None if number == NO_ROW else table.rows[number].value
            if value not in found and next(table.firing(number, within, self.budget), None):
                found.add(value)
        return frozenset(found)


class Neighbourhood:
    """The cases around one event's."""

    def __init__(self, tables: Tables, values: Mapping[str, str]) -> None:
        self._tables = tables
        self._variables = tables.graph.variables
        self._here = {name: frozenset([values.get(name)]) for name in self._variables}
        self._others = {
            name: self._variables[name].possible - self._here[name] for name in tables.slots
        }
        self._freed: dict[_Slots, Region] = {}

    def search(
        self, goal: Region, allows: Callable[[Region], bool], works: Callable[[Case], bool]
    ) -> Iterator[Case | None]:
        """For no change, one change and so on, yield a change that `works` in `goal`, or None.

        `allows` may rule out a set of cases in which none works. It ends when no size is left.
        """
        slots = self._tables.slots
        forced = frozenset(n for n in slots & goal.keys() if self._here[n].isdisjoint(goal[n]))
        barred = {n for n in slots if self._others[n].isdisjoint(goal.get(n, self._others[n]))}
        yield from [None] * len(forced)
        level = [] if forced & barred else [forced]
        while level:
            worth_adding = []
            for free in level:
                if blocked := _blocked(goal, self._with_free(free)):
                    more = min((self._tables.slots_of[name] - free for name in blocked), key=len)
                else:
                    attempt = _Attempt(self._tables, goal, allows, works)
                    if (found := attempt.fill(self._with_free(free), sorted(free), {})) is not None:
                        yield found
                        return
                    more = (slots if attempt.spoiled else self._tables.slots_under(goal)) - free
                worth_adding.append((free, more - barred))
            yield None
            self._tables.budget.spend(sum(len(more) for _, more in worth_adding) // 8)
            level = list(dict.fromkeys(f | {n} for f, more in worth_adding for n in sorted(more)))
            level.sort(key=lambda free: len(free - self._tables.handy))

    def alternatives(self, change: Case, name: str, goal: Region) -> Iterator[Value]:
        """Yield the values of one slot that reach `goal` with the rest of `change`."""
        for value in self._variables[name].ordered(self._others[name]):
            fixed = {each: frozenset([to]) for each, to in {**change, name: value}.items()}
            if not _blocked(goal, self._tables.spread(self._here, fixed)):
                yield value

    def _with_free(self, free: _Slots) -> Region:
        if free not in self._freed:
            changed = {name: self._others[name] for name in free}
            self._freed[free] = self._tables.spread(self._here, changed)
        return self._freed[free]


class _Attempt:
    """Gives values to a set of free slots."""

    def __init__(
        self,
        tables: Tables,
        goal: Region,
        allows: Callable[[Region], bool],
        works: Callable[[Case], bool],
    ) -> None:
        self._tables, self._goal, self._allows, self._works = tables, goal, allows, works
        self.spoiled = False
        """The goal was within reach and that was not enough, so any slot may matter."""

    def fill(self, cases: Region, free: list[str], change: Case) -> Case | None:
        self._tables.budget.spend()
        if not self._allows(cases) or not (free or self._works(change)):
            self.spoiled = True
            return None
        if not free:
            return change
        name, *rest = free
        values = cases[name] & self._goal.get(name, cases[name])
        for value in self._tables.graph.variables[name].ordered(values):
            narrowed = self._tables.spread(cases, {name: frozenset([value])})
            if _blocked(self._goal, narrowed):
                continue
            if (found := self.fill(narrowed, rest, {**change, name: value})) is not None:
                return found
        return None


def _blocked(goal: Region, cases: Region) -> list[str]:
    return [name for name, wanted in goal.items() if wanted.isdisjoint(cases[name])]
