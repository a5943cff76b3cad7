"""A cache of bounded size for work that is done once a word."""

from collections.abc import Callable
from typing import TypeVar

MAX_ENTRIES = 30_000
MAX_ENTRIES_OF_TAG = 8_000
"""For a memo that is one of many, each for the words of one tag."""
MAX_KEY_LENGTH = 64

Value = TypeVar("Value")


class Memo(dict[str, Value]):
    """`memo[word]` is `compute(word)`.

    Unlike `lru_cache`, it does not keep long keys, so its memory is bounded on any input.
    """

    __slots__ = ("_compute", "_most")

    def __init__(self, compute: Callable[[str], Value], most: int = MAX_ENTRIES) -> None:
        self._compute = compute
        self._most = most

    def __missing__(self, key: str) -> Value:
        value = self._compute(key)
        if len(key) <= MAX_KEY_LENGTH:
            if len(self) >= self._most:
                self.clear()
            self[key] = value
        return value
