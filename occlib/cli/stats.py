"""`occlib stats`: what fires on a file of texts, and which words the pack lacks."""

from occlib.cli.input_options import (
    Encoding,
    GoldColumn,
    HeaderRow,
    Sheet,
    TextColumn,
    TextsArgument,
)
from occlib.cli.options import (
    DEFAULT_PACK,
    Format,
    FormatOption,
    LabelsOption,
    RulesOption,
    TopOption,
)
from occlib.cli.output import print_json, print_notes
from occlib.files.table import Hints


def stats(
    file: TextsArgument,
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    top: TopOption = 15,
    format_: FormatOption = Format.TEXT,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Count the rules and entries that fire, and the unknown words."""
    from occlib.analyzer import load
    from occlib.authoring.stats import collect_stats
    from occlib.authoring.texts import open_texts
    from occlib.render.stats import stats_json, stats_text

    with open_texts(file, gold_column, Hints(text_column, sheet, encoding, header_row)) as texts:
        analyzer = load(rules)
        print_notes(texts)
        found = collect_stats(analyzer.with_labels(texts.scheme_for(analyzer, labels)), texts.items)
    if format_ is Format.JSON:
        print_json(stats_json(found))
    else:
        print(stats_text(found, top))
