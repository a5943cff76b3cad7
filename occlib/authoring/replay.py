"""Judge a text again, with other values in one event's slots."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from occlib.analyzer import Analyzer
from occlib.engine.regions import Value
from occlib.extractors.passage import Event, Finding, Passage
from occlib.judge import Judge, Verdict, count_once, tally
from occlib.lexicon.entries import Features
from occlib.record import Record
from occlib.result import NEUTRAL


@dataclass(frozen=True, slots=True)
class Replayed:
    """Each event's verdict, and the label that they give."""

    verdicts: list[Verdict]
    label: str


class Replay:
    """Runs the judge that labels texts, so what it reports is what the pack would do."""

    def __init__(self, analyzer: Analyzer, record: Record) -> None:
        self._record = record
        self._labels = analyzer.scheme.labels
        self._judge = Judge(analyzer.graph, analyzer.scheme.label_of)
        self._slots = {slot.variable: slot for slot in analyzer.graph.slots}
        self._passage = Passage(record.document)

    def __call__(self, number: int, change: Mapping[str, Value]) -> Replayed:
        record, passage = self._record, self._passage
        copies = {event: Event(event.head, dict(event.roles)) for event in record.events}
        for event, copy in copies.items():
            copy.links = {link: copies.get(to, to) for link, to in (event.links or {}).items()}
        passage.events, passage.roles = list(copies.values()), dict(record.shared_roles)
        for name, value in change.items():
            slot = self._slots[name]
            roles = passage.roles if slot.role in passage.roles else passage.events[number].roles
            found = roles.get(slot.role) or Finding(Features())
            features = {**found.features, slot.feature: value}
            kept = Features({feature: each for feature, each in features.items() if each})
            roles[slot.role] = replace(found, features=kept)
        verdicts = self._judge.verdicts(passage)
        ballots = count_once(passage.events, verdicts)
        label = next(iter(tally(ballots, self._labels)), NEUTRAL)
        return Replayed(verdicts, label)
