"""`occlib serve`: a page that follows a pack as it is edited."""

import gc
from contextlib import nullcontext, suppress
from typing import Annotated

import typer

from occlib.cli.input_options import Encoding, GoldColumn, HeaderRow, Sheet, TextColumn
from occlib.cli.options import DEFAULT_PACK, LabelsOption, RulesOption
from occlib.cli.output import print_notes, say
from occlib.errors import InputError
from occlib.extras import require
from occlib.files.table import Hints


def serve(
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="A file of texts, or a corpus, to try each edit on."),
    ] = None,
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    port: Annotated[
        int,
        typer.Option("--port", metavar="N", min=0, max=65_535, help="The port, or 0 for any."),
    ] = 8622,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Try sentences on a local page that follows your edits."""
    hints = Hints(text_column, sheet, encoding, header_row)
    if file is None and (gold_column or hints != Hints()):
        raise InputError("the options for columns need a FILE of texts")
    require("starlette", "serve")
    require("uvicorn", "serve")
    from occlib.authoring.texts import open_texts
    from occlib.pages import server
    from occlib.pages.workbench import Workbench

    with server.listen(port) as listener:
        with nullcontext() if file is None else open_texts(file, gold_column, hints) as texts:
            if texts:
                print_notes(texts)
            bench = Workbench(rules, labels, texts)
        gc.freeze()  # The libraries and the parsed texts stay, so no collection need visit them.
        print(f"http://{server.LOOPBACK}:{listener.getsockname()[1]}/", flush=True)
        say("Open that address in a browser. Ctrl+C stops the server.")
        with suppress(KeyboardInterrupt):
            server.serve(bench, listener)
