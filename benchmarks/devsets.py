"""The labelled texts that the default pack may be tuned on. No test row is ever returned."""

import csv
import json
import os
import tarfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_ALM_LABELS = {"A": "anger", "D": "anger", "F": "fear", "H": "joy", "S": "sadness", "Sa": "sadness"}


@dataclass(frozen=True)
class Sample:
    """A labelled dev text."""

    id: str
    text: str
    gold: str
    implicit: bool

    @property
    def held_out(self) -> bool:
        """One text in five is never read, and shows how well tuning carries over."""
        return zlib.crc32(self.id.encode()) % 5 == 0


def yardstick(name: str) -> list[Sample]:
    """Return the dev rows of `yardsticks/NAME.csv`."""
    with (_data() / "yardsticks" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return [
            Sample(row["id"], row["text"], row["gold"], row["implicit"].lower() in ("1", "true"))
            for row in csv.DictReader(file)
            if row["split"] == "dev"
        ]


def own(name: str, folder: str = "tuning") -> list[Sample]:
    """Return the model-written texts of `corpora/FOLDER/NAME*.jsonl`, with their first label."""
    root = Path(__file__).parents[1] / "corpora" / folder
    return [
        Sample(case["text"], case["text"], case["accept"][0], implicit=True)
        for file in sorted(root.glob(f"{name}*.jsonl"))
        for case in map(json.loads, file.read_text(encoding="utf-8").splitlines())
    ]


def tales() -> list[Sample]:
    """Return the sentences of Alm's archives outside `agree-sent` whose labels lean one way."""
    return [
        sample
        for archive in sorted((_data() / "corpora" / "alm").glob("*.tar.gz"))
        for sample in _leaning_sentences(archive)
    ]


def _leaning_sentences(path: Path) -> Iterator[Sample]:
    with tarfile.open(path) as archive:
        files = {
            tuple(member.name.split(".")[0].split("/")[-2:]): file.read().decode("latin-1")
            for member in archive
            if (file := archive.extractfile(member))
        }
    agreed = [
        (tale, *line.split("@", 2))
        for (folder, tale), text in files.items()
        if folder == "agree-sent"
        for line in text.splitlines()
    ]
    reserved = {(tale, number) for tale, number, *_ in agreed}
    reserved_texts = {_letters(sentence[-1]) for sentence in agreed}
    for (folder, tale), text in sorted(files.items()):
        for line in text.splitlines() if folder == "emmood" else ():
            numbers, emotions, moods, sentence = line.split("\t", 3)
            number = numbers.split(":")[0]
            if (tale, number) in reserved or _letters(sentence) in reserved_texts:
                continue
            codes = f"{emotions}:{moods}".split(":")
            votes = Counter(_ALM_LABELS[code] for code in codes if code in _ALM_LABELS)
            if len(votes) == 1 and votes.total() >= 3:
                yield Sample(f"{tale}/{number}", sentence, next(iter(votes)), implicit=True)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


def _data() -> Path:
    return Path(os.environ["OCCLIB_DATA"])
