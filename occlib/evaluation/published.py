"""Read the labelled corpora by name, in their publishers' formats."""

import re
import tarfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from occlib import resources
from occlib.errors import InputError, suggest
from occlib.evaluation.corpus import DEV, TEST, Corpus, Ratings, Sample
from occlib.evaluation.isear import read_survey
from occlib.files.reader import open_table
from occlib.render.wording import one_line
from occlib.result import NEUTRAL

_SEMEVAL_EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
_HEADLINE = re.compile(r'<instance id="(\d+)">(.*?)</instance>')

_ALM_LABELS = {"2": "anger", "3": "fear", "4": "joy", "6": "sadness", "7": "surprise"}
_ALM_SPLITS = {"Potter": DEV, "Grimms": TEST, "HCAndersen": TEST}

_ENVENT_SPLITS = {"train": DEV, "val": DEV, "test": TEST}
_ENVENT_LEFT_OUT = ("boredom", "trust")
_ENVENT_ACTORS = {
    "self_responsblt": "self",
    "other_responsblt": "other",
    "chance_responsblt": "impersonal",
}
_ENVENT_RATINGS = ("intensity", "pleasantness", "unpleasantness", *_ENVENT_ACTORS)
_ENVENT_HIGH = 4


def read_published(name: str) -> Corpus:
    """Return one of `CORPORA` from the data folder."""
    if name not in CORPORA:
        raise InputError(f"there is no corpus `{name}`: {suggest(name, CORPORA)}")
    folder = resources.find(name)
    try:
        samples = list(CORPORA[name](folder))
    except (ValueError, KeyError, EOFError, tarfile.TarError, zlib.error) as error:
        raise InputError(
            f"the files in {folder} are not in the publisher's format: "
            "`occlib data` tells which of them differ"
        ) from error
    return Corpus(name, samples, resources.resource(name).labels)


def _read_semeval(folder: Path) -> Iterator[Sample]:
    for part, split in (("trial", DEV), ("test", TEST)):
        stem = folder / f"AffectiveText.{part}" / f"affectivetext_{part}"
        # Not an XML parser: the test file has a bare ampersand.
        headlines = dict(_HEADLINE.findall(stem.with_suffix(".xml").read_text(encoding="utf-8")))
        lines = stem.with_suffix(".emotions.gold").read_text(encoding="utf-8").splitlines()
        for number, *numbers in filter(None, map(str.split, lines)):
            scores = dict(zip(_SEMEVAL_EMOTIONS, map(int, numbers), strict=True))
            gold = max(scores, key=scores.__getitem__)
            yield Sample(number, one_line(headlines[number]), gold, split)


def _read_alm(folder: Path) -> Iterator[Sample]:
    for author, split in _ALM_SPLITS.items():
        with tarfile.open(folder / f"{author}.tar.gz") as archive:
            tales = {
                PurePosixPath(member.name).stem: file.read().decode("latin-1")
                for member in archive
                if member.name.endswith(".agree") and (file := archive.extractfile(member))
            }
        for tale, lines in sorted(tales.items()):
            for line in filter(str.strip, lines.split("\n")):
                number, code, sentence = line.split("@", 2)
                yield Sample(
                    f"{author}/{tale}/{number}", one_line(sentence), _ALM_LABELS[code], split
                )


def _read_envent(folder: Path) -> Iterator[Sample]:
    for part, split in _ENVENT_SPLITS.items():
        with open_table(folder / f"{part}.tsv", text_column="hidden_emo_text") as table:
            key, emotion = table.column("text_id"), table.column("emotion")
            rated = {name: table.column(name) for name in _ENVENT_RATINGS}
            for row in table:
                if (gold := row.cell(emotion)) not in _ENVENT_LEFT_OUT:
                    yield Sample(
                        row.cell(key),
                        one_line(row.text),
                        NEUTRAL if gold == "no-emotion" else gold,
                        split,
                        ratings=envent_ratings({n: int(row.cell(at)) for n, at in rated.items()}),
                    )


def envent_ratings(rating: Mapping[str, int]) -> Ratings:
    """Turn crowd-enVENT's scales of 1 to 5 into values. Where two scales tie, there is none."""
    pleasant, unpleasant = rating["pleasantness"], rating["unpleasantness"]
    if max(pleasant, unpleasant) < _ENVENT_HIGH:
        desirability: str | None = "indifferent"
    else:
        desirability = _sole_highest({"desirable": pleasant, "undesirable": unpleasant})
    actor = _sole_highest({actor: rating[scale] for scale, actor in _ENVENT_ACTORS.items()})
    return Ratings(rating["intensity"], desirability, actor)


def _sole_highest(ratings: Mapping[str, int]) -> str | None:
    highest = [value for value, rating in ratings.items() if rating == max(ratings.values())]
    return highest[0] if len(highest) == 1 else None


CORPORA: Mapping[str, Callable[[Path], Iterable[Sample]]] = {
    "alm": _read_alm,
    "envent": _read_envent,
    "isear": lambda _: read_survey().samples(),
    "semeval": _read_semeval,
}
