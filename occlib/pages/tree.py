"""Lay out a sentence's dependency tree: words on a line, and arcs above them. Units are pixels."""

from dataclasses import dataclass
from itertools import accumulate

from rich.cells import cell_len

from occlib.render.wording import one_line
from occlib.syntax.document import Document
from occlib.trace import Trace

MAX_WORDS = 300
"""Sentences are drawn while they fit within this many words in all."""

# The font is monospaced, so that a word's width is known without a browser.
_LETTER = 8.5
_SMALL_LETTER = 6.7
_GAP = 20
_STOREY = 24
_BELOW = 46


@dataclass(frozen=True, slots=True)
class Word:
    """A token, centred on `x`, and the arc that comes down on it from its head."""

    text: str
    tag: str
    relation: str
    head: str | None
    is_cue: bool
    x: int
    head_x: int
    top: int


@dataclass(frozen=True, slots=True)
class Tree:
    """One sentence. Arcs end at the height `floor`."""

    words: list[Word]
    width: int
    height: int
    floor: int


def trees(trace: Trace) -> list[Tree]:
    """Return the drawings of a text's first sentences."""
    cues = [(event.cue.start, event.cue.end) for event in trace.events]
    drawn, room = [], MAX_WORDS
    for offset, sentence in trace.document.split() if trace.document else []:
        if (room := room - len(sentence.words)) < 0:
            break
        drawn.append(_tree(sentence, [(start - offset, end - offset) for start, end in cues]))
    return drawn


def _tree(sentence: Document, cues: list[tuple[int, int]]) -> Tree:
    spans = zip(sentence.starts, sentence.ends, strict=True)
    texts = [one_line(sentence.text[start:end], 24) for start, end in spans]
    widths = [
        max(cell_len(text) * _LETTER, len(relation) * _SMALL_LETTER + 8) + _GAP
        for text, relation in zip(texts, sentence.relations, strict=True)
    ]
    xs = [round(end - width / 2) for end, width in zip(accumulate(widths), widths, strict=True)]
    storeys = _storeys(sentence.heads)
    floor = (max(storeys) + 1) * _STOREY + 8
    words = [
        Word(
            texts[token],
            sentence.tags[token],
            sentence.relations[token],
            None if head < 0 else texts[head],
            any(start <= sentence.starts[token] < end for start, end in cues),
            xs[token],
            xs[token] if head < 0 else xs[head] + (7 if token > head else -7),
            8 if head < 0 else floor - storeys[token] * _STOREY,
        )
        for token, head in enumerate(sentence.heads)
    ]
    return Tree(words, round(sum(widths)), floor + _BELOW, floor)


def _storeys(heads: list[int]) -> list[int]:
    """Return how high each token's arc runs: one above the highest shorter arc that it overlaps."""
    storeys = [0] * len(heads)
    skyline = [0] * len(heads)  # Between each token and the next.
    arcs = [(token, head) for token, head in enumerate(heads) if head >= 0]
    for token, head in sorted(arcs, key=lambda arc: abs(arc[0] - arc[1])):
        left, right = sorted((token, head))
        storeys[token] = max(skyline[left:right], default=0) + 1
        skyline[left:right] = [storeys[token]] * (right - left)
    return storeys
