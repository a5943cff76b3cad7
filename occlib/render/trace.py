"""A trace as plain text."""

from collections.abc import Iterator
from textwrap import wrap

from occlib.render.places import place
from occlib.render.steps import Step, other_events, steps, weighing, why_neutral
from occlib.render.terminal import printable
from occlib.render.wording import listed, one_line
from occlib.trace import EventTrace, Trace

_WIDEST_CLAIM = 28
_WIDEST_REASON = 48
_MOST_OTHER_EVENTS = 8
_MOST_UNKNOWN_WORDS = 20


def trace_text(trace: Trace, verbose: bool = False) -> str:
    """Return the reasons for the label. `verbose` adds every event, slot and row, and the tree."""
    lines = [trace.text.strip()] if trace.text.strip() else []
    if trace.emotion:
        lines.append(f"{trace.emotion} ({trace.intensity:.2g})   label: {trace.label}")
    else:
        lines.append(f"neutral   {why_neutral(trace)}   status: {trace.status}")
    if verbose:
        for event in trace.events:
            lines += ["", *_event_lines(event, everything=True)]
    elif trace.decisive:
        lines += _event_lines(trace.decisive, everything=False)
    if not verbose:
        lines += _other_events(trace)
    if len(trace.scores) > 1:
        scores = ", ".join(f"{label} {support:.2g}" for label, support in trace.scores.items())
        lines.append(f"support by label: {scores}")
    if trace.unknown_words and (verbose or not trace.emotion):
        words = list(dict.fromkeys(word.text for word in trace.unknown_words))
        lines.append(f"unknown words: {listed(words, _MOST_UNKNOWN_WORDS)}")
    if verbose and trace.document:
        lines += ["", *_tree_lines(trace)]
    return printable("\n".join(lines))


def _event_lines(event: EventTrace, everything: bool) -> Iterator[str]:
    yield from _columns(steps(event, everything))
    yield from (f"  {line}" for line in weighing(event, everything))


def _columns(chain: list[Step]) -> Iterator[str]:
    claims = min(max(len(step.claim) for step in chain), _WIDEST_CLAIM)
    reasons = min(max(len(step.reason) for step in chain), _WIDEST_REASON)
    for step in chain:
        first, *rest = wrap(step.reason, _WIDEST_REASON, break_on_hyphens=False) or [""]
        where = place(step.position) if step.position else ""
        yield f"  {step.claim:{claims}}  {first:{reasons}}  {where}".rstrip()
        yield from (f"  {'':{claims}}  {line}" for line in rest)


def _other_events(trace: Trace) -> Iterator[str]:
    others = other_events(trace)
    for event in others[:_MOST_OTHER_EVENTS]:
        found = ", ".join(
            f"{felt.conclusion.emotion} {felt.support:.2g}" for felt in event.emotions
        )
        entry = event.cue.entry
        meaning = f" ({', '.join(entry.classes)})" if entry and entry.classes else ""
        where = f"   {place(entry.position)}" if entry else ""
        lead = "also" if trace.emotion else "read"
        yield f'{lead} "{one_line(event.cue.text)}"{meaning}: {found or "no emotion"}{where}'
    if len(others) > _MOST_OTHER_EVENTS:
        yield f"and {len(others) - _MOST_OTHER_EVENTS} more events, which --verbose shows"


def _tree_lines(trace: Trace) -> Iterator[str]:
    document = trace.document
    assert document is not None
    for token, word in enumerate(document.words):
        head = document.heads[token]
        arc = "root" if head < 0 else f"{document.relations[token]} of {document.words[head]}"
        yield f"  {word:16} {document.lemmas[token]:16} {document.tags[token]:5} {arc}"
