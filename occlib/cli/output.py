"""Results go to standard output, and everything else to standard error."""

import json
from typing import TYPE_CHECKING

import typer

from occlib.render.terminal import printable

if TYPE_CHECKING:
    from occlib.authoring.texts import Texts
    from occlib.evaluation.corpus import Corpus
    from occlib.files.table import Table


def print_json(result: object) -> None:
    """Print a command's result as JSON."""
    print(json.dumps(result, indent=2))


def say(message: str, *details: str) -> None:
    """Tell the user something on standard error, with any details indented below it."""
    typer.echo(printable("\n  ".join([message, *filter(None, details)])), err=True)


def print_notes(texts: "Table | Texts | Corpus") -> None:
    """Tell the user what the reader decided or passed over."""
    for note in texts.notes:
        say(f"{texts.name}: {note}")
