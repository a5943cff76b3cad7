"""The chain of reasons for an event, as every renderer shows it: words, variables, emotions."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from occlib.engine.appraisal import Conclusion, Factor
from occlib.errors import Position
from occlib.render.wording import one_line
from occlib.trace import EventTrace, Evidence, Trace

_NEUTRAL_BECAUSE = {
    "neutral": "no rule finds an emotion in the words that the pack knows",
    "no-known-words": "the pack knows none of these words",
    "empty": "the text is empty",
    "too-long": "the text is too long to be read",
}


@dataclass(frozen=True, slots=True)
class Step:
    """One link of the chain: what was found, why, and the line of the pack that says so."""

    kind: Literal["words", "variable", "emotion"]
    claim: str
    reason: str
    position: Position | None
    role: str = ""
    """The role of the event that the words fill."""


def steps(event: EventTrace, everything: bool = False) -> list[Step]:
    """Return the steps that the event's main emotion rests on, or with `everything` all of them."""
    felt = event.emotions if everything else event.emotions[:1]
    grounds = dict.fromkeys(variable for emotion in felt for variable in emotion.grounds)
    variables = list(event.appraisal.values if everything or not felt else grounds)
    return [
        *_word_steps(event, variables, everything),
        *(
            Step("variable", f"{variable} = {event.appraisal.values[variable]}", why, row.position)
            for variable in variables
            if (row := event.appraisal.rows.get(variable)) and variable in event.appraisal.values
            for why in [row.reason or one_line(row.text)]
        ),
        *(step for emotion in felt for step in _emotion_steps(emotion.conclusion)),
    ]


def weighing(event: EventTrace, everything: bool = False) -> Iterator[str]:
    """Yield the sums behind the support and the intensity of the emotions that `steps` shows."""
    appraisal = event.appraisal
    for felt in event.emotions if everything else event.emotions[:1]:
        product = _product(appraisal.support_factors, f"rule {felt.conclusion.weight:.2g}")
        repeat = "" if felt.counted or not (felt.support and felt.label) else " (a repeat)"
        yield f"support for {felt.conclusion.emotion} {felt.support:.2g}{product}{repeat}"
    if event.emotions and appraisal.intensity_factors:
        yield f"intensity {appraisal.intensity:.2g}{_product(appraisal.intensity_factors)}"


def other_events(trace: Trace) -> list[EventTrace]:
    """Return the events that voted beside the decisive one, or all of a neutral text's."""
    others = [event for event in trace.events if event is not trace.decisive]
    if trace.emotion:
        return [event for event in others if any(felt.counted for felt in event.emotions)]
    return others


def why_neutral(trace: Trace) -> str:
    """Say why a text has no emotion."""
    if gaps := dict.fromkeys(gap for event in trace.events for gap in event.appraisal.gaps):
        return f"no row matches in {', '.join(f'the table `{gap}`' for gap in gaps)}"
    felt = [emotion for event in trace.events for emotion in event.emotions]
    if left_out := dict.fromkeys(each.conclusion.emotion for each in felt if each.support):
        return f"the label scheme has no label for {', '.join(left_out)}"
    if felt:
        return "every cue that was found has a support of 0"
    return _NEUTRAL_BECAUSE[trace.status]


def _word_steps(event: EventTrace, variables: list[str], everything: bool) -> Iterator[Step]:
    by_role: dict[str, list[str]] = {"cue": []}
    for variable in variables:
        if slot := event.slots.get(variable):
            by_role.setdefault(slot.role, []).append(f"{variable} = {slot.value}")
    unspoken = []
    for role, values in by_role.items():
        evidence = event.roles[role]
        if evidence.text or evidence.note or everything:
            yield _word_step(role, evidence, values)
        else:
            unspoken += values
    if unspoken:
        yield Step("words", "(the wording)", ", ".join(unspoken), None)


def _word_step(role: str, evidence: Evidence, values: list[str]) -> Step:
    entry = evidence.entry
    reason = ", ".join(values)
    if role == "cue" and entry and entry.classes:
        reason = ": ".join(filter(None, [", ".join(entry.classes), reason]))
    if evidence.note:
        reason = f"{reason} ({evidence.note})".strip()
    claim = f'"{one_line(evidence.text)}"' if evidence.text else f"({role})"
    return Step("words", claim, reason, entry.position if entry else None, role)


def _emotion_steps(conclusion: Conclusion) -> Iterator[Step]:
    for part in conclusion.parts:
        yield from _emotion_steps(part)
    source = conclusion.source
    if conclusion.parts:
        reason = " + ".join(part.emotion for part in conclusion.parts)
    else:
        reason = f"rule {source.name}" if source.name else one_line(source.text)
    reason += f": {source.reason}" if source.reason else ""
    yield Step("emotion", conclusion.emotion, reason, source.position)


def _product(factors: tuple[Factor, ...], *first: str) -> str:
    terms = [
        *first,
        *(f"{name} {level} {number:g}" for name, level, number in factors if number != 1),
    ]
    return f" = {' x '.join(terms)}" if terms else ""
