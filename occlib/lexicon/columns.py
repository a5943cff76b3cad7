"""Pickle many frozen dataclasses as columns, which load several times as fast as the objects."""

from collections import deque
from collections.abc import Sequence
from dataclasses import fields
from itertools import repeat
from operator import attrgetter
from typing import Any

from occlib.errors import Position
from occlib.lexicon.entries import Pattern


class Columns:
    """Objects of one dataclass with slots. Unpickled, this is the tuple of them."""

    def __init__(self, kind: type[Any], rows: Sequence[object]) -> None:
        self._kind, self._rows = kind, rows

    def __reduce__(self) -> tuple[object, ...]:
        columns: dict[str, object] = {}
        for field in fields(self._kind):
            column = list(map(attrgetter(field.name), self._rows))
            inner = next((kind for kind in (Position, Pattern) if field.type is kind), None)
            columns[field.name] = Columns(inner, column) if inner else column
        return _rows, (self._kind, len(self._rows), columns)


def _rows(kind: type[Any], size: int, columns: dict[str, Sequence[object]]) -> tuple[object, ...]:
    rows = tuple(map(object.__new__, repeat(kind, size)))
    for name, column in columns.items():
        deque(map(getattr(kind, name).__set__, rows, column), 0)
    return rows
