"""Score a model on gold tokens: `python -m occlib.syntax.train.score TREEBANK`."""

from dataclasses import astuple, dataclass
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

    `las` needs a relation's subtype to be right too. `subject` and `object` are the F1 of the arcs
    `nsubj` (of any subtype) and `obj`.
    """

    tags: float
    uas: float
    las: float
    subject: float
    object: float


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
    shares = (100 * count / len(right) for count in (tags, heads, len(right & found)))
    return Scores(*shares, *(_f1(right, found, relation) for relation in ("nsubj", "obj")))


def _f1(right: set[Arc], found: set[Arc], relation: str) -> float:
    wanted, given = (
        {arc[:3] for arc in arcs if arc[3].partition(":")[0] == relation} for arcs in (right, found)
    )
    return 200 * len(wanted & given) / (len(wanted) + len(given))


def report(parser: Parser, gold: list[Tree]) -> None:
    """Print the scores on `gold`, as it is and rewritten in each style."""
    random = Random(0)
    versions = {"as written": gold} | {
        name: [copy for tree in gold if len(copy := rewrite(tree, random)) > 1]
        for name, rewrite in STYLES.items()
    }
    print(f"{'':14}{'tags':>8}{'UAS':>8}{'LAS':>8}{'subject':>8}{'object':>8}")
    for name, version in versions.items():
        print(f"{name:14}" + "".join(f"{value:8.1f}" for value in astuple(score(parser, version))))


def main(
    treebank: Annotated[Path, typer.Argument(help="The folder of the English Web Treebank.")],
    split: Annotated[str, typer.Option(help="dev or test.")] = "dev",
    model: Annotated[Path, typer.Option(help="The model to score.", exists=True)] = SHIPPED,
) -> None:
    """Score a model on a part of the treebank."""
    report(Parser(Model.read(model)), trees(read_split(treebank, split)))


if __name__ == "__main__":
    typer.run(main)
