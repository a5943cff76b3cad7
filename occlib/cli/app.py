"""The `occlib` command. Its modules import whatever is heavy inside the command that needs it."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from occlib.cli.check import check
from occlib.cli.data import data
from occlib.cli.diff import diff
from occlib.cli.eval import eval_
from occlib.cli.explain import explain
from occlib.cli.graph import graph
from occlib.cli.init import init
from occlib.cli.label import label
from occlib.cli.paper import paper
from occlib.cli.report import report
from occlib.cli.serve import serve
from occlib.cli.stats import stats
from occlib.cli.test import run_tests
from occlib.cli.train import train
from occlib.errors import OcclibError, PackError
from occlib.render.terminal import printable

WRONG_CALL = 2
CLOSED_PIPE = 141  # What a shell reports of a program that SIGPIPE ends.


class _Commands(TyperGroup):
    """The one place where an error becomes a message and an exit status."""

    def invoke(self, ctx: Any) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more as it exits, and would complain then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(CLOSED_PIPE) from None
        except PackError as error:
            from occlib.render.diagnostics import diagnostics_text

            message = diagnostics_text(error.diagnostics)
        except (OcclibError, OSError) as error:
            message = f"error: {printable(str(error))}"
        print(message, file=sys.stderr)
        raise typer.Exit(WRONG_CALL)


app = typer.Typer(
    name="occlib",
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"occlib {version('occlib')}")
        raise typer.Exit


@app.callback()
def _occlib(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find the emotion that a text implies, with rules that can be read and edited."""


app.command()(explain)
app.command()(label)
app.command()(report)
app.command("eval")(eval_)
app.command()(train)
app.command()(data)
app.command()(init)
app.command()(check)
app.command("test")(run_tests)
app.command()(diff)
app.command()(stats)
app.command()(graph)
app.command()(serve)
app.add_typer(paper, name="paper")


def main() -> None:
    """Run the command line."""
    # Reading a pack makes many objects and no garbage: the default spends a fifth of it looking.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # Nor need Python look through them as it exits.
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a character should not cost the user the result.
        sys.stdout.reconfigure(errors="backslashreplace")
    app()
