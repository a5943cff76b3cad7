"""`occlib train`: fit a baseline to labelled texts, and save it."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from occlib.cli.corpus_options import CorpusArgument, choose_scheme, read_corpus
from occlib.cli.input_options import Encoding, GoldColumn, HeaderRow, Sheet, TextColumn
from occlib.cli.long_job import same_file
from occlib.cli.options import DEFAULT_PACK, RulesOption
from occlib.cli.output import say
from occlib.errors import InputError
from occlib.files.table import Hints
from occlib.render.wording import tallied


def train(
    source: CorpusArgument,
    out: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The .json file to write.")
    ],
    system: Annotated[
        str,
        typer.Option(
            "--system", metavar="NAME", help="svm, naive-bayes, das-svm or an installed learner."
        ),
    ] = "svm",
    split: Annotated[
        str | None,
        typer.Option(
            "--split",
            metavar="SPLIT",
            help="The rows to learn from, or `all`. Without it, all but those of a test split.",
        ),
    ] = None,
    labels: Annotated[
        str | None,
        typer.Option("--labels", metavar="SCHEME", help="Learn only the labels of this scheme."),
    ] = None,
    rules: RulesOption = DEFAULT_PACK,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Train a baseline on labelled texts. `label` and `eval` take it as `--system MODEL`."""
    from occlib.evaluation.corpus import ALL
    from occlib.evaluation.folds import trained
    from occlib.evaluation.report_text import left_out_text
    from occlib.evaluation.selection import select
    from occlib.plugins.base import Learner, is_readable
    from occlib.plugins.model_file import SUFFIX, is_model_name, save_model
    from occlib.plugins.registry import find_baseline

    if not is_model_name(str(out)):
        raise InputError(f"cannot write {out}: a model's name must end in {SUFFIX}")
    if same_file(Path(source), out):
        raise InputError(f"the model would replace the texts in {out}: give -o another name")
    kind = find_baseline(name := system.lower())
    if not issubclass(kind, Learner):
        raise InputError(f"`{name}` needs no training: give it to --system as it is")
    corpus = read_corpus(source, gold_column, Hints(text_column, sheet, encoding, header_row))
    scheme = choose_scheme(corpus, labels, rules)
    selection = select(corpus, split or ALL, scheme=scheme)
    allowed = [sample for sample in selection.samples if split or not sample.is_test]
    if not allowed:
        raise InputError(f"{corpus.name} has only test rows: --split all trains on them even so")
    samples = [sample for sample in allowed if is_readable(sample.text)]
    counts = Counter(sample.gold for sample in samples)
    learner = kind(sorted(counts), scheme.label_of if scheme else None)
    save_model(name, trained(learner, samples), out)
    reserved, unread = len(selection.samples) - len(allowed), len(allowed) - len(samples)
    say(
        f"Trained {name} on {len(samples):,} texts, and saved it in {out}",
        tallied(counts),
        f"{reserved:,} left out, in the test split" if reserved else "",
        f"{unread:,} left out, blank or too long" if unread else "",
        left_out_text(selection),
    )
