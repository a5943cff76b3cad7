"""The arguments and options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

DEFAULT_PACK = "occ"

_PACK_HELP = "A shipped pack's name, a folder, or one .occ file."


class Format(StrEnum):
    """How a command prints its result."""

    TEXT = "text"
    JSON = "json"


PackArgument = Annotated[str, typer.Argument(metavar="PACK", help=_PACK_HELP)]
RulesOption = Annotated[str, typer.Option("--rules", metavar="PACK", help=_PACK_HELP)]
LabelsOption = Annotated[
    str | None,
    typer.Option("--labels", metavar="SCHEME", help="The label scheme, if not the pack's own."),
]
TopOption = Annotated[
    int, typer.Option("--top", metavar="N", min=1, help="How many of each list to print as text.")
]
FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="How to print the result.")
]
