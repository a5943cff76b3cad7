"""The ways in which one event can come to an emotion, through rules, rows and compounds."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice, product

from occlib.engine.appraisal import Source
from occlib.engine.graph import Graph
from occlib.engine.model import Compound
from occlib.engine.regions import Region, meet
from occlib.engine.sieve import Sieve, members

MAX_WAYS = 2000
"""Of one compound, whose ways multiply with those of its parts."""


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """In the cases of `region`, `source` concludes `emotion`, unless its `parts` are taken."""

    source: Source
    emotion: str
    region: Region
    parts: tuple["Way", ...] = ()


class Ways:
    """Every way to some emotions within an event."""

    def __init__(self, graph: Graph, emotions: Collection[str]) -> None:
        self._graph = graph
        self.emotions = frozenset(emotions)
        self.is_complete = True
        """False if a compound has more than `MAX_WAYS`."""
        self._compounds = [compound for compound in graph.compounds if not compound.link]
        self._plain = list(_plain_ways(graph))
        domains = {name: variable.domain for name, variable in graph.variables.items()}
        self._sieve = Sieve([way.region for way in self._plain], domains)
        self.all = self._through_compounds()

    def _through_compounds(self) -> list[Way]:
        needed, leading = set(self.emotions), []
        for compound in reversed(self._compounds):
            if compound.emotion in needed:
                needed.update(*compound.parts)
                leading.append(compound)
        ways: defaultdict[str, list[Way]] = defaultdict(list)
        for way in self._plain:
            ways[way.emotion].append(way)
        for compound in reversed(leading):
            choices = product(
                *([w for each in part for w in ways[each]] for part in compound.parts)
            )
            for parts in islice(choices, MAX_WAYS):
                regions = reduce(meet, ([part.region] for part in parts))
                ways[compound.emotion] += (
                    Way(compound, compound.emotion, r, parts) for r in regions
                )
            self.is_complete &= next(choices, None) is None
        return [way for name in self._graph.emotions if name in self.emotions for way in ways[name]]

    def can_remain(self, cases: Region) -> bool:
        """Tell whether one of the emotions may outlast the compounds. False is certain."""
        maybe, surely = (
            {self._plain[number].emotion for number in members(holding)}
            for holding in (self._sieve.touching(cases), self._sieve.containing(cases))
        )
        for compound in self._compounds:
            _apply(compound, maybe, surely)
        return not self.emotions.isdisjoint(maybe)


def _plain_ways(graph: Graph) -> Iterator[Way]:
    for rule in graph.rules:
        yield from (Way(rule, rule.emotion, region) for region in rule.alternatives)
    for conclude in graph.concludes:
        name = conclude.variable
        if table := graph.tables.get(name):
            for row in table.rows:
                if row.value:
                    yield Way(row, row.value, {**row.cells, name: frozenset([row.value])})
        else:
            for emotion in graph.variables[name].values:
                yield Way(conclude, emotion, {name: frozenset([emotion])})


def _apply(compound: Compound, maybe: set[str], surely: set[str]) -> None:
    """Run a compound on the emotions that may be there and those that surely are."""
    choices = [maybe.intersection(part) for part in compound.parts]
    if not all(choices):
        return
    taken = set[str]().union(*choices)
    is_sure = taken <= surely and len(taken) == len(choices) == sum(map(len, choices))
    surely -= taken
    if is_sure:
        maybe -= taken
        surely.add(compound.emotion)
    maybe.add(compound.emotion)
