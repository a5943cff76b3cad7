"""What `eval` and `train` share: the labelled texts, and the scheme that they are read in."""

from typing import TYPE_CHECKING, Annotated

import typer

from occlib.cli.output import print_notes
from occlib.files.table import Hints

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


def read_corpus(source: str, gold_column: str | None, hints: Hints) -> "Corpus":
    """Open the labelled texts, and print the reader's notes on standard error."""
    from occlib.evaluation.labelled import open_corpus

    corpus = open_corpus(source, gold_column, hints)
    print_notes(corpus)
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
