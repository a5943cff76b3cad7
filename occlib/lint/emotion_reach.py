"""Which emotions can be concluded together, and so which compounds can fire."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from occlib.engine.graph import Graph
from occlib.engine.model import Compound
from occlib.engine.reach import Reach
from occlib.engine.regions import Region, intersect
from occlib.engine.sieve import Budget, Sieve

Emotions = frozenset[str]


class EmotionReach:
    """Where weights would decide which emotion an `any` part takes, each is taken as possible."""

    def __init__(self, graph: Graph, reach: Reach) -> None:
        self._reach = reach
        self._domains = {name: each.domain for name, each in graph.variables.items()}
        self._within = [compound for compound in graph.compounds if not compound.link]
        self._made_across = {compound.emotion for compound in graph.compounds if compound.link}
        self._sources: defaultdict[str, list[Region]] = defaultdict(list)
        for rule in graph.rules:
            self._sources[rule.emotion] += rule.alternatives
        for conclude in graph.concludes:
            for emotion in graph.variables[conclude.variable].values:
                self._sources[emotion].append({conclude.variable: frozenset([emotion])})

    def is_concluded(self, emotion: str, budget: Budget) -> bool:
        """Tell whether a rule or a `conclude` can give `emotion`."""
        return self._reach.inputs_for(self._sources[emotion], budget) is not None

    def can_fire(self, compound: Compound, budget: Budget) -> bool:
        """Tell whether a compound's parts can be there when its turn comes."""
        if compound.link:
            return all(
                not self._made_across.isdisjoint(part) or self._meet([part], self._within, budget)
                for part in compound.parts
            )
        return self._meet(compound.parts, self._within[: self._within.index(compound)], budget)

    def _meet(
        self, parts: Sequence[tuple[str, ...]], earlier: list[Compound], budget: Budget
    ) -> bool:
        """Tell whether one event can have an emotion for each part after `earlier` have run."""
        relevant, earlier = _bearing_on(parts, earlier)
        candidates = [emotion for emotion in relevant if self.is_concluded(emotion, budget)]
        apart: list[Emotions] = []
        for size in range(1, len(candidates) + 1):
            for present in map(frozenset, combinations(candidates, size)):
                budget.spend()
                if any(map(present.issuperset, apart)):
                    continue
                if not any(any(_picks(parts, left)) for left in _run(earlier, present, budget)):
                    continue
                if self._only(present, set(candidates) - present, budget):
                    return True
                if not self._only(present, set(), budget):
                    apart.append(present)
        return False

    def _only(self, present: Emotions, absent: set[str], budget: Budget) -> bool:
        """Tell whether rules can conclude all of some emotions and none of some others."""
        barred = Sieve(
            [way for name in sorted(absent) for way in self._sources[name]], self._domains
        )
        regions = (
            part
            for region in self._together(sorted(present), {}, budget)
            for part in barred.outside(region, barred.everything, budget)
        )
        return self._reach.inputs_for(regions, budget) is not None

    def _together(self, emotions: list[str], region: Region, budget: Budget) -> Iterator[Region]:
        if not emotions:
            yield region
            return
        for source in self._sources[emotions[0]]:
            both = intersect(region, source)
            if both is not None and self._reach.inputs_for([both], budget) is not None:
                yield from self._together(emotions[1:], both, budget)


def _bearing_on(
    parts: Sequence[tuple[str, ...]], earlier: list[Compound]
) -> tuple[list[str], list[Compound]]:
    """Return the emotions and the compounds that can decide whether `parts` are there."""
    relevant = dict.fromkeys(emotion for part in parts for emotion in part)
    compounds = []
    for compound in reversed(earlier):
        own = dict.fromkeys(emotion for part in compound.parts for emotion in part)
        if compound.emotion in relevant or own.keys() & relevant.keys():
            relevant |= own
            compounds.append(compound)
    return list(relevant), compounds[::-1]


def _picks(parts: Sequence[tuple[str, ...]], present: Emotions) -> Iterator[Emotions]:
    choices = product(*(present.intersection(part) for part in parts))
    return (picked for picked in map(frozenset, choices) if len(picked) == len(parts))


def _run(compounds: list[Compound], present: Emotions, budget: Budget) -> set[Emotions]:
    """Return each set of emotions that the compounds can leave."""
    states = {present}
    for compound in compounds:
        budget.spend(len(states))
        states = {
            after
            for state in states
            for after in [
                state - each | {compound.emotion} for each in _picks(compound.parts, state)
            ]
            or [state]
        }
    return states
