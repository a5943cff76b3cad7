"""`occlib paper udochukwu-he`: the corpora's sizes, and the three systems' scores."""

from typing import Annotated

import typer

from occlib.cli.options import DEFAULT_PACK, Format, FormatOption
from occlib.cli.output import say


def udochukwu_he(
    counts: Annotated[bool, typer.Option("--counts", help="Only Table 2: label no text.")] = False,
    no_occ: Annotated[
        bool, typer.Option("--no-occ", help="Leave out the comparison with the pack `occ`.")
    ] = False,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Udochukwu and He (2015). Tables 2 and 3, and the pack `occ` on the test rows."""
    from occlib.analyzer import load
    from occlib.evaluation.udochukwu_he.report import tables_json, tables_text
    from occlib.evaluation.udochukwu_he.rerun import read_datasets, score_datasets

    datasets, scored = read_datasets(), {}
    if not counts:
        tuned = None if no_occ else load(DEFAULT_PACK)
        scored = score_datasets(datasets, tuned, say)
    print((tables_json if format_ is Format.JSON else tables_text)(datasets, scored))
