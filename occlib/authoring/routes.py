"""The rules that come nearest to giving a text an emotion, and the change that each needs."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from sys import maxsize

from occlib.analyzer import Analyzer
from occlib.authoring.nearest import Case, Neighbourhood, Tables
from occlib.authoring.replay import Replay
from occlib.authoring.ways import Way, Ways
from occlib.engine.appraisal import Appraisal, Source
from occlib.engine.regions import Region, Value, intersect, misses
from occlib.engine.sieve import Budget, TooIntricateError
from occlib.record import Record

MAX_EVENTS = 30
"""Of a longer text, only so many different events are searched, the decisive one first."""
SEARCH_STEPS = 30_000
_CUE = "cue"
_FURTHER = 2
"""How many more changes than the nearest another route may need."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """One way for one event. Across a link, `way` gives only that event's part of `source`."""

    event: int
    source: Source
    emotion: str
    way: Way
    ways: Ways
    goal: Region
    """The cases of `way` that have support."""


@dataclass(frozen=True, slots=True)
class Found:
    """A candidate with a change that works, and for each slot every value that would."""

    candidate: Candidate
    change: Case
    choices: dict[str, tuple[Value, ...]]


_Fix = tuple[Candidate, Case]


def _different(fixes: list[_Fix]) -> list[_Fix]:
    """Keep the first for each line of the pack, and the first for each change to an event."""
    kept: list[_Fix] = []
    for candidate, change in fixes:
        if not any(
            other.source is candidate.source or (other.event, made) == (candidate.event, change)
            for other, made in kept
        ):
            kept.append((candidate, change))
    return kept


class Router:
    """Searches all events and ways in step, one more changed slot at a time."""

    def __init__(self, analyzer: Analyzer, record: Record, emotions: Collection[str]) -> None:
        self._graph = graph = analyzer.graph
        self._record = record
        self._emotions = emotions
        self._label_of = analyzer.scheme.label_of
        self.cue_slots = {slot.variable: slot.feature for slot in graph.slots if slot.role == _CUE}
        """The variables that the cue's entry decides, with their features."""
        self.replay = Replay(analyzer, record)
        self.is_exhaustive = True
        """False if a limit may have hidden a smaller change than the first that was found."""
        self._budget = Budget()
        self.candidates = sorted(self._candidates(), key=self._distance)
        """Those with the fewest failed cells first."""
        tables = Tables(graph, self._budget, self.cue_slots)
        self._around = {
            event: Neighbourhood(tables, self._appraisal(event).values)
            for event in {candidate.event for candidate in self.candidates}
        }

    def nearest(self, most: int) -> list[Found]:
        """Return the smallest changes, each for a different line of the pack."""
        found: list[_Fix] = []
        self._budget.steps = SEARCH_STEPS
        try:
            self._search(found, most)
        except TooIntricateError:
            self.is_exhaustive &= bool(found)
        self._budget.steps = maxsize
        best = _different(sorted(found, key=self._cost))[:most]
        return [Found(each, change, self._choices(each, change)) for each, change in best]

    def _search(self, found: list[_Fix], most: int) -> None:
        searches = [
            (each, around.search(each.goal, each.ways.can_remain, partial(self.works, each)))
            for each in self.candidates
            for around in [self._around[each.event]]
        ]
        size = 0
        while searches and not (found and size > len(found[0][1]) + _FURTHER):
            going, reached = [], {candidate.source for candidate, _ in found}
            for candidate, search in searches:
                # Every change of the smallest size is found, so that the best of them can lead.
                if reached and len(_different(found)) >= most:
                    return
                change = False if candidate.source in reached else next(search, False)
                if change is None:
                    going.append((candidate, search))
                elif isinstance(change, dict):
                    found.append((candidate, change))
            searches, size = going, size + 1

    def _cost(self, fix: _Fix) -> tuple[int, int, bool]:
        """Of two changes of a size, prefer what an entry can say, and then what wins the vote."""
        candidate, change = fix
        loses = self.replay(candidate.event, change).label != self._label_of.get(candidate.emotion)
        return len(change), len(change.keys() - self.cue_slots), loses

    def works(self, candidate: Candidate, change: Case) -> bool:
        """Tell whether, after a change, the candidate fires and its emotion has support."""
        self._budget.spend(len(self._record.events))
        verdicts = self.replay(candidate.event, change).verdicts
        drawn = (each.source for verdict in verdicts for each in verdict.appraisal.drawn)
        votes = (vote for verdict in verdicts for vote in verdict.votes if vote.support)
        return candidate.source in drawn and any(
            vote.conclusion.emotion == candidate.emotion for vote in votes
        )

    def _choices(self, candidate: Candidate, change: Case) -> dict[str, tuple[Value, ...]]:
        around = self._around[candidate.event]
        return {
            name: tuple(
                value
                for value in around.alternatives(change, name, candidate.goal)
                if self.works(candidate, {**change, name: value})
            )
            for name in change
        }

    def _appraisal(self, event: int) -> Appraisal:
        return self._record.verdicts[event].appraisal

    def _distance(self, candidate: Candidate) -> tuple[int, int]:
        failed = len(misses(candidate.way.region, self._appraisal(candidate.event).values))
        return failed, failed - len(candidate.way.region)

    def _candidates(self) -> Iterator[Candidate]:
        record = self._record
        first = [record.winner[0]] if record.winner else []
        different: dict[Appraisal, int] = {}
        for event in (*first, *range(len(record.events))):
            different.setdefault(self._appraisal(event), event)
        self.is_exhaustive &= len(different) <= MAX_EVENTS
        events = list(different.values())[:MAX_EVENTS]
        yield from self._for(events, self._emotions)
        for compound in self._graph.compounds:
            if compound.link and compound.emotion in self._emotions:
                pairs = list(self._linked(compound.link))
                for own, other in ((0, 1), (1, 0)):
                    ready = [p[own] for p in pairs if self._has(p[other], compound.parts[other])]
                    for each in self._for(ready[:MAX_EVENTS], compound.parts[own]):
                        yield Candidate(
                            each.event, compound, compound.emotion, each.way, each.ways, each.goal
                        )

    def _for(self, events: list[int], emotions: Collection[str]) -> Iterator[Candidate]:
        if not events:
            return
        ways = Ways(self._graph, emotions)
        self.is_exhaustive &= ways.is_complete
        for way in ways.all:
            if (goal := intersect(way.region, self._graph.supporting)) is not None:
                yield from (Candidate(n, way.source, way.emotion, way, ways, goal) for n in events)

    def _linked(self, link: str) -> Iterator[tuple[int, int]]:
        numbers = {event: number for number, event in enumerate(self._record.events)}
        for event, number in numbers.items():
            if event.links and event.links.get(link) in numbers:
                yield number, numbers[event.links[link]]

    def _has(self, event: int, emotions: Collection[str]) -> bool:
        return any(each.emotion in emotions for each in self._appraisal(event).conclusions)
