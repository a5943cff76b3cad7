"""Write the inputs into the current folder. No text is from a test split, or there twice."""

import csv
import os
import sys
from collections.abc import Iterable
from itertools import islice, product
from pathlib import Path
from random import Random

import occlib
from benchmarks import devsets
from occlib.syntax.train.treebank import read_split

ROWS = 100_000
_LONG_DOCUMENT = 2_000  # Characters.
_DOCUMENTS = 100
_SHORT_TEXT = 50_000


def _write_table(name: str, rows: Iterable[Iterable[str]]) -> None:
    with Path(f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def _write_texts(name: str, texts: Iterable[str]) -> None:
    _write_table(name, ([text] for text in ("text", *texts)))


def _distinct(texts: Iterable[str]) -> list[str]:
    kept = list(dict.fromkeys(texts))
    Random(0).shuffle(kept)
    return kept


def _comments(path: Path) -> list[str]:
    return _distinct(line.split("\t")[0] for line in path.read_text("utf-8").splitlines())


def _write_larger_pack() -> None:
    """Write a pack with ten times the default one's entries. The new words are made up."""
    lexicon = occlib.load().lexicon
    syllables = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
    words = ("zq" + "".join(parts) for parts in product(syllables, repeat=4))
    groups = [
        f"  - is: {entry.classes[0]}\n    {entry.pos}s: [{', '.join(islice(words, 90))}]\n"
        for entry in [entry for entry in lexicon.entries if entry.classes][::10]
    ]
    Path("larger/lexicon").mkdir(parents=True)
    Path("larger/pack.yaml").write_text("format: 1\nextends: occ\n")
    for first in range(0, len(groups), 100):
        text = "entries:\n" + "".join(groups[first : first + 100])
        Path(f"larger/lexicon/{first}.yaml").write_text(text)


def main(scale: float) -> None:
    """Write every input, at `scale` times its full size."""
    data = Path(os.environ["OCCLIB_DATA"])
    comments = _comments(data / "corpora/goemotions/train.tsv")
    spare = _comments(data / "corpora/goemotions/dev.tsv")
    headlines = _distinct(
        s.text for s in (*devsets.yardstick("semeval"), *devsets.own("headlines"))
    )
    gold = {sample.text: sample.gold for sample in devsets.yardstick("isear")}
    answers = _distinct(gold)
    events = [sample.text for sample in devsets.yardstick("envent")]
    documents = _distinct(document.text for document in read_split(data / "treebank", "train"))
    long = [text for text in documents if len(text) >= _LONG_DOCUMENT][:_DOCUMENTS]
    # There are too few texts for the large file, so the rest of its rows join two comments.
    pairs = (f"{one} {other}" for one, other in zip(comments, spare * 9, strict=False))
    mixed = (f"{one} {other}" for one, other in zip(events * 9, comments[::-1], strict=False))
    rows = _distinct(islice(dict.fromkeys([*comments, *answers, *events, *pairs, *mixed]), ROWS))
    sets = {"headlines": headlines, "answers": answers, "documents": long, "rows": rows}
    for name, texts in (sets | {"tenth": rows[: len(rows) // 10]}).items():
        _write_texts(name, texts[: round(len(texts) * scale)])
    graded = answers[: round(len(answers) * scale)]
    _write_table("graded", [("text", "gold"), *((text, gold[text]) for text in graded)])
    endless, size = " ".join(documents), round(_SHORT_TEXT * scale)
    _write_texts("text", [endless[: 10 * size]])
    _write_texts("pieces", (endless[at : at + size] for at in range(0, 10 * size, size)))
    _write_texts("warm-up", spare[:50])
    _write_larger_pack()


if __name__ == "__main__":
    main(float(sys.argv[1]))
