"""`occlib label`: add an emotion and its reasons to every row of a file."""

from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from occlib.cli.input_options import Encoding, HeaderRow, Sheet, TextColumn
from occlib.cli.long_job import exit_on_signals, progress, same_file
from occlib.cli.options import DEFAULT_PACK, LabelsOption, RulesOption
from occlib.cli.output import print_notes, say
from occlib.errors import InputError
from occlib.files.formats import STANDARD_STREAM, Format
from occlib.render.wording import counted, tallied

if TYPE_CHECKING:
    from occlib.cli.label_system import BaselineLabeller
    from occlib.files.labelling import Labeller

_MOST_JOBS = 256


class Unit(StrEnum):
    """What gets a row of output."""

    TEXT = "text"
    SENTENCE = "sentence"


class Printed(StrEnum):
    """The formats for standard output. `json` is another name for `jsonl`."""

    CSV = "csv"
    TSV = "tsv"
    JSONL = "jsonl"
    JSON = "json"


def label(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="CSV, TSV, XLSX, JSON Lines, Parquet, CoNLL-U or a text a line. "
            "- is standard input.",
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT",
            readable=False,
            help="A .csv, .tsv, .xlsx, .jsonl or .parquet file. Without it, the rows are printed.",
        ),
    ] = None,
    printed: Annotated[
        Printed | None,
        typer.Option("--format", case_sensitive=False, help="How to print the rows."),
    ] = None,
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    system: Annotated[
        str | None,
        typer.Option(
            "--system",
            metavar="NAME",
            help="Label with a baseline or a model from `occlib train`, in place of the pack.",
        ),
    ] = None,
    per: Annotated[
        Unit, typer.Option(case_sensitive=False, help="Give a row for each text or each sentence.")
    ] = Unit.TEXT,
    trace: Annotated[
        bool, typer.Option("--trace", help="Add each label's whole trace (JSON Lines only).")
    ] = False,
    jobs: Annotated[
        int,
        typer.Option(
            "--jobs", "-j", metavar="N", min=1, max=_MOST_JOBS, help="The number of processes."
        ),
    ] = 1,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Add an emotion, and the reasons for it, to every row of a file."""
    from occlib.files.columns import beside
    from occlib.files.labelling import Tally, label_rows
    from occlib.files.reader import open_table
    from occlib.files.table import Output
    from occlib.files.writer import TEXT_FORMATS, print_rows, write_file

    out = None if str(out) == STANDARD_STREAM else out
    kind = _stated_format(out, printed, trace)
    tally = Tally()
    with exit_on_signals(), open_table(file, text_column, sheet, encoding, header_row) as table:
        labeller = _labeller(system, rules, labels, per is Unit.SENTENCE, trace)
        print_notes(table)
        with (
            progress(table.size, printing=out is None) as advance,
            closing(label_rows(table, labeller, tally, jobs, advance)) as rows,
        ):
            added = beside(table.columns, labeller.columns)
            output = Output(table, added, rows, one_to_one=per is Unit.TEXT)
            if out is None:
                own = table.format if table.format in TEXT_FORMATS else Format.CSV
                print_rows(output, kind or own)
            else:
                write_file(output, out, same_file(file, out))
    sentences = f" ({counted(tally.labels.total(), 'sentence')})" if per is Unit.SENTENCE else ""
    where = f" in {out}" if out else ""
    summary = [f"Labelled {counted(tally.rows, 'row')}{sentences}{where}"]
    if tally.rows:
        summary += [
            f"labels    {tallied(tally.labels)}",
            f"statuses  {tallied(tally.statuses)}",
        ]
    if added.keys() != labeller.columns.keys():
        summary.append(f"the file has our columns already, so these start at `{next(iter(added))}`")
    say(*summary)


def _labeller(
    system: str | None, rules: str, labels: str | None, per_sentence: bool, trace: bool
) -> "Labeller | BaselineLabeller":
    from occlib.analyzer import load
    from occlib.files.labelling import Labeller

    if system is None:
        return Labeller(load(rules, labels), per_sentence, trace)
    from occlib.cli.label_system import system_labeller

    return system_labeller(system, rules, labels, per_sentence, trace)


def _stated_format(out: Path | None, printed: Printed | None, trace: bool) -> Format | None:
    from occlib.files.writer import output_format

    kind = Format.JSONL if printed is Printed.JSON else Format(printed) if printed else None
    if out is not None:
        if kind not in (None, output_format(out)):
            raise InputError(f"--format {printed} does not agree with the name {out}")
        kind = output_format(out)
    if trace and kind not in (None, Format.JSONL):
        raise InputError("--trace needs JSON Lines: give -o a name that ends in .jsonl")
    return Format.JSONL if trace else kind
