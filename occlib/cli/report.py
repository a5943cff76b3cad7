"""`occlib report`: a page about a file of texts, to read or to send."""

from pathlib import Path
from typing import Annotated

import typer

from occlib.cli.input_options import (
    Encoding,
    GoldColumn,
    HeaderRow,
    Sheet,
    TextColumn,
    TextsArgument,
)
from occlib.cli.long_job import exit_on_signals, progress, same_file
from occlib.cli.options import DEFAULT_PACK, LabelsOption, RulesOption
from occlib.cli.output import print_notes, say
from occlib.errors import InputError
from occlib.files.table import Hints
from occlib.render.wording import counted

_MOST_ROWS = 100_000


def report(
    file: TextsArgument,
    out: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="OUT", readable=False, help="The .html file."),
    ],
    by: Annotated[
        str | None,
        typer.Option("--by", metavar="COLUMN", help="Show the spread for each value of a column."),
    ] = None,
    rows: Annotated[
        int,
        typer.Option(
            "--rows",
            metavar="N",
            min=0,
            max=_MOST_ROWS,
            help="List at most this many texts, drawn at random. All are counted.",
        ),
    ] = 10_000,
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Write one HTML page of a file's emotions and traces."""
    from occlib.analyzer import load
    from occlib.authoring.texts import open_texts
    from occlib.files.destination import replacing
    from occlib.pages.report import report_html
    from occlib.pages.survey import Survey
    from occlib.render.lines import left_out_text

    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"a report is a web page: give -o a name that ends in .html, not {out}")
    if same_file(Path(file), out):
        raise InputError(f"the report would replace its own texts: give -o another name than {out}")
    hints = Hints(text_column, sheet, encoding, header_row)
    with exit_on_signals(), open_texts(file, gold_column, hints, by) as texts:
        analyzer = load(rules)
        print_notes(texts)
        survey = Survey(analyzer.with_labels(texts.scheme_for(analyzer, labels)), rows)
        with replacing(out) as page, progress(None, printing=False) as advance:
            survey.read(texts.items, advance)
            page.write(report_html(survey, Path(texts.name).name, texts.grouped_by).encode())
    stats = survey.stats
    summary = [f"Wrote {out}: {counted(stats.texts, 'text')}"]
    if (listed := min(rows, survey.listable)) < stats.texts:
        summary.append(f"all are counted, and {listed:,} listed")
    if stats.left_out:
        summary.append(f"not judged: {left_out_text(stats.left_out, survey.analyzer.scheme.name)}")
    say(*summary)
