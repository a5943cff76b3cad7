"""From a text's events to their appraisals, and from those to the support for each label."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from occlib.engine.appraisal import Appraisal, Conclusion
from occlib.engine.graph import Graph
from occlib.extractors.passage import Event, Passage
from occlib.lexicon.entries import Features, features_of

_REMEMBERED_APPRAISALS = 16_384


@dataclass(frozen=True, slots=True, eq=False)
class Vote:
    """An emotion that an appraisal supports. `label` is None where the scheme leaves it out."""

    conclusion: Conclusion
    label: str | None
    support: float


@dataclass(frozen=True, slots=True, eq=False)
class Verdict:
    """An appraisal, with its conclusions weighed and labelled."""

    appraisal: Appraisal
    votes: tuple[Vote, ...]


Ballot = tuple[int, Vote]
"""A vote, and the number of the event that casts it."""


class _Slots(dict[Features, Features]):
    """For one role, the values that the pack's variables take from each set of features."""

    def __init__(self) -> None:
        self.features: dict[str, str] = {}

    def __missing__(self, found: Features) -> Features:
        values = {
            variable: found[feature]
            for variable, feature in self.features.items()
            if feature in found
        }
        self[found] = features_of(values)
        return self[found]


class Judge:
    """Appraises events. Events with the same slot values share one verdict."""

    def __init__(self, graph: Graph, label_of: Mapping[str, str]) -> None:
        self._graph = graph
        self._label_of = label_of
        self._slots: defaultdict[str, _Slots] = defaultdict(_Slots)
        for slot in graph.slots:
            self._slots[slot.role].features[slot.variable] = slot.feature
        self._verdict = lru_cache(_REMEMBERED_APPRAISALS)(self._appraise)

    def verdicts(self, passage: Passage) -> list[Verdict]:
        """Return a verdict for each event."""
        slots, verdict, events = self._slots, self._verdict, passage.events
        shared = [slots[role][found.features] for role, found in passage.roles.items()]
        verdicts = [
            verdict(*shared, *[slots[role][found.features] for role, found in event.roles.items()])
            for event in events
        ]
        if any(event.links for event in events):
            self._join(events, verdicts)
        return verdicts

    def _appraise(self, *roles: Features) -> Verdict:
        values: dict[str, str] = {}
        for role in roles:
            values.update(role)
        return self._weigh(self._graph.appraise(values))

    def _weigh(self, appraisal: Appraisal) -> Verdict:
        votes = (
            Vote(found, self._label_of.get(found.emotion), found.weight * appraisal.support)
            for found in appraisal.conclusions
        )
        return Verdict(appraisal, tuple(votes))

    def _join(self, events: list[Event], verdicts: list[Verdict]) -> None:
        number = {event: place for place, event in enumerate(events)}
        for own, event in enumerate(events):
            for link, linked in (event.links or {}).items():
                if link in self._graph.links and (other := number.get(linked)) is not None:
                    joined = self._graph.join(
                        verdicts[own].appraisal, link, verdicts[other].appraisal
                    )
                    verdicts[own], verdicts[other] = map(self._weigh, joined)


def count_once(events: list[Event], verdicts: list[Verdict]) -> list[Ballot]:
    """Return the votes that count: of a repeated cue's votes for an emotion, only the best."""
    best: dict[tuple[object, str], Ballot] = {}
    for number, verdict in enumerate(verdicts):
        for vote in verdict.votes:
            if vote.support and vote.label:
                event = events[number]
                entry = event.roles["cue"].entry
                key = entry.text if entry else event, vote.conclusion.emotion
                if key not in best or vote.support > best[key][1].support:
                    best[key] = number, vote
    return list(best.values())


def tally(ballots: list[Ballot], labels: tuple[str, ...]) -> dict[str, float]:
    """Return each supported label's support, the winner first. `labels` orders a tie."""
    sums: dict[str | None, float] = {}
    for _, vote in ballots:
        sums[vote.label] = sums.get(vote.label, 0) + vote.support
    # Rounded, so that the order of a sum cannot break a tie.
    scores = [(label, round(sums[label], 6)) for label in labels if label in sums]
    scores.sort(key=lambda score: -score[1])
    return dict(scores)


def decisive(ballots: list[Ballot], label: str) -> Ballot:
    """Return the strongest vote for the best-supported emotion of `label`."""
    own = [ballot for ballot in ballots if ballot[1].label == label]
    if len(own) == 1:
        return own[0]
    sums: dict[str, float] = {}
    for _, vote in own:
        sums[vote.conclusion.emotion] = sums.get(vote.conclusion.emotion, 0) + vote.support
    return max(own, key=lambda ballot: (sums[ballot[1].conclusion.emotion], ballot[1].support))
