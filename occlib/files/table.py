"""A file of texts, in the one shape that every reader gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from occlib.files.cells import cell_text
from occlib.files.formats import Format
from occlib.files.names import find
from occlib.syntax.document import Document


@dataclass(frozen=True, slots=True)
class Hints:
    """What a user says of a file. Whatever is None is found by looking."""

    text_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    header_row: int | None = None
    """Counted from 1; 0 means that there is no header."""


@dataclass(slots=True)
class Row:
    """One row of a table."""

    number: int
    """Its line or row in the file, counted from 1."""
    cells: Sequence[object]
    """One a column, with the type that the file gives it."""
    text: str
    document: Document | None = None
    """The parse of `text`, where the file holds one."""
    original: Any = None
    """The row as its format stores it, from which a writer of that format copies it exactly."""

    @property
    def input(self) -> str | Document:
        """What to give an analyzer."""
        return self.document or self.text

    def cell(self, column: int) -> str:
        """Return a cell as text."""
        return cell_text(self.cells[column])


@dataclass(slots=True)
class Table:
    """The rows of a file. Each iteration reads them anew, except from a pipe of plain lines."""

    name: str
    """The file, as messages name it."""
    format: Format
    columns: Sequence[str]
    """As the header spells them, so possibly blank or repeated."""
    text_column: int
    rows: Callable[[], Iterator[Row]]
    size: int | None = None
    """The number of rows, where it is known before they are read."""
    notes: list[str] = field(default_factory=list)
    """What the reader decided or passed over, for the user to see."""
    original: Any = None
    """What a writer of the same format needs to keep the rest of the file."""

    def __iter__(self) -> Iterator[Row]:
        return self.rows()

    def column(self, name: str) -> int:
        """Return the place of a column, whatever the case and spaces of `name`, or its number."""
        return find(name, self.columns, "column", self.name)


Labelled = tuple[Row, Sequence[object]]
"""A row, and the values of the columns that are added to it."""


@dataclass(frozen=True, slots=True)
class Output:
    """What a writer is given: a table, and its rows with the columns that we add."""

    table: Table
    added: dict[str, type]
    rows: Iterator[Labelled]
    one_to_one: bool = True
    """False where a row of the table comes out several times."""

    @property
    def columns(self) -> list[str]:
        """The user's columns, then ours."""
        return [*self.table.columns, *self.added]
