"""Read a sheet of an XLSX workbook."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.numbers import is_datetime
from openpyxl.worksheet.cell_range import CellRange

from occlib.errors import InputError
from occlib.files.cells import cell_text, extent
from occlib.files.formats import Format
from occlib.files.layout import (
    HEAD_ROWS,
    TEXT,
    Grid,
    Layout,
    blank_rows_note,
    find_layout,
    find_text_column,
    is_text_name,
    layout_notes,
    name_columns,
    text_candidates,
)
from occlib.files.names import find, fold, listing
from occlib.files.source import Source
from occlib.files.table import Hints, Row, Table

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_ROWS = 1_048_576

_PADDED = re.compile("00+")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


@dataclass(frozen=True, slots=True)
class SheetPlace:
    """Where a table is in its workbook. Rows and columns count from 1."""

    workbook: Path
    part: str
    """The sheet's file inside the workbook's archive."""
    header_row: int | None
    last_column: int
    """The last that holds anything in any row, or that a merged cell of the table covers."""


def read_workbook(source: Source, hints: Hints) -> Table:
    """Read the sheet that the user names, or the only one that can be meant."""
    with _opened(source, formulas=True) as book:
        sheet = _choose_sheet(book.worksheets, hints, source.name)
        notes = [f"read the sheet `{sheet.title}`"] * (len(book.worksheets) > 1)
        grid, formulas = _read_cells(sheet)
        merges = _merges(sheet)
    if formulas:
        _fill_in_results(grid, formulas, source, sheet.title)
    extents = [extent([cell_text(cell) for cell in row]) for row in grid]
    if not any(extents):
        raise InputError(f"the sheet `{sheet.title}` of {source.name} is empty")
    outer = _margin(grid)
    opening = _head(grid, outer)
    layout = find_layout(opening, hints)
    top = layout.start - bool(layout.header)
    layout = _all_tiers(layout, opening, merges, outer)
    left = max(outer, _margin(grid[top:]))
    layout = replace(layout, header=layout.header[left - outer :])
    head = _head(grid, left)
    width = max(left + 1, *extents[top:]) - left
    columns = name_columns(layout, width)
    text_column = find_text_column(columns, head[layout.start :], hints.text_column, source.name)
    end = max(place for place, filled in enumerate(extents) if filled) + 1
    places = [place for place in range(layout.start, end) if extents[place] or width == 1]

    def rows() -> Iterator[Row]:
        for place in places:
            cells = grid[place][left : left + width]
            cells += [None] * (width - len(cells))
            yield Row(place + 1, cells, cell_text(cells[text_column]))

    notes += layout_notes(layout, opening) + blank_rows_note(end - layout.start - len(places))
    header_row = layout.start if layout.header else None
    covered = (merge.max_col for merge in merges if merge.max_row > top)
    last_column = max([*map(len, grid), *covered])
    original = SheetPlace(source.path, sheet._worksheet_path, header_row, last_column)
    return Table(source.name, Format.XLSX, columns, text_column, rows, len(places), notes, original)


@contextmanager
def _opened(source: Source, formulas: bool) -> Iterator[Any]:
    try:
        with source.path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in ZipFile(file).infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(
                    f"{source.name} unpacks to over {MAX_UNPACKED_BYTES:,} bytes: save it as CSV"
                )
            yield load_workbook(file, read_only=True, data_only=not formulas, keep_links=False)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file.
        raise InputError(f"cannot read {source.name} as an XLSX workbook: {error}") from error


def _choose_sheet(sheets: Sequence[Any], hints: Hints, file: str) -> Any:
    titles = [sheet.title for sheet in sheets]
    if hints.sheet is not None:
        return sheets[find(hints.sheet, titles, "sheet", file)]
    shown = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    if len(shown) == 1:
        return shown[0]
    promise = [_promise(sheet, hints) for sheet in shown]
    if promise.count(max(promise)) == 1:
        return shown[promise.index(max(promise))]
    raise InputError(
        f"cannot tell which sheet of {file} holds the texts: give --sheet. "
        f"Its sheets are {listing(titles)}"
    )


def _promise(sheet: Any, hints: Hints) -> int:
    """Rank a sheet: blank, a page of notes, a table with texts, one with the very column."""
    sheet.reset_dimensions()
    head = [list(map(cell_text, row)) for row in islice(sheet.values, HEAD_ROWS)]
    if not any(map(extent, head)) or len(head) < (hints.header_row or 0):
        return 0
    layout = find_layout(head, hints)
    names = [name for name in layout.header if name.strip()]
    if fold(hints.text_column or TEXT) in map(fold, names):
        return 3
    is_table = len(names) > 1 or any(map(is_text_name, names))
    return 2 if is_table and text_candidates(layout.header, head[layout.start :]) else 1


def _read_cells(sheet: Any) -> tuple[list[list[object]], set[tuple[int, int]]]:
    """Return the values, and the places of those that are formulas."""
    # Many programs state a sheet's size wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    grid: list[list[object]] = []
    formulas: set[tuple[int, int]] = set()
    for place, cells in enumerate(sheet.rows):
        if place >= MAX_ROWS:
            raise InputError(f"the sheet `{sheet.title}` has over {MAX_ROWS:,} rows")
        row = [_value(cell) for cell in cells]
        formulas.update((place, at) for at, cell in enumerate(cells) if cell.data_type == "f")
        while row and row[-1] is None:
            row.pop()
        grid.append(row)
    return grid, formulas


def _merges(sheet: Any) -> list[CellRange]:
    """Return the merged cells, which openpyxl leaves out when it streams a sheet."""
    with sheet._get_source() as part:
        return [CellRange(found.decode()) for found in _MERGE.findall(part.read())]


def _all_tiers(layout: Layout, head: Grid, merges: list[CellRange], margin: int) -> Layout:
    """Take in the other rows of a header whose cells are merged. The lowest name counts."""
    row = layout.start
    own = [merge for merge in merges if merge.min_row <= row <= merge.max_row]
    tall = [merge for merge in own if merge.min_row < merge.max_row]
    if not tall:
        return layout
    first, last = min(merge.min_row for merge in tall), min(merge.max_row for merge in tall)
    merged = {at - margin - 1 for merge in own for at in range(merge.min_col, merge.max_col + 1)}
    # Lesser names stand under merged cells, two or more. Anything else is data beside a tall note.
    lesser = [{at for at, name in enumerate(tier) if name} for tier in head[row:last]]
    if any(len(places) == 1 or places - merged for places in lesser):
        return layout
    columns = zip_longest(*reversed(head[first - 1 : last]), fillvalue="")
    return Layout([next(filter(str.strip, names), "") for names in columns], last, layout.named)


def _fill_in_results(
    grid: list[list[object]], formulas: set[tuple[int, int]], source: Source, title: str
) -> None:
    """Put each formula's last result in its place. One that never had any stays as it is typed."""
    with _opened(source, formulas=False) as book:
        sheet = book[title]
        sheet.reset_dimensions()
        for place, cells in enumerate(sheet.rows):
            for at, cell in enumerate(cells):
                if (place, at) in formulas and (cell.value is not None or cell.data_type != "n"):
                    grid[place][at] = _value(cell)


def _value(cell: Any) -> object:
    value = cell.value
    if cell.data_type == "f":
        return value if isinstance(value, str) else getattr(value, "text", None) or "="
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    if isinstance(value, datetime):
        is_day = value.time() == time() and is_datetime(cell.number_format.lower()) == "date"
        return value.date() if is_day else value
    # A code such as 007 is often the number 7, shown with zeros.
    if type(value) is int and _PADDED.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return value


def _margin(grid: list[list[object]]) -> int:
    """Return the number of empty columns on the left."""
    starts = (next(at for at, cell in enumerate(row) if cell is not None) for row in grid if row)
    return min(starts, default=0)


def _head(grid: list[list[object]], margin: int) -> list[list[str]]:
    return [[cell_text(cell) for cell in row[margin:]] for row in grid[:HEAD_ROWS]]
