"""Read and write CSV and TSV."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from occlib.errors import InputError
from occlib.files.cells import cell_text, extent
from occlib.files.dialect import ONE_COLUMN, Dialect, Record, guess_dialect, head_of, records
from occlib.files.formats import Format
from occlib.files.layout import (
    HEAD_ROWS,
    blank_rows_note,
    ends_a_sentence,
    find_text_column,
    layout_notes,
    name_columns,
)
from occlib.files.source import Source
from occlib.files.table import Hints, Output, Row, Table

_SAMPLE_LINES = 4 * HEAD_ROWS
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"[-+]\d+([.,]\d+)?([eE][-+]?\d+)?")


@dataclass(frozen=True, slots=True)
class Frame:
    """What is around a table's rows, kept when a file is labelled in place."""

    separator: str
    title: str
    marked: bool
    """Whether a spreadsheet needs a byte-order mark to go on reading its accents."""


def read_delimited(source: Source, hints: Hints, kind: Format) -> Table:
    """Read a file through once, so that its faults are met before any row is labelled."""
    _ = source.path
    lines = list(islice(source.lines(), _SAMPLE_LINES))
    guess = guess_dialect(lines, hints)
    dialect, layout = guess.dialect, guess.layout
    grid = head_of(lines, dialect)
    named = len(layout.header) or max(map(len, grid), default=1)
    head = [_rejoin(cells, named, dialect) for cells in grid[layout.start :]]
    columns = name_columns(layout, max([extent(layout.header), *map(extent, head), 1]))
    text_column = find_text_column(columns[:named], head, hints.text_column, source.name)
    body = _Body(source, dialect, layout.start, named, text_column)
    size, width, notes = body.survey()
    columns = name_columns(layout, max(width, len(columns)))

    def rows() -> Iterator[Row]:
        width = len(columns)
        for record in islice(body.records(), size):
            cells = record.cells
            if len(cells) != width:
                cells = cells[:width] + [""] * (width - len(cells))
            yield Row(record.line, cells, cells[text_column])

    title_lines = next(islice(records(lines, dialect), max(layout.start - 1, 0), None)).line - 1
    frame = Frame(
        dialect.separator,
        "".join(lines[:title_lines]),
        source.encoding != "UTF-8" or source.head.startswith("\ufeff".encode()),
    )
    notes = layout_notes(layout, grid) + notes
    return Table(source.name, kind, columns, text_column, rows, size, notes, frame)


@dataclass(frozen=True, slots=True)
class _Body:
    """The rows under the header."""

    source: Source
    dialect: Dialect
    start: int
    named: int
    """The number of columns that the header has."""
    text_column: int

    def records(self, passed_over: Callable[[], None] | None = None) -> Iterator[Record]:
        for record in islice(records(self.source.lines(), self.dialect), self.start, None):
            # In one column a blank line is a blank cell; in several it is no row.
            if self.named == 1 or extent(record.cells):
                record.cells = _rejoin(record.cells, self.named, self.dialect)
                yield record
            elif passed_over:
                passed_over()

    def survey(self) -> tuple[int, int, list[str]]:
        """Return the number of rows, the width of the widest, and notes on the odd ones."""
        size = width = blank = 0
        odd: dict[str, int] = {}
        unclosed: Record | None = None

        def count_blank() -> None:
            nonlocal blank
            blank += 1

        for count, record in enumerate(self.records(count_blank), 1):
            filled = extent(record.cells)
            width = max(width, filled)
            if record.cells:
                size = count
            # A short row after a stray quote is likely to be the rest of its cell.
            quoted = record if record.stray_quote else unclosed
            if quoted and record.cells and len(record.cells) != self.named:
                raise self._bad_quote(quoted.line)
            unclosed = record if record.stray_quote else None
            if record.stray_quote:
                odd.setdefault("a quote that does not pair up is kept as text", record.line)
            elif filled > self.named:
                self._check_surplus(record)
                odd.setdefault("cells past the header are kept in unnamed columns", record.line)
            elif 0 < len(record.cells) < self.named:
                odd.setdefault("a short row is filled with blank cells", record.line)
        notes = [f"{note} (first on line {line})" for note, line in odd.items()]
        return size, width, notes + blank_rows_note(blank)

    def _bad_quote(self, line: int) -> InputError:
        return InputError(
            f"{self.source.name}, line {line}: a quote is not closed, or one inside a quoted cell "
            'is not doubled (""), so the cells cannot be told apart'
        )

    def _check_surplus(self, record: Record) -> None:
        """Refuse a long row unless its text is whole, for a separator may have split it."""
        text = record.cells[self.text_column]
        if not ends_a_sentence(text) and self.dialect.separator not in text:
            raise InputError(
                f"{self.source.name}, line {record.line}: {extent(record.cells)} cells under a "
                f"header of {self.named}: put quotes round the cell that holds "
                f"{self.dialect.separator!r}, or name every column"
            )


def _rejoin(cells: list[str], width: int, dialect: Dialect) -> list[str]:
    """Mend a row that is too long by just as many cells as follow a comma and a space."""
    surplus = len(cells) - width
    if surplus <= 0 or surplus != sum(cell.startswith(" ") for cell in cells[1:]):
        return cells
    pieces = [[cells[0]]]
    for cell in cells[1:]:
        if cell.startswith(" "):
            pieces[-1].append(cell)
        else:
            pieces.append([cell])
    return [dialect.separator.join(piece) for piece in pieces]


def write_delimited(
    output: Output, write: Callable[[str], object], kind: Format, in_place: bool = False
) -> None:
    """Write the rows. What did not come from such a file is escaped where it would be run."""
    table = output.table
    separator = "\t" if kind is Format.TSV else ","
    if in_place and isinstance(frame := table.original, Frame):
        separator = separator if frame.separator == ONE_COLUMN else frame.separator
        write("\ufeff" * frame.marked + frame.title)
    writer = csv.writer(_Lines(write), delimiter=separator)
    as_given = table.format in (Format.CSV, kind)
    writer.writerow(output.columns if as_given else map(_inert, output.columns))
    for row, added in output.rows:
        cells = row.cells if as_given else map(_inert, row.cells)
        writer.writerow([*cells, *map(_inert, added)])


class _Lines:
    """Ends rows with LF. Told to do so, `csv` before 3.11.8 would not quote a CR in a cell."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self._write = write

    def write(self, row: str) -> None:
        self._write(row[:-2] + "\n")


def _inert(value: object) -> str:
    text = cell_text(value)
    if _FORMULA.match(text) and isinstance(value, str | bytes):
        return text if _SIGNED_NUMBER.fullmatch(text) else "'" + text
    return text
