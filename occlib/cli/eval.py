"""`occlib eval`: score a pack or a baseline on labelled texts."""

from typing import TYPE_CHECKING, Annotated

import typer

from occlib.cli.input_options import Encoding, HeaderRow, Sheet, TextColumn
from occlib.cli.options import DEFAULT_PACK, Format, FormatOption, LabelsOption, RulesOption
from occlib.errors import InputError
from occlib.files.table import Hints
from occlib.render.terminal import printable

if TYPE_CHECKING:
    from occlib.analyzer import Analyzer
    from occlib.engine.model import Scheme
    from occlib.evaluation.corpus import Corpus

CorpusArgument = Annotated[
    str,
    typer.Argument(
        metavar="CORPUS_OR_FILE", help="isear, semeval, alm, envent, or a table with gold labels."
    ),
]
GoldColumn = Annotated[
    str | None,
    typer.Option(
        "--gold-column",
        metavar="COLUMN",
        help="The column with the right labels, by name or by number from 1.",
    ),
]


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
    """Score a pack or a baseline on a corpus or on your own labelled file."""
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


def read_corpus(source: str, gold_column: str | None, hints: Hints) -> "Corpus":
    """Open the labelled texts, and print the reader's notes on standard error."""
    from occlib.evaluation.labelled import open_corpus

    corpus = open_corpus(source, gold_column, hints)
    for note in corpus.notes:
        typer.echo(printable(f"{corpus.name}: {note}"), err=True)
    return corpus


def choose_scheme(
    corpus: "Corpus", labels: str | None, rules: str, pack: "Analyzer | None" = None
) -> "Scheme | None":
    """Return the scheme that is asked for, or the corpus's own, or the pack's.

    With baselines alone on a user's file there is none, and every label in the file counts.
    """
    from occlib.analyzer import load

    if pack is None and labels is None and corpus.scheme is None:
        return None
    pack = pack or load(rules)
    if labels is None and corpus.scheme in pack.graph.schemes:
        labels = corpus.scheme
    return pack.with_labels(labels).scheme
