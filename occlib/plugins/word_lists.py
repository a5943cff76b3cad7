"""What the baselines that match word lists share, and the lists of WordNet-Affect."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

from occlib import resources
from occlib.result import NEUTRAL

_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_SYNSET_ID = re.compile(r"[a-z]#\w+")


def plain_words(text: str) -> list[str]:
    """Return the runs of letters and inner hyphens, in lower case."""
    return _WORD.findall(text.lower())


def affect_words() -> Mapping[str, Sequence[str]]:
    """Return the emotions of each word in WordNet-Affect's six lists."""
    return _read_lists(resources.find("wordnet-affect"))


@cache
def _read_lists(folder: Path) -> dict[str, list[str]]:
    emotions: dict[str, list[str]] = {}
    for name in resources.resource("wordnet-affect").files:
        words = (folder / name).read_text(encoding="latin-1").lower().split()
        for word in dict.fromkeys(words):
            if not _SYNSET_ID.fullmatch(word):
                emotions.setdefault(word, []).append(Path(name).stem)
    return emotions


def most_voted(votes: Counter[str], text: str) -> str:
    """Return the label with the most votes, or `neutral` if there are none.

    A tie is drawn by a hash of the text: it favours no label, and comes out the same each time.
    """
    if not votes:
        return NEUTRAL
    most = max(votes.values())
    tied = sorted(label for label, count in votes.items() if count == most)
    return tied[crc32(text.encode(errors="replace")) % len(tied)]
