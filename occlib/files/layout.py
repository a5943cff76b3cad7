"""Where a grid of cells has its header, and which column holds the texts."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean, median

from occlib.errors import InputError
from occlib.files.cells import cell_text, extent
from occlib.files.names import find, fold, listing
from occlib.files.table import Hints
from occlib.render.wording import counted

HEAD_ROWS = 500
"""How many rows are looked at."""
_MOST_TITLE_ROWS = 50
_MOST_CHOICES = 20

TEXT = "text"
_USUAL_NAMES = (
    "answer body comment content description feedback headline message post response review "
    "sentence text tweet utterance verbatim"
)
_TEXT_NAMES = {name + plural for name in _USUAL_NAMES.split() for plural in ("", "s")}
_OUR_COLUMN = "occ_"
_NUMBER = re.compile(r"[-+(]?[$€£]?\d[\d\s.,:/TZ+-]*[%)]?")
_WORD = re.compile(r"[^\W\d_]+")
_CODE = re.compile(r"[^\W\d][\w.-]*\w")
_WRITER = re.compile(r"\b(I|[Mm]y|me)\b")
_READER = re.compile(r"\byour?\b")
_SENTENCE_END = re.compile(r"[.!?…][\"'”’)]*\s*$")

Grid = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Layout:
    """The header of a grid, which is empty if there is none, and the place of the first row."""

    header: Sequence[str]
    start: int
    named: bool = False
    """Whether the header has the text column's name, which leaves no doubt of it."""


def find_layout(grid: Grid, hints: Hints) -> Layout:
    """Find the header among the first rows, below any title."""
    if hints.header_row is not None:
        if hints.header_row > len(grid):
            raise InputError(f"there is no row {hints.header_row} to take for the header")
        header = grid[hints.header_row - 1] if hints.header_row else ()
        return Layout(header, hints.header_row)
    sizes = [sum(1 for cell in row if cell.strip()) for row in grid]
    if not any(sizes):
        return Layout((), 0)
    first = _first_full_row(grid, sizes)
    if (named := _named_row(grid, sizes, first, hints.text_column)) is not None:
        return Layout(grid[named], named + 1, named=True)
    if _is_header(grid[first], grid[first + 1 :]):
        return Layout(grid[first], first + 1)
    # With no header, no row can be shown to be a title.
    return Layout((), next(place for place, size in enumerate(sizes) if size))


def _first_full_row(grid: Grid, sizes: list[int]) -> int:
    """Return the first row that is as wide as most are, which a title is not."""
    top = range(min(len(grid), _MOST_TITLE_ROWS))
    for place in top[1:]:
        opens = _opens_numbers if sizes[place] > 1 else _opens_answers
        if sizes[place] and not sizes[place - 1] and opens(grid, place):
            return place
    extents = Counter(extent(row) for row in grid if extent(row))
    usual = max(extents, key=lambda width: (extents[width], width))
    filled = median(size for size in sizes if size)
    for place in top:
        size = sizes[place]
        spans = extent(grid[place]) >= usual or size > max(2, usual / 2)
        # pandas leaves the name of its index blank.
        if spans and size and (size * 2 > filled or usual == 2):
            return place
    return next(place for place, size in enumerate(sizes) if size)


def _opens_numbers(grid: Grid, place: int) -> bool:
    """Tell whether a row of names has a first column of numbers that starts right under it."""
    row = grid[place]
    return (
        _are_numbers(_filled(grid[place + 1 :], 0))
        and not any(map(_is_number, [*row, *_filled(grid[:place], 0)]))
        and all(cell.strip() and not _is_statement(cell) for cell in row[: extent(row)])
    )


def _opens_answers(grid: Grid, place: int) -> bool:
    """Tell whether a file of one column asks its question here, under a title."""
    question, below = grid[place][0].strip(), grid[place + 1 :]
    return (
        max(map(extent, grid)) == 1
        and bool(_READER.search(question))
        and _is_lone_name(question, _filled(below, 0))
        and len(title := _filled(grid[:place], 0)) <= 2
        and not any(ends_a_sentence(line) or _is_statement(line) for line in title)
    )


def _named_row(grid: Grid, sizes: list[int], first: int, wanted: str | None) -> int | None:
    """Return the row that names the text column. A title or a cell can have such a name too."""
    name = fold(TEXT if wanted is None or wanted.strip().isdigit() else wanted)
    found = []
    for place, row in enumerate(grid[:_MOST_TITLE_ROWS]):
        names = {fold(cell) for cell in row}
        sure = name in names
        if place < first:
            fits = sure and extent(row) > 1
        elif not sure and not names & _TEXT_NAMES:
            fits = False
        else:
            fits = place == first or (sure and name != TEXT)
            fits = fits or _is_under_a_title(grid, sizes, place, sure)
        if fits:
            found.append((sure, sizes[place], -place))
    return -max(found)[2] if found else None


def _is_under_a_title(grid: Grid, sizes: list[int], place: int, sure: bool) -> bool:
    """Tell whether the rows above `place` can pass for a title or for details of the export."""
    row = grid[place]
    set_off = sizes[place] > max(sizes[:place]) or not sizes[place - 1]
    if sizes[place] == 1:
        return (sure or set_off) and not any(map(ends_a_sentence, chain(*grid[:place])))
    if any(map(_is_number, row)) or any(map(_is_statement, row)):
        return False
    # In a column of categories such as `email`, `text` and `comment` are values.
    named = [_filled(grid[place + 1 :], at) for at, cell in enumerate(row) if is_text_name(cell)]
    if all(cells and not any(" " in cell for cell in cells) for cells in named):
        return False
    return set_off or (sure and all(len(cell.split()) <= 2 for cell in row))


def _is_header(row: Sequence[str], below: Grid) -> bool:
    columns = [(name.strip(), _filled(below, place)) for place, name in enumerate(row)]
    columns = [(name, cells) for name, cells in columns if name]
    if len(columns) == 1 and max(map(extent, below), default=1) <= 1:
        return _is_lone_name(*columns[0])
    if over_numbers := [name for name, cells in columns if _are_numbers(cells)]:
        return not _are_numbers(over_numbers)
    # A column of ratings can be named by a statement.
    return not any(
        name in cells or (_is_statement(name) and (not cells or _is_prose(cells)))
        for name, cells in columns
    )


def _is_lone_name(cell: str, below: list[str]) -> bool:
    """Tell a name from a first text, in one column. A doubtful cell is labelled as a text."""
    if _is_statement(cell):
        return False
    if cell.endswith("?"):
        return bool(below) and not any(text.endswith("?") for text in below)
    words = cell.casefold().split()
    if len(words) == 1:
        return bool(_CODE.fullmatch(cell)) and _is_prose(below)
    return len(words) <= 3 and words[-1] in _TEXT_NAMES and words[0] != "no"


def _is_statement(cell: str) -> bool:
    # A survey's columns are often named by its questions, which speak of "you".
    return len(cell.split()) >= 3 and (cell.endswith((".", "!")) or bool(_WRITER.search(cell)))


def ends_a_sentence(cell: str) -> bool:
    """Tell whether a text is plainly whole."""
    return bool(_SENTENCE_END.search(cell[-20:]))


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip()))


def _are_numbers(cells: list[str]) -> bool:
    return bool(cells) and all(map(_is_number, cells))


def has_numbers(rows: Grid) -> bool:
    """Tell whether a column holds nothing but numbers, as the pieces of cut sentences would not."""
    return any(_are_numbers(_filled(rows, place)) for place in range(min(map(len, rows))))


def _filled(grid: Grid, column: int) -> list[str]:
    return [cell for row in grid if column < len(row) and (cell := row[column].strip()[:500])]


def _is_prose(cells: list[str]) -> bool:
    """Tell sentences from codes, categories and the names of people and places."""
    distinct = set(cells)
    # The choices of a closed question come again and again: "Neither agree nor disagree".
    if len(distinct) <= min(len(cells) / 2, _MOST_CHOICES) and not any(
        map(_is_statement, distinct)
    ):
        return False
    texts = [[word for word in cell.split() if _WORD.match(word)] for cell in distinct]
    length = fmean(map(len, texts))
    lower_case = fmean(sum(word[0].islower() for word in words) for words in texts)
    return length >= 5 or (length >= 2.5 and lower_case >= 1)


def text_candidates(columns: Sequence[str], rows: Grid) -> list[int]:
    """Return the columns that could be the one with the texts."""
    named = [place for place, name in enumerate(columns) if fold(name) == TEXT]
    if named:
        return named
    own = [place for place, name in enumerate(columns) if not name.startswith(_OUR_COLUMN)]
    if len(own) == 1:
        return own
    return [
        place
        for place in own
        for cells in [_filled(rows, place)]
        if _is_prose(cells) or (fold(columns[place]) in _TEXT_NAMES and not _are_numbers(cells))
    ]


def is_text_name(name: str) -> bool:
    """Tell whether columns of texts usually have this name."""
    return fold(name) in _TEXT_NAMES


def find_text_column(columns: Sequence[str], rows: Grid, wanted: str | None, file: str) -> int:
    """Return the column that the user names, or the only one that can be meant."""
    if wanted is not None:
        return find(wanted, columns, "column", file)
    candidates = text_candidates(columns, rows)
    if len(candidates) == 1:
        return candidates[0]
    raise InputError(
        f"cannot tell which column of {file} holds the texts: give --text-column, "
        f"with a name or a number from 1. Its columns are {listing(columns)}"
    )


def find_record_text(
    keys: Sequence[str], records: Sequence[Sequence[object]], wanted: str | None, file: str
) -> int:
    """Find the text column among typed values, and refuse one of lists or objects."""
    rows = [[cell_text(x) if isinstance(x, str | bytes) else "" for x in row] for row in records]
    column = find_text_column(keys, rows, wanted, file)
    values = [row[column] for row in records if row[column] is not None]
    if values and all(isinstance(value, dict | list) for value in values):
        raise InputError(
            f"`{keys[column]}` in {file} holds lists or objects, not texts: each text needs a row "
            'of its own, as from `to_json(orient="records", lines=True)` in pandas'
        )
    return column


def name_columns(layout: Layout, width: int) -> list[str]:
    """Return a name for each of `width` columns."""
    if layout.header:
        return [*layout.header[:width], *[""] * (width - len(layout.header))]
    return [TEXT] if width <= 1 else [f"column_{number + 1}" for number in range(width)]


def layout_notes(layout: Layout, grid: Grid) -> list[str]:
    """Say what was taken for the header, unless that is the first row."""
    if not layout.header:
        return ["no header found, so the first row is labelled too (see --header-row)"]
    if any(map(extent, grid[: layout.start - 1])):
        return [f"the header is row {layout.start}; the rows above it are not labelled"]
    return []


def blank_rows_note(count: int) -> list[str]:
    """Say how many rows were passed over for having nothing in any cell."""
    return [f"passed over {counted(count, 'wholly blank row')}"] if count else []
