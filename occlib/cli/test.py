"""`occlib test`: run a pack's examples."""

from typing import Annotated

import typer

from occlib.cli.options import DEFAULT_PACK, Format, FormatOption, PackArgument
from occlib.cli.output import print_json


def run_tests(
    pack: PackArgument = DEFAULT_PACK,
    require_coverage: Annotated[
        bool,
        typer.Option(
            "--require-coverage",
            help="Fail if a row, rule or compound fires in no passing example.",
        ),
    ] = False,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict", help="Fail if a known failure now passes, or a parent's example now fails."
        ),
    ] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List known failures and all uncovered lines.")
    ] = False,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Run a pack's examples, and list the lines that none covers.

    Exits with 1 if an example fails, the pack has an error, or it has no examples.
    """
    from occlib.authoring.suite import run_suite
    from occlib.render.suite import suite_json, suite_text

    suite = run_suite(pack)
    passed = suite.passes(require_coverage, strict)
    if format_ is Format.JSON:
        print_json(suite_json(suite, passed))
    else:
        print(suite_text(suite, verbose))
    if not passed:
        raise typer.Exit(1)
