"""Score a model on gold tokens: `python -m occlib.syntax.train.score TREEBANK`."""

from dataclasses import astuple, dataclass, fields
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from occlib.syntax.model import SHIPPED, Model
from occlib.syntax.parser import Parser
from occlib.syntax.train.styles import STYLES
from occlib.syntax.train.treebank import Tree, read_split, trees

Arc = tuple[int, int, int, str]
"""A sentence's number, a word's, its head's, and their relation."""


@dataclass(frozen=True, slots=True)
class Scores:
    """Percentages over all words, punctuation included.

    `las` is that of the CoNLL 2018 shared task, and `full_las` needs a relation's subtype to be
    right too. `subject` and `object` are the F1 of the words called `nsubj` (of any subtype) and
    `obj`, which can be compared with a parser that chooses heads by another scheme. The two `_arc`
    scores need the head to be right as well.
    """

    tags: float
    uas: float
    las: float
    full_las: float
    subject: float
    object: float
    subject_arc: float
    object_arc: float


def score(parser: Parser, gold: list[Tree]) -> Scores:
    """Parse the words of `gold`, and compare the trees."""
    documents = parser.parse_tokens([[word.form for word in tree] for tree in gold])
    right: set[Arc] = set()
    found: set[Arc] = set()
    tags = heads = 0
    for sentence, (tree, document) in enumerate(zip(gold, documents, strict=True)):
        for place, word in enumerate(tree):
            tags += word.tag == document.tags[place]
            heads += word.head == document.heads[place]
            right.add((sentence, place, word.head, word.relation))
            found.add((sentence, place, document.heads[place], document.relations[place]))
    counts = (
        tags,
        heads,
        len(_without_subtypes(right) & _without_subtypes(found)),
        len(right & found),
    )
    shares = (100 * count / len(right) for count in counts)
    roles = (_f1(right, found, name, parts) for parts in (2, 3) for name in ("nsubj", "obj"))
    return Scores(*shares, *roles)


def _f1(right: set[Arc], found: set[Arc], relation: str, parts: int) -> float:
    wanted, given = (
        {arc[:parts] for arc in _without_subtypes(arcs) if arc[3] == relation}
        for arcs in (right, found)
    )
    return 200 * len(wanted & given) / (len(wanted) + len(given) or 1)


def _without_subtypes(arcs: set[Arc]) -> set[Arc]:
    return {(*arc[:3], arc[3].partition(":")[0]) for arc in arcs}


def report(parser: Parser, gold: list[Tree]) -> None:
    """Print the scores on `gold`, as it is and rewritten in each style."""
    random = Random(0)
    versions = {"as written": gold} | {
        name: [copy for tree in gold if len(copy := rewrite(tree, random)) > 1]
        for name, rewrite in STYLES.items()
    }
    print(" " * 14 + "".join(f"{field.name:>12}" for field in fields(Scores)))
    for name, version in versions.items():
        print(f"{name:14}" + "".join(f"{value:12.1f}" for value in astuple(score(parser, version))))


def main(
    treebank: Annotated[Path, typer.Argument(help="The folder of the English Web Treebank.")],
    split: Annotated[str, typer.Option(help="dev or test.")] = "dev",
    model: Annotated[Path, typer.Option(help="The model to score.", exists=True)] = SHIPPED,
) -> None:
    """Score a model on a part of the treebank."""
    report(Parser(Model.read(model)), trees(read_split(treebank, split)))


if __name__ == "__main__":
    typer.run(main)
