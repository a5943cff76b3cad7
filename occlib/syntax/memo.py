"""A cache of bounded size for work that is done once a word."""

from collections.abc import Callable
from typing import TypeVar

MAX_ENTRIES = 50_000
MAX_KEY_LENGTH = 64

Value = TypeVar("Value")


class Memo(dict[str, Value]):
    """`memo[word]` is `compute(word)`.

    Unlike `lru_cache`, it does not keep long keys, so its memory is bounded on any input.
    """

    def __init__(self, compute: Callable[[str], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> Value:
        value = self._compute(key)
        if len(key) <= MAX_KEY_LENGTH:
            if len(self) >= MAX_ENTRIES:
                self.clear()
            self[key] = value
        return value
