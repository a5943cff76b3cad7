"""Cut a text into the pieces that a trace marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from occlib.render.steps import other_events, steps
from occlib.trace import Evidence, Trace

MAX_SHOWN = 2_000
"""Of a longer text, this many characters around the decisive words are shown."""

Kind = Literal["", "unknown", "role", "other", "cue"]


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of the text, and the part that it plays."""

    text: str
    kind: Kind = ""


def pieces(trace: Trace) -> list[Piece]:
    """Return the text in order, with `…` where a long one is cut."""
    text = trace.text
    middle = trace.decisive.cue.start if trace.decisive else 0
    left = max(min(middle - MAX_SHOWN // 2, len(text) - MAX_SHOWN), 0)
    shown = text[left : left + MAX_SHOWN]
    kinds: list[Kind] = [""] * len(shown)
    for evidence, kind in _marked(trace):
        start, end = max(evidence.start - left, 0), min(evidence.end - left, len(shown))
        if start < end:
            kinds[start:end] = [kind] * (end - start)
    found, start = [], 0
    for kind, run in groupby(kinds):
        end = start + len(list(run))
        found.append(Piece(shown[start:end], kind))
        start = end
    cut = Piece("…")
    return [*[cut] * bool(left), *found, *[cut] * (left + MAX_SHOWN < len(text))]


def _marked(trace: Trace) -> Iterator[tuple[Evidence, Kind]]:
    """Yield what is marked. Where two overlap, the later one shows."""
    event = trace.decisive
    if event is None:
        yield from ((word, "unknown") for word in trace.unknown_words)
    else:
        yield from ((event.roles[step.role], "role") for step in steps(event) if step.role)
    yield from ((other.cue, "other") for other in other_events(trace))
    if event is not None:
        yield event.cue, "cue"
