"""Train the tagger and parser: `python -m occlib.syntax.train TREEBANK`."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from occlib.syntax.model import SHIPPED
from occlib.syntax.train.dictionary import build_dictionary
from occlib.syntax.train.fit import Effort, fit
from occlib.syntax.train.styles import with_styles
from occlib.syntax.train.treebank import read_split, trees


def main(
    treebank: Annotated[Path, typer.Argument(help="The folder of the English Web Treebank.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The model to write.")] = SHIPPED,
) -> None:
    """Train a model on the treebank's train part."""
    sentences = with_styles(trees(read_split(treebank, "train")), Random(0))
    fit(sentences, build_dictionary(), Effort()).save(output)
    print(f"{output}: {output.stat().st_size / 1e6:.1f} MB, from {len(sentences):,} sentences")


if __name__ == "__main__":
    typer.run(main)
