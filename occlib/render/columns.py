"""Align cells for a terminal."""

from collections.abc import Container, Iterable, Sequence

from rich.cells import cell_len


def columns(
    rows: Iterable[Sequence[str]], right: Container[int] = (), indent: str = "  "
) -> list[str]:
    """Return lines with their cells aligned. The columns in `right` hold numbers."""
    rows = list(rows)
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        (
            indent
            + "  ".join(
                padding + cell if number in right else cell + padding
                for number, cell in enumerate(row)
                for padding in [" " * (widths[number] - cell_len(cell))]
            )
        ).rstrip()
        for row in rows
    ]
