"""`occlib stats`: what fires on a file of texts, and which words the pack lacks."""

import json
from typing import Annotated

import typer

from occlib.cli.eval import GoldColumn
from occlib.cli.input_options import Encoding, HeaderRow, Sheet, TextColumn, print_notes
from occlib.cli.options import (
    DEFAULT_PACK,
    Format,
    FormatOption,
    LabelsOption,
    RulesOption,
    TopOption,
)
from occlib.files.table import Hints


def stats(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A file of texts, a corpus, or - for standard input."),
    ],
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    top: TopOption = 15,
    output_format: FormatOption = Format.TEXT,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Count how often each rule and entry fires, and list the commonest unknown words."""
    from occlib.analyzer import load
    from occlib.authoring.stats import collect_stats
    from occlib.authoring.texts import open_texts
    from occlib.render.stats import stats_json, stats_text

    with open_texts(file, gold_column, Hints(text_column, sheet, encoding, header_row)) as texts:
        analyzer = load(rules)
        print_notes(texts)
        found = collect_stats(analyzer.with_labels(texts.scheme_for(analyzer, labels)), texts.items)
    if output_format is Format.JSON:
        print(json.dumps(stats_json(found), indent=2))
    else:
        print(stats_text(found, top))
