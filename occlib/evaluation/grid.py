"""Lay out a table of figures as plain text."""

from collections.abc import Iterable, Sequence

from occlib.evaluation.metrics import ClassScore
from occlib.render.columns import columns

Cell = str | int | float


def grid(rows: Iterable[Sequence[Cell]], names: int = 1) -> str:
    """Align the first `names` columns to the left and the rest to the right."""
    texts = [[_cell(cell) for cell in row] for row in rows]
    return "\n".join(columns(texts, right=range(names, len(texts[0])), indent=""))


def measures(score: ClassScore) -> list[Cell]:
    """Return the cells for precision, recall and F1."""
    return [score.precision, score.recall, score.f1]


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:.1f}"
