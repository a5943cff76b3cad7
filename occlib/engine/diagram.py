"""A table's rows as a reduced decision diagram."""

from collections.abc import Mapping
from typing import Any

from occlib.engine.regions import Value
from occlib.engine.sieve import Sieve

MAX_EDGES = 100_000
NO_ROW = -1

Node = int | tuple[str, dict[Value, Any]]
"""A leaf is a row's number. A branch is a variable, with the node for each of its values."""


class Diagram:
    """Finds the first row that matches, in at most one step for each input.

    Rows that overlap at random can need millions of nodes. Past `MAX_EDGES` the diagram is left
    unbuilt (`root` is None), and the rows are sifted input by input instead.
    """

    def __init__(self, sieve: Sieve) -> None:
        self._sieve = sieve
        self.root: Node | None
        try:
            self.root = _Builder(sieve).node(0, sieve.everything)
        except OverflowError:
            self.root = None

    def first(self, values: Mapping[str, Value]) -> int:
        """Return the number of the first row that matches, or `NO_ROW`."""
        node: Any = self.root
        if node is None:
            rows = self._sieve.holding(values)
            return (rows & -rows).bit_length() - 1
        while type(node) is tuple:
            node = node[1][values.get(node[0])]
        return node  # type: ignore[no-any-return]


class _Builder:
    def __init__(self, sieve: Sieve) -> None:
        self.columns = list(sieve.columns.items())
        self.settled = [sieve.everything]  # By depth: the rows that test no input from there on.
        for _, column in reversed(self.columns):
            untested = self.settled[0]
            for rows in column.values():
                untested &= rows
            self.settled.insert(0, untested)
        self.built: dict[tuple[int, int], Node] = {}
        self.unique: dict[tuple[int, ...], Node] = {}
        self.leaves: dict[int, Node] = {}  # One object a leaf, since nodes are told apart by id.
        self.edges = 0

    def node(self, depth: int, rows: int) -> Node:
        """Return the diagram for the rows that the inputs before `depth` have left."""
        if sure := rows & self.settled[depth]:
            rows &= sure ^ (sure - 1)  # No row after one that is sure to match can be the first.
        if not rows or rows == sure & -sure:
            return self.leaves.setdefault(rows, rows.bit_length() - 1)
        if (known := self.built.get((depth, rows))) is not None:
            return known
        name, column = self.columns[depth]
        self.edges += len(column)
        if self.edges > MAX_EDGES:
            raise OverflowError
        children = [self.node(depth + 1, rows & admitted) for admitted in column.values()]
        node = children[0]
        if any(child is not node for child in children):
            branch = name, dict(zip(column, children, strict=True))
            node = self.unique.setdefault((depth, *map(id, children)), branch)
        self.built[depth, rows] = node
        return node
