"""Put counts, lists and users' texts into a line of a message."""

from collections import Counter
from collections.abc import Iterable
from typing import Any


def listed(words: Iterable[str], most: int) -> str:
    """Return the first few words, and the number of the rest."""
    words = list(words)
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def one_line(text: str, most: int | None = None) -> str:
    """Return `text` with single spaces, and cut to `most` characters."""
    text = " ".join(text.split())
    return text if most is None or len(text) <= most else f"{text[: most - 1]}…"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return `1 row` or `1,200 rows`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def tallied(counts: Counter[Any]) -> str:
    """Return `joy 1,200, fear 3`, the commonest first."""
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())
