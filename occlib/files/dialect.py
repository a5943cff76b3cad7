"""Split lines into cells, and find the separator to do it by."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from occlib.errors import InputError
from occlib.files.cells import extent
from occlib.files.layout import (
    HEAD_ROWS,
    TEXT,
    Grid,
    Layout,
    ends_a_sentence,
    find_layout,
    has_numbers,
    text_candidates,
)
from occlib.files.names import fold
from occlib.files.table import Hints

MAX_QUOTED_CELL = 20_000_000
ONE_COLUMN = "\ud800"
"""A separator that no decoded text holds."""

_SEPARATORS = ",;\t|"
_THOUSANDS = re.compile(r"\d{3}\b")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Dialect:
    """How a file's lines are split."""

    separator: str
    spaced: bool = False
    """Whether a space follows every separator."""


@dataclass(slots=True)
class Record:
    """The cells of a row, and the line that it starts on."""

    line: int
    cells: list[str]
    stray_quote: bool = False


def records(lines: Iterable[str], dialect: Dialect) -> Iterator[Record]:
    """Yield each row. Where the quotes of one do not pair up, its line is read with them as text.

    So an unclosed quote never swallows the rows after it.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_QUOTED_CELL))
    unread = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(unread, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=dialect.separator, skipinitialspace=dialect.spaced, strict=True
            ):
                if len(taken) > 1 and _are_raw_rows(taken, len(cells), dialect):
                    break
                yield Record(number, cells)
                number += len(taken)
                taken.clear()
            else:
                return
        except csv.Error as error:
            if len(taken) > 1 and sum(map(len, taken)) > MAX_QUOTED_CELL:
                raise InputError(
                    f"the quote that opens on line {number} is not closed "
                    f"within {MAX_QUOTED_CELL:,} characters"
                ) from error
        yield Record(number, taken[0].rstrip("\r\n").split(dialect.separator), '"' in taken[0])
        number += 1
        again.extendleft(reversed(taken[1:]))
        taken.clear()


def _are_raw_rows(lines: list[str], width: int, dialect: Dialect) -> bool:
    """Tell whether quotes that pair up by chance have joined rows of a TSV that quotes nothing."""
    return (
        dialect.separator == "\t"
        and width > 1
        and all(line.count("\t") == width - 1 and line[0].isalnum() for line in lines)
    )


def head_of(lines: Iterable[str], dialect: Dialect) -> list[list[str]]:
    """Return the first rows, with a `sep=;` line as a blank one."""
    grid = [record.cells for record in islice(records(lines, dialect), HEAD_ROWS)]
    if grid and _SEPARATOR_LINE.fullmatch(dialect.separator.join(grid[0])):
        grid[0] = []
    return grid


@dataclass(frozen=True, slots=True)
class Guess:
    """A way to split a file, and the header that it gives."""

    dialect: Dialect
    layout: Layout
    certain: bool = False
    """Whether this is a table even in a file whose name does not say so."""


def guess_dialect(lines: Sequence[str], hints: Hints) -> Guess:
    """Find the separator that makes a table of `lines`. If none does, there is one column."""
    stated = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
    whole_grid = head_of(lines, Dialect(ONE_COLUMN))
    whole = Guess(Dialect(ONE_COLUMN), find_layout(whole_grid, hints))
    # A well-known name right above the texts settles it, whatever they hold.
    below = whole_grid[whole.layout.start : whole.layout.start + 1]
    lone = whole.layout.named and all(map(extent, below))
    ranked: list[tuple[tuple[float, ...], Guess]] = []
    for separator in stated[1] if stated else _SEPARATORS:
        dialect = Dialect(separator, _is_spaced(lines, separator))
        grid = head_of(lines, dialect)
        layout = find_layout(grid, hints)
        width, share = _usual_width(grid[layout.start - bool(layout.header) :])
        header, rows = layout.header, [row for row in grid[layout.start :] if extent(row)]
        doubtful = (dialect.spaced or _is_punctuated(header)) and TEXT not in map(fold, header)
        if layout.named and len(header) > 1 and (share > 0.5 or not doubtful):
            ranked.append(((True, len(header), share), Guess(dialect, layout, certain=True)))
        elif width > 1 and not lone and (stated or _is_table(layout, dialect, rows, share)):
            certain = share >= 0.9 and _holds_texts(layout, dialect, rows)
            ranked.append(((False, share, width), Guess(dialect, layout, certain)))
    return max(ranked, key=lambda item: item[0])[1] if ranked else whole


def _is_spaced(lines: Sequence[str], separator: str) -> bool:
    split = [line.rstrip() for line in lines[:HEAD_ROWS] if separator in line]
    bare = re.compile(re.escape(separator) + "[^ ]")
    unquoted = (re.sub(r'"[^"]*"', '""', line) for line in split[:3])
    return separator != "\t" and bool(split) and not any(map(bare.search, unquoted))


def _usual_width(grid: Grid) -> tuple[int, float]:
    """Return the commonest number of cells, and the share of the rows that have it."""
    widths = Counter(len(row) for row in grid if extent(row))
    if not widths:
        return 0, 0
    width, count = widths.most_common(1)[0]
    return width, count / widths.total()


def _is_table(layout: Layout, dialect: Dialect, rows: Grid, share: float) -> bool:
    """Tell a table with no well-known header from texts that hold commas or semicolons."""
    if layout.header and share >= 0.9 and len(rows) > 1 and has_numbers(rows):
        return True
    if layout.header and not dialect.spaced:
        return not _is_punctuated(layout.header) and share >= 0.5
    if layout.header:
        short = all(len(name.split()) <= 2 and not ends_a_sentence(name) for name in layout.header)
        return short and share == 1 and len(rows) > 1
    return share >= 0.9 and not dialect.spaced and not any(map(_is_punctuated, rows[:5]))


def _holds_texts(layout: Layout, dialect: Dialect, rows: Grid) -> bool:
    titled = layout.start > 1 and dialect.separator == ","
    if not layout.header or titled or all(map(_is_punctuated, rows)):
        return False
    return bool(text_candidates(layout.header, rows))


def _is_punctuated(cells: Sequence[str]) -> bool:
    """Tell whether every cut in a line is at a comma of prose or of a number such as 1,000."""
    return len(cells) > 1 and all(
        after[:1].isspace() or (_THOUSANDS.match(after) and " " in before and before[-1].isdigit())
        for before, after in pairwise(cells)
    )
