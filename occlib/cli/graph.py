"""`occlib graph`: a pack's decision graph as a picture."""

from enum import StrEnum
from typing import Annotated

import typer

from occlib.cli.options import DEFAULT_PACK, PackArgument
from occlib.errors import raise_errors


class GraphFormat(StrEnum):
    """The languages that a picture can be written in."""

    MERMAID = "mermaid"
    DOT = "dot"


def graph(
    pack: PackArgument = DEFAULT_PACK,
    format_: Annotated[
        GraphFormat, typer.Option("--format", case_sensitive=False, help="The language to write.")
    ] = GraphFormat.MERMAID,
    to: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Draw only what leads to this variable or emotion."),
    ] = None,
) -> None:
    """Draw which variables feed which tables and emotions."""
    from occlib.engine.graph import compile_graph
    from occlib.language.pack import read_pack
    from occlib.render.graph import dot, draw, mermaid

    read = read_pack(pack)
    problems = list(read.diagnostics)
    compiled = compile_graph(read, problems)
    raise_errors(problems)
    render = dot if format_ is GraphFormat.DOT else mermaid
    print(render(draw(compiled, to)))
