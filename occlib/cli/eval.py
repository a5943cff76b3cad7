"""`occlib eval`: score a pack or a baseline on labelled texts."""

from typing import Annotated

import typer

from occlib.cli.corpus_options import CorpusArgument, choose_scheme, read_corpus
from occlib.cli.input_options import Encoding, GoldColumn, HeaderRow, Sheet, TextColumn
from occlib.cli.options import DEFAULT_PACK, Format, FormatOption, LabelsOption, RulesOption
from occlib.errors import InputError
from occlib.files.table import Hints


def eval_(
    source: CorpusArgument,
    split: Annotated[
        str | None,
        typer.Option(
            "--split",
            metavar="SPLIT",
            help="dev, test, all, or a value of a file's `split` column. "
            "Without it, a corpus gives its dev rows and a file all of its rows.",
        ),
    ] = None,
    implicit: Annotated[
        bool, typer.Option("--implicit", help="Score only the texts that name no emotion.")
    ] = False,
    rules: RulesOption = DEFAULT_PACK,
    labels: LabelsOption = None,
    system: Annotated[
        str | None,
        typer.Option(
            "--system",
            metavar="NAME",
            help="Score a baseline (svm, naive-bayes, das-svm, nrc, wordnet-affect) "
            "or a model from `occlib train`, in place of the pack.",
        ),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(
            "--against", metavar="SYSTEM", help="Compare with a baseline, a model or another pack."
        ),
    ] = None,
    errors: Annotated[
        bool, typer.Option("--errors", help="List the wrong texts, but none of a test split.")
    ] = False,
    appraisals: Annotated[
        bool,
        typer.Option(
            "--appraisals", help="Compare intensity and variables with the writers' own ratings."
        ),
    ] = False,
    format_: FormatOption = Format.TEXT,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Score a pack or a baseline on a corpus or a labelled file."""
    from occlib.analyzer import Analyzer, load
    from occlib.evaluation.evaluate import evaluate
    from occlib.evaluation.report_json import evaluation_json
    from occlib.evaluation.report_text import evaluation_text
    from occlib.evaluation.selection import select
    from occlib.evaluation.systems import open_system

    corpus = read_corpus(source, gold_column, Hints(text_column, sheet, encoding, header_row))
    ours = load(rules) if system is None else open_system(system)
    theirs = None if against is None else open_system(against)
    pack = next((each for each in (ours, theirs) if isinstance(each, Analyzer)), None)
    selection = select(corpus, split, implicit, choose_scheme(corpus, labels, rules, pack))
    if errors and all(sample.is_test for sample in selection.samples):
        raise InputError(
            "--errors never lists a test split, since rules mended on it would spoil its score: "
            "read the errors of the dev split"
        )
    render = evaluation_json if format_ is Format.JSON else evaluation_text
    print(render(evaluate(ours, selection, theirs, appraisals), errors))
