"""Add columns to a copy of the user's workbook.

The sheet's XML is edited and every other part is copied. A workbook that went through openpyxl
would lose its charts, its drawings and the results of its formulas.
"""

import posixpath
import re
import shutil
from collections.abc import Iterator, Sequence
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import column_index_from_string, get_column_letter

from occlib.files.table import Output
from occlib.files.workbook import SheetPlace
from occlib.files.workbook_new import check_width, sheet_text

_PREFIX = r"(?:\w+:)?"
_DATA = re.compile(rf"<({_PREFIX})sheetData\b[^>]*>(.*)</\1sheetData>", re.DOTALL)
_ROW = re.compile(rf"<({_PREFIX})row\b([^>]*?)(?:/>|>(.*?)</\1row>)", re.DOTALL)
_CELL = re.compile(rf"<({_PREFIX})c\b([^>]*?)(?:/>|>.*?</\1c>)", re.DOTALL)
_ROW_NUMBER = re.compile(r"""\sr=["'](\d+)""")
_COLUMN_LETTERS = re.compile(r"""\sr=["']([A-Z]+)""")
_STYLE = re.compile(r"""\ss=["']\d+["']""")
_SPANS = re.compile(r"""\sspans=["'][^"']*["']""")
_RANGE = rf"""(<{_PREFIX}(?:%s)\b[^>]*?\sref=["'][A-Z]+(\d+):)([A-Z]+)(?=\d)"""
_DIMENSION = re.compile(rf"<({_PREFIX})dimension\b[^>]*/>")
_HIDDEN = re.compile(rf"""<{_PREFIX}col\b[^>]*\shidden=["'](?:1|true)["'][^>]*/>""")
_BOUND = re.compile(r"""\s(min|max)=["'](\d+)["']""")
_FILTER = re.compile(_RANGE % "table|autoFilter")
_TABLE_COLUMNS = re.compile(rf"<({_PREFIX})tableColumns\b[^>]*>(.*)</\1tableColumns>", re.DOTALL)

_Addition = tuple[int, Sequence[object]]


def can_copy(output: Output) -> bool:
    """Tell whether the rows fit into the workbook that they came from."""
    place = output.table.original
    if not isinstance(place, SheetPlace) or not output.one_to_one:
        return False
    with ZipFile(place.workbook) as archive:
        # A spreadsheet will not open a workbook with macros under the name .xlsx.
        return b"macroEnabled" not in archive.read("[Content_Types].xml")


def copy_workbook(output: Output, file: BinaryIO) -> None:
    """Write the workbook with our columns to the right of everything on the sheet."""
    place: SheetPlace = output.table.original
    check_width(place.last_column + len(output.added))
    with ZipFile(place.workbook) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        tables = _table_parts(old, place.part)
        for name in dict.fromkeys(old.namelist()):
            if name == place.part:
                new.writestr(name, "".join(_sheet(old.read(name).decode(), output, place)))
            elif name in tables:
                new.writestr(name, _table(old.read(name).decode(), list(output.added), place))
            else:
                with old.open(name) as part, new.open(name, "w") as copy:
                    shutil.copyfileobj(part, copy)


def _table_parts(archive: ZipFile, sheet: str) -> set[str]:
    links = posixpath.join(posixpath.dirname(sheet), "_rels", posixpath.basename(sheet) + ".rels")
    if links not in archive.namelist():
        return set()
    found = get_dependents(archive, links)
    return {link.target for link in found if posixpath.basename(link.Type) == "table"}


def _sheet(xml: str, output: Output, place: SheetPlace) -> Iterator[str]:
    data = _DATA.search(xml)
    assert data, "the reader found rows in this sheet"
    prefix = data[1]
    additions = _additions(output, place)
    pending = next(additions, None)
    pieces = []
    number = 0
    for row in _ROW.finditer(xml, *data.span(2)):
        stated = _ROW_NUMBER.search(row[2])
        number = int(stated[1]) if stated else number + 1
        # A row with nothing in it may have no element.
        while pending and pending[0] < number:
            pieces.append(_row(prefix, f' r="{pending[0]}"', "", pending, place))
            pending = next(additions, None)
        if pending and pending[0] == number:
            pieces.append(_row(prefix, _SPANS.sub("", row[2]), row[3] or "", pending, place))
            pending = next(additions, None)
        else:
            pieces.append(row[0])
    last = get_column_letter(place.last_column + len(output.added))
    opening = _DIMENSION.sub(rf'<\1dimension ref="A1:{last}{number}"/>', xml[: data.start(2)])
    yield _unhidden(opening, len(output.added), place)
    yield from pieces
    yield _widened(xml[data.end(2) :], len(output.added), place)


def _additions(output: Output, place: SheetPlace) -> Iterator[_Addition]:
    if place.header_row:
        yield place.header_row, list(output.added)
    for row, added in output.rows:
        yield row.number, added


def _row(prefix: str, attributes: str, cells: str, addition: _Addition, place: SheetPlace) -> str:
    number, values = addition
    before, after = [], []
    column = 0
    style = ""
    for cell in _CELL.finditer(cells):
        letters = _COLUMN_LETTERS.search(cell[2])
        column = column_index_from_string(letters[1]) if letters else column + 1
        # Past the last column a cell has a format at most, so one in our way can go.
        if column <= place.last_column:
            before.append(cell[0])
            if number == place.header_row and (found := _STYLE.search(cell[2])):
                style = found[0]
        elif column > place.last_column + len(values):
            after.append(cell[0])
    ours = [
        _cell(prefix, f' r="{get_column_letter(column)}{number}"{style}', value, number)
        for column, value in enumerate(values, place.last_column + 1)
    ]
    return f"<{prefix}row{attributes}>{''.join(before + ours + after)}</{prefix}row>"


def _cell(p: str, attributes: str, value: object, row: int) -> str:
    if value is None or value == "":
        return f"<{p}c{attributes}/>"
    if not isinstance(value, str):
        return f"<{p}c{attributes}><{p}v>{value}</{p}v></{p}c>"
    text = escape(sheet_text(value, row), {"\r": "&#13;"})
    string = f'<{p}is><{p}t xml:space="preserve">{text}</{p}t></{p}is>'
    return f'<{p}c{attributes} t="inlineStr">{string}</{p}c>'


def _unhidden(xml: str, count: int, place: SheetPlace) -> str:
    """Show our columns on a sheet whose unused ones are hidden."""

    def around_ours(found: re.Match[str]) -> str:
        bounds = {name: int(number) for name, number in _BOUND.findall(found[0])}
        left = bounds["min"], min(bounds["max"], place.last_column)
        right = max(bounds["min"], place.last_column + count + 1), bounds["max"]
        rest = _BOUND.sub("", found[0]).removesuffix("/>")
        return "".join(f'{rest} min="{a}" max="{b}"/>' for a, b in (left, right) if a <= b)

    # A list of columns may not be empty.
    return re.sub(rf"<({_PREFIX})cols>\s*</\1cols>", "", _HIDDEN.sub(around_ours, xml))


def _widened(xml: str, count: int, place: SheetPlace) -> str:
    """Take our columns into a filter or table, or sorting it would part rows from their labels."""

    def widen(found: re.Match[str]) -> str:
        if (int(found[2]), found[3]) != (place.header_row, get_column_letter(place.last_column)):
            return found[0]
        return found[1] + get_column_letter(place.last_column + count)

    return _FILTER.sub(widen, xml)


def _table(xml: str, names: list[str], place: SheetPlace) -> str:
    widened = _widened(xml, len(names), place)
    columns = _TABLE_COLUMNS.search(widened)
    # The columns of a table that a query fills must each be a field of that query.
    if widened == xml or not columns or "queryTable" in xml:
        return xml
    prefix, own = columns[1], columns[2]
    ids = [int(found) for found in re.findall(r"""tableColumn\b[^>]*?\sid=["'](\d+)""", own)]
    ours = "".join(
        f'<{prefix}tableColumn id="{number}" name={quoteattr(name)}/>'
        for number, name in enumerate(names, max(ids) + 1)
    )
    tag = f"{prefix}tableColumns"
    whole = f'<{tag} count="{len(ids) + len(names)}">{own}{ours}</{tag}>'
    return widened[: columns.start()] + whole + widened[columns.end() :]
