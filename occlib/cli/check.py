"""`occlib check`: everything that is wrong or doubtful in a pack."""

from enum import StrEnum
from typing import Annotated

import typer

from occlib.cli.options import DEFAULT_PACK, PackArgument


class CheckFormat(StrEnum):
    """`github` is the annotations that GitHub Actions shows beside a change."""

    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def check(
    pack: PackArgument = DEFAULT_PACK,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format_: Annotated[
        CheckFormat,
        typer.Option("--format", case_sensitive=False, help="How to print the findings."),
    ] = CheckFormat.TEXT,
) -> None:
    """Find the errors, gaps and dead rules in a pack.

    Exits with 1 if there is an error, or with --strict any finding.
    """
    from occlib import lint
    from occlib.render import diagnostics

    findings = lint.check(pack)
    render = {
        CheckFormat.TEXT: diagnostics.diagnostics_text,
        CheckFormat.JSON: diagnostics.diagnostics_json,
        CheckFormat.GITHUB: diagnostics.diagnostics_github,
    }
    if report := render[format_](findings):
        print(report)
    if any(strict or finding.severity == "error" for finding in findings):
        raise typer.Exit(1)
