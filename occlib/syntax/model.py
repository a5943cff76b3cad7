"""The trained model as a file, and what it knows of a word out of context."""

import re
import struct
from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np

from occlib.errors import InputError
from occlib.syntax import kernel
from occlib.syntax.kernel import Array

SHIPPED = Path(__file__).with_name("data") / "parser.npz"
FORMAT = 2
PASSES = ("tagger", "parser", "labeller")

FACTS = 5

_LOW_BITS = 19
_ROW = struct.Struct(f"={kernel.OWN}I")
_RUN = re.compile(r"(.)\1+")
_LETTERS = re.compile(r"[^\W\d_]+")
_DIGITS = re.compile(r"\d")


def word_key(word: str) -> int:
    """Return a hash of `word` that is the same in every process."""
    return crc32(word.encode(errors="replace"))


_PLAIN_SHAPE = word_key("a")


class Dictionary:
    """What tag lexicons say of words, for the many that a treebank lacks."""

    def __init__(self, keys: Array, facts: Array) -> None:
        self.keys = keys
        """(words,): the sorted results of `word_key`."""
        self.facts = facts
        """(words, FACTS): the columns `usual`, `kinds`, `sense`, `frames` and `verbal`."""
        self._keys, self._facts = keys.data, facts.tobytes()
        # Where the keys with the same top bits start, which spares a search most of its steps.
        self._buckets = np.searchsorted(keys, np.arange(0, 2**32 + 1, 2**_LOW_BITS)).tolist()

    def describe(self, form: str) -> bytes:
        """Return a word's own columns of the kernel's `tokens`."""
        word = form.lower()
        spelt = word.encode(errors="replace")
        key = crc32(spelt)
        bucket = key >> _LOW_BITS
        place = bisect_left(self._keys, key, self._buckets[bucket], self._buckets[bucket + 1])
        known = place < len(self._keys) and self._keys[place] == key
        shape = _PLAIN_SHAPE
        if not word.isalpha():
            shape = word_key(_RUN.sub(r"\1\1", _DIGITS.sub("0", _LETTERS.sub("a", word[:12]))))
        return _ROW.pack(
            _case(form, word),
            key,
            shape,
            spelt[0],
            crc32(spelt[:3]),
            spelt[-1],
            crc32(spelt[-2:]),
            crc32(spelt[-3:]),
            crc32(spelt[-4:]),
            *(self._facts[FACTS * place : FACTS * (place + 1)] if known else bytes(FACTS)),
            crc32(spelt[:5]),
        )

    def rows(self, described: list[bytes]) -> Array:
        """Return the results of `describe` as the kernel's `words`."""
        return np.ndarray((len(described), kernel.OWN), np.uint32, b"".join(described))


def _case(form: str, word: str) -> int:
    # "I" is a capital in any style of writing, so it says nothing of the style.
    if word == "i" or word == word.upper():
        return kernel.UNCASED
    if form == word:
        return kernel.LOWER
    return kernel.CAPITALS if len(form) > 1 and form.isupper() else kernel.CAPITALISED


@dataclass(frozen=True, slots=True)
class Model:
    """All that training produces. `templates` and `weights` have one array for each of `PASSES`."""

    notice: str
    tags: list[str]
    coarse: Array
    """The coarse part of speech of each tag."""
    relations: list[str]
    dictionary: Dictionary
    templates: tuple[Array, ...]
    weights: tuple[Array, ...]

    def save(self, path: Path) -> None:
        """Write the model as plain arrays, which can be read without running any code."""
        arrays: dict[str, Any] = {
            "format": FORMAT,
            "notice": self.notice,
            "tags": self.tags,
            "coarse": self.coarse,
            "relations": self.relations,
            # The steps between sorted keys are small, so they compress.
            "key_steps": np.diff(self.dictionary.keys, prepend=np.uint32(0)),
            "facts": self.dictionary.facts,
        }
        for name, templates, weights in zip(PASSES, self.templates, self.weights, strict=True):
            arrays |= {f"{name}_templates": templates, f"{name}_weights": weights}
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def read(cls, path: Path) -> "Model":
        """Read what `save` wrote."""
        with np.load(path) as arrays:
            if arrays["format"] != FORMAT:
                raise InputError(f"{path} is a model of format {arrays['format']}, not {FORMAT}")
            return cls(
                str(arrays["notice"]),
                arrays["tags"].tolist(),
                arrays["coarse"],
                arrays["relations"].tolist(),
                Dictionary(np.cumsum(arrays["key_steps"], dtype=np.uint32), arrays["facts"]),
                tuple(arrays[f"{name}_templates"] for name in PASSES),
                tuple(arrays[f"{name}_weights"] for name in PASSES),
            )
