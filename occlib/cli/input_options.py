"""The arguments and options of the commands that read a file of texts."""

from typing import Annotated

import typer

TextsArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A file of texts, a corpus, or - for standard input.")
]
GoldColumn = Annotated[
    str | None,
    typer.Option(
        "--gold-column",
        metavar="COLUMN",
        help="The column with the right labels, by name or by number from 1.",
    ),
]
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
