"""Lay out a table of figures as plain text."""

from collections.abc import Iterable, Sequence

from occlib.evaluation.metrics import ClassScore

Cell = str | int | float


def grid(rows: Iterable[Sequence[Cell]], names: int = 1) -> str:
    """Align the first `names` columns to the left and the rest to the right."""
    texts = [[_cell(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if place < names else cell.rjust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in texts
    )


def measures(score: ClassScore) -> list[Cell]:
    """Return the cells for precision, recall and F1."""
    return [score.precision, score.recall, score.f1]


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:.1f}"
