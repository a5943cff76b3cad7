"""The options of every command that reads a file of texts, as `open_table` takes them."""

from typing import TYPE_CHECKING, Annotated

import typer

from occlib.files.table import Table
from occlib.render.terminal import printable

if TYPE_CHECKING:
    from occlib.authoring.texts import Texts

TextColumn = Annotated[
    str | None,
    typer.Option(
        "--text-column",
        metavar="COLUMN",
        help="The column with the texts, by name or by number from 1.",
    ),
]
Sheet = Annotated[
    str | None,
    typer.Option(
        "--sheet",
        metavar="SHEET",
        help="The sheet of a workbook, by name or by number from 1.",
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        help="The encoding, if it is not UTF-8, UTF-16 or Windows-1252.",
    ),
]
HeaderRow = Annotated[
    int | None,
    typer.Option(
        "--header-row",
        metavar="N",
        min=0,
        max=500,
        help="The row with the names of the columns, or 0 if there is none.",
    ),
]


def print_notes(table: "Table | Texts") -> None:
    """Tell the user, on standard error, what the reader decided or passed over."""
    for note in table.notes:
        typer.echo(printable(f"{table.name}: {note}"), err=True)
