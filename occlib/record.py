"""What a decision leaves behind. A trace is a view of it, made when it is asked for."""

from dataclasses import dataclass

from occlib.engine.graph import Graph
from occlib.extractors.passage import Event, Finding, Meaning
from occlib.extractors.tree import AUXILIARIES
from occlib.judge import Ballot, Verdict
from occlib.render.places import place
from occlib.syntax.document import Document
from occlib.trace import EventTrace, Evidence, Felt, SlotValue

_CONTENT_TAGS = ("NN", "VB", "JJ")


@dataclass(slots=True)
class Record:
    """A text's events as the extractors found them, with their verdicts and the votes counted."""

    document: Document
    meanings: list[Meaning]
    known: set[int]
    events: list[Event]
    shared_roles: dict[str, Finding]
    graph: Graph
    verdicts: list[Verdict]
    ballots: list[Ballot]
    winner: Ballot | None = None

    def rule(self) -> str:
        """Return the name and place of the rule behind the winning vote."""
        if self.winner is None:
            return ""
        source = self.winner[1].conclusion.source
        return f"{source.name or source.text} ({place(source.position)})"

    def evidence(self, label: str) -> str:
        """Return the cues that voted for `label`, the winner first."""
        ballots = [self.winner, *self.ballots] if self.winner else []
        cues = (self.events[number].roles["cue"] for number, vote in ballots if vote.label == label)
        return "; ".join(dict.fromkeys(self._evidence(cue).text for cue in cues))

    def knows_a_word(self) -> bool:
        """Tell whether the pack has an entry for any noun, verb or adjective of the text."""
        return any(map(self._is_known, self._content_tokens()))

    def unknown_words(self) -> tuple[Evidence, ...]:
        """Return the nouns, verbs and adjectives that the pack has no entry for."""
        document = self.document
        return tuple(
            Evidence(document.text[start:end], start, end, None, "")
            for token in self._content_tokens()
            if not self._is_known(token)
            for start, end in [(document.starts[token], document.ends[token])]
        )

    def events_traced(self) -> tuple[EventTrace, ...]:
        """Return how each event was read and appraised."""
        counted = set(self.ballots)
        traces = []
        for number, (event, verdict) in enumerate(zip(self.events, self.verdicts, strict=True)):
            found = event.roles | self.shared_roles
            roles = {role: self._evidence(finding) for role, finding in found.items()}
            slots = {
                slot.variable: SlotValue(value, slot.role, roles[slot.role])
                for slot in self.graph.slots
                if (value := verdict.appraisal.values.get(slot.variable))
            }
            votes = sorted(verdict.votes, key=lambda v: ((number, v) != self.winner, -v.support))
            felt = (
                Felt(
                    vote.conclusion,
                    vote.label,
                    vote.support,
                    (number, vote) in counted,
                    tuple(self.graph.grounds(verdict.appraisal, vote.conclusion)),
                )
                for vote in votes
            )
            traces.append(EventTrace(roles, slots, verdict.appraisal, tuple(felt)))
        return tuple(traces)

    def _content_tokens(self) -> list[int]:
        document = self.document
        return [
            token
            for token, tag in enumerate(document.tags)
            if tag.startswith(_CONTENT_TAGS) and document.relations[token] not in AUXILIARIES
        ]

    def _is_known(self, token: int) -> bool:
        return token in self.known or bool(self.meanings[token].entries)

    def _evidence(self, finding: Finding) -> Evidence:
        if finding.last < finding.first:
            return Evidence("", 0, 0, finding.entry, finding.note)
        document = self.document
        start, end = document.starts[finding.first], document.ends[finding.last]
        return Evidence(document.text[start:end], start, end, finding.entry, finding.note)
