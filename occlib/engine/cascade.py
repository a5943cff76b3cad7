"""All of a graph's tables and rules in one sieve, so that an event is decided on one integer.

The first table has the highest bits, with its first row on top. Once the inputs have struck out
the rows that they contradict, the highest bit left is therefore the row that fires. Its value
strikes out more, and the table's own bits are dropped, which brings the next table to the top.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from occlib.engine.appraisal import Step
from occlib.engine.model import Variable
from occlib.engine.regions import Region, Value
from occlib.engine.sieve import Sieve
from occlib.engine.table import Table

_REMEMBERED_MASKS = 2048


class Cascade:
    """Runs `tables` in order, then tells which `questions` hold.

    The questions come in groups, and take the lowest bits in the order given. A mask is as long as
    the whole pack, so none is made before it is needed.
    """

    def __init__(
        self,
        variables: Mapping[str, Variable],
        tables: Iterable[Table],
        questions: Iterable[Sequence[Region]],
    ) -> None:
        self._variables = variables
        self._size = 0
        self._testing: defaultdict[str, list[tuple[int, Sieve]]] = defaultdict(list)
        """For each variable, the groups of regions that test it, with the first bit of each."""
        for group in questions:
            self._add(group)
        self._spans: dict[str, range] = {}
        # This and `_after` go by the length in bits of the integer whose top bit is the step.
        self._steps: list[Step | None] = [None] * (self._size + 1)
        for table in reversed(list(tables)):
            rows = table.rows[::-1]
            # Two bits under the rows hold in any case: one for a skipped table, one for a gap.
            self._spans[table.name] = self._add([{}, {}, *(row.cells for row in rows)])
            self._steps += None, *(Step(table.name, row) for row in (None, *rows))
        self._after = [0] * len(self._steps)
        self._everything = (1 << self._size) - 1
        self._admitting = lru_cache(_REMEMBERED_MASKS)(self._mask)

    def _add(self, regions: Sequence[Region]) -> range:
        """Give some regions the next bits, and return those."""
        domains = {name: self._variables[name].domain for name in set[str]().union(*regions)}
        sieve, first = Sieve(regions, domains), self._size
        for name in sieve.columns:
            self._testing[name].append((first, sieve))
        self._size += len(regions)
        return range(first, self._size)

    def _mask(self, name: str, value: Value) -> int:
        bits = self._everything
        for first, sieve in self._testing.get(name, ()):
            bits ^= (sieve.everything ^ sieve.columns[name][value]) << first
        return bits

    def _left_after(self, top: int) -> int:
        """Return the bits beneath a step's table that its value leaves."""
        if step := self._steps[top]:
            beneath = (1 << self._spans[step.table].start) - 1
            left = beneath & self._admitting(step.table, step.row.value if step.row else None)
        else:
            left = (1 << top - 1) - 1
        self._after[top] = left
        return left

    def given(self, values: Mapping[str, Value]) -> int:
        """Return the bits that some values leave. A table whose value is among them is skipped."""
        bits = self._everything
        for name, value in values.items():
            bits &= self._admitting(name, value)
            if span := self._spans.get(name):
                bits &= ~((1 << span.stop) - (2 << span.start))
        return bits

    def lacking(self, names: Iterable[str]) -> int:
        """Return the bits that are left when nothing is given for some variables."""
        return self.given({name: None for name in names if name not in self._spans})

    def run(self, bits: int) -> tuple[list[Step | None], int]:
        """Return each table's step, or None if it is skipped, and the questions that hold.

        `bits` is what `given` and `lacking` have left, between them covering every variable.
        """
        steps, after, taken = self._steps, self._after, []
        for _ in self._spans:
            top = bits.bit_length()
            taken.append(steps[top])
            bits &= after[top] or self._left_after(top)
        return taken, bits
