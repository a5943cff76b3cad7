"""From a text's events to their appraisals, and from those to the support for each label."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import and_, itemgetter

from occlib.engine.appraisal import Appraisal, Conclusion
from occlib.engine.cascade import Cascade
from occlib.engine.graph import Graph
from occlib.engine.model import Slot
from occlib.extractors.passage import Event, Passage
from occlib.lexicon.entries import Features

_REMEMBERED_CASTS = 4096


@dataclass(slots=True, eq=False)
class Vote:
    """An emotion that an appraisal supports. `label` is None where the scheme leaves it out."""

    conclusion: Conclusion
    label: str | None
    support: float


@dataclass(slots=True, eq=False)
class Verdict:
    """An appraisal, with its conclusions weighed and labelled."""

    appraisal: Appraisal
    votes: Sequence[Vote]


Ballot = tuple[int, Vote]
"""A vote, and the number of the event that casts it."""


class _Role(dict[Features, int]):
    """For each set of features, the bits of the cascade that the values of a role's slots leave."""

    def __init__(self, cascade: Cascade, slots: list[Slot]) -> None:
        self._cascade = cascade
        self._slots = slots
        self.unfilled = cascade.lacking(slot.variable for slot in slots)
        """The bits that are left when an event lacks the role."""

    def __missing__(self, found: Features) -> int:
        values, lacking = {}, []
        for slot in self._slots:
            if (value := found.get(slot.feature)) in slot.values:
                values[slot.variable] = value
            else:
                lacking.append(slot.variable)
        self[found] = self._cascade.given(values) & self._cascade.lacking(lacking)
        return self[found]


class Judge:
    """Appraises events, and weighs and labels their conclusions."""

    def __init__(self, graph: Graph, label_of: Mapping[str, str]) -> None:
        self._graph = graph
        self._label_of = label_of
        cascade = graph.appraiser.cascade
        self._roles = defaultdict[str, _Role](lambda: _Role(cascade, []))
        for role in {slot.role for slot in graph.slots}:
            self._roles[role] = _Role(cascade, [slot for slot in graph.slots if slot.role == role])
        self._unfilled = {name: role.unfilled for name, role in self._roles.items()}
        self._slotless = cascade.lacking(graph.variables.keys() - {s.variable for s in graph.slots})
        self._cast = lru_cache(_REMEMBERED_CASTS)(self._lacking_all_but)

    def _lacking_all_but(self, *roles: str) -> int:
        unfilled = map(self._unfilled.__getitem__, self._unfilled.keys() - roles)
        return reduce(and_, unfilled, self._slotless)

    def verdicts(self, passage: Passage) -> list[Verdict]:
        """Return a verdict for each event."""
        appraise, roles, verdicts, linked = self._graph.appraiser.appraise, self._roles, [], False
        shared = -1
        for role, finding in passage.roles.items():
            shared &= roles[role][finding.features]
        for event in passage.events:
            bits = shared & self._cast(*passage.roles, *event.roles)
            for role, finding in event.roles.items():
                if role not in passage.roles:
                    bits &= roles[role][finding.features]
            verdicts.append(self._weigh(appraise(bits)))
            linked = linked or bool(event.links)
        if linked:
            self._join(passage.events, verdicts)
        return verdicts

    def _weigh(self, appraisal: Appraisal) -> Verdict:
        support, votes = appraisal.supported.number, []
        for found in appraisal.concluded.standing:
            votes.append(Vote(found, self._label_of.get(found.emotion), found.weight * support))
        return Verdict(appraisal, votes)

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
    scores.sort(key=itemgetter(1), reverse=True)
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
