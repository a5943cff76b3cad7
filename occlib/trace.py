"""The record of a decision: from the words, through variables and rules, to the label."""

from collections.abc import Mapping
from dataclasses import dataclass

from occlib.engine.appraisal import Appraisal, Conclusion
from occlib.lexicon.entries import Entry
from occlib.syntax.document import Document


@dataclass(frozen=True, slots=True)
class Evidence:
    """Words of the text, `text[start:end]`, and the lexicon entry that they matched.

    `text` is empty where a value rests on no words, such as the absence of a negation.
    """

    text: str
    start: int
    end: int
    entry: Entry | None
    note: str


@dataclass(frozen=True, slots=True)
class SlotValue:
    """The value that an extractor gave a variable, and the role that it was read from."""

    value: str
    role: str
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Felt:
    """An emotion of one event. `label` is None where the scheme leaves the emotion out."""

    conclusion: Conclusion
    label: str | None
    support: float
    counted: bool
    """False for a repeat of a cue that is counted elsewhere in the text."""
    grounds: tuple[str, ...]
    """The variables that the conclusion rests on, each after those that it depends on."""


@dataclass(frozen=True, slots=True)
class EventTrace:
    """How one event was read and appraised."""

    roles: Mapping[str, Evidence]
    slots: Mapping[str, SlotValue]
    """By variable; one that is missing had no value."""
    appraisal: Appraisal
    """Every variable's value, the rows that fired, and the factors of support and intensity."""
    emotions: tuple[Felt, ...]
    """The best-supported first, except that the one which decided the text's label leads."""

    @property
    def cue(self) -> Evidence:
        """The event's own words."""
        return self.roles["cue"]


@dataclass(frozen=True, slots=True)
class Trace:
    """Why a text got its label. Printing it gives the short form."""

    text: str
    emotion: str | None
    label: str
    intensity: float
    status: str
    scores: Mapping[str, float]
    """Each label's support, the winner first."""
    events: tuple[EventTrace, ...]
    """In the order of the text."""
    decisive: EventTrace | None
    """The event that gave `emotion`."""
    unknown_words: tuple[Evidence, ...]
    """Content words that the pack has no entry for."""
    document: Document | None
    """The parse; None for an empty or refused text."""

    def __str__(self) -> str:
        from occlib.render.trace import trace_text

        return trace_text(self)

    def _repr_html_(self) -> str:
        from occlib.render.trace_html import notebook_html

        return notebook_html(self)
