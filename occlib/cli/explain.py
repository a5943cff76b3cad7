"""`occlib explain`: a text's label, and the reasons for it."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

import occlib
from occlib.cli.options import DEFAULT_PACK, LabelsOption, RulesOption
from occlib.cli.output import print_json
from occlib.errors import InputError
from occlib.render.terminal import printable


class TraceFormat(StrEnum):
    """What `explain` prints."""

    TEXT = "text"
    JSON = "json"
    CONLLU = "conllu"


def explain(
    words: Annotated[
        list[str], typer.Argument(metavar="TEXT", help="The text, or - for standard input.")
    ],
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show every event and slot, and the tree.")
    ] = False,
    target: Annotated[
        str | None,
        typer.Option(
            "--why-not",
            metavar="EMOTION",
            help="Say why the text lacks this emotion or label, and what would give it.",
        ),
    ] = None,
    format_: Annotated[
        TraceFormat,
        typer.Option("--format", case_sensitive=False, help="The trace, or the parse as CoNLL-U."),
    ] = TraceFormat.TEXT,
) -> None:
    """Show a text's emotion, and the words and rules behind it."""
    from occlib.render.trace import trace_text
    from occlib.render.trace_json import trace_json

    if target is not None and format_ is TraceFormat.CONLLU:
        raise InputError("--why-not is printed as text or json, and conllu holds only the parse")
    analyzer = occlib.load(rules, labels)
    result = analyzer(_text(words))
    trace = result.trace
    if target is not None:
        from occlib.authoring.why_not import why_not
        from occlib.render.why_not import why_not_text
        from occlib.render.why_not_json import why_not_json

        answer = why_not(analyzer, result, target)
        if format_ is TraceFormat.JSON:
            print_json(trace_json(trace) | {"why_not": why_not_json(answer)})
        else:
            print(trace_text(trace, verbose), why_not_text(answer), sep="\n\n")
    elif format_ is TraceFormat.JSON:
        print_json(trace_json(trace))
    elif format_ is TraceFormat.TEXT:
        print(trace_text(trace, verbose))
    elif trace.document:
        from occlib.syntax.conllu import write_conllu

        print(printable(write_conllu(trace.document)), end="")


def _text(words: list[str]) -> str:
    if words != ["-"]:
        return " ".join(words)
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError("standard input is not UTF-8 text") from error
