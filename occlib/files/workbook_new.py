"""Write rows to a new XLSX workbook."""

import re
from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from math import isfinite
from typing import Any, BinaryIO

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from occlib.errors import InputError
from occlib.files.cells import cell_text
from occlib.files.table import Output
from occlib.files.workbook import MAX_ROWS

_MAX_COLUMNS = 16_384
_MAX_CELL = 32_767
_EXACT_DIGITS = 15
_ANOTHER_FORMAT = "write .csv, .jsonl or .parquet instead"
# What XML cannot hold, and an underscore that would be read as the start of an escape.
_UNWRITABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)"
)


def new_workbook(output: Output, file: BinaryIO) -> None:
    """Write one sheet. Text is stored as text, so that nothing in it is run or converted."""
    check_width(len(output.columns))
    _check_height(output.table.size or 0)
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Labels")
    sheet.freeze_panes = "A2"

    def append(values: Sequence[object], number: int) -> None:
        sheet.append([_cell(sheet, value, number) for value in values])

    try:
        append(output.columns, 1)
        for count, (row, added) in enumerate(output.rows, 1):
            _check_height(count)
            append([*row.cells, *added], row.number)
    finally:
        sheet.close()
    book.save(file)


def check_width(columns: int) -> None:
    """Refuse more columns than a sheet has."""
    if columns > _MAX_COLUMNS:
        raise InputError(f"a sheet holds only {_MAX_COLUMNS:,} columns: {_ANOTHER_FORMAT}")


def _check_height(rows: int) -> None:
    if rows >= MAX_ROWS:
        raise InputError(f"a sheet holds only {MAX_ROWS:,} rows: {_ANOTHER_FORMAT}")


def sheet_text(text: str, row: int) -> str:
    """Return `text` with the escapes of XLSX, or refuse it if a spreadsheet would cut it short."""
    # A spreadsheet counts an emoji as two characters.
    if len(text) * 2 > _MAX_CELL and len(text.encode("utf-16-le", "surrogatepass")) > 2 * _MAX_CELL:
        raise InputError(
            f"row {row} has a cell of {len(text):,} characters, and one in a workbook holds only "
            f"{_MAX_CELL:,}: {_ANOTHER_FORMAT}"
        )
    return _UNWRITABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _cell(sheet: Any, value: object, row: int) -> object:
    if _is_native(value):
        return value
    if not (text := cell_text(value)):
        return None
    cell: Any = WriteOnlyCell(sheet)
    # Set past openpyxl's conversions, which make formulas of text and round numbers.
    cell._value = sheet_text(text, row)
    cell.data_type = "n" if _is_exact_number(value) else "s"
    return cell


def _is_native(value: object) -> bool:
    if isinstance(value, date | time):
        return getattr(value, "tzinfo", None) is None and getattr(value, "year", 1900) >= 1900
    return isinstance(value, bool | timedelta)


def _is_exact_number(value: object) -> bool:
    if isinstance(value, int | Decimal):
        return len(Decimal(value).as_tuple().digits) <= _EXACT_DIGITS and isfinite(value)
    return isinstance(value, float) and isfinite(value)
