"""All of a graph's tables and rules in one sieve, so that an event is decided on one integer.

The first table has the highest bits, with its first row on top. Once the inputs have struck out
the rows that they contradict, the highest bit left is therefore the row that fires. Its value
strikes out more, and the table's own bits are dropped, which brings the next table to the top.
"""

from collections.abc import Iterable, Mapping, Sequence

from occlib.engine.appraisal import Step
from occlib.engine.model import Variable
from occlib.engine.regions import Region, Value
from occlib.engine.sieve import Sieve
from occlib.engine.table import Table


class Cascade:
    """Runs `tables` in order, then tells which `questions` hold: bit `n` is question `n`."""

    def __init__(
        self,
        variables: Mapping[str, Variable],
        tables: Iterable[Table],
        questions: Sequence[Region],
    ) -> None:
        regions = list(questions)
        steps: dict[int, Step] = {}
        spans: dict[str, range] = {}
        for table in reversed(list(tables)):
            # Two bits under the rows hold in any case: one for a skipped table, one for a gap.
            skipped = len(regions)
            regions += {}, {}, *(row.cells for row in reversed(table.rows))
            spans[table.name] = range(skipped, len(regions))
            for bit, row in enumerate((None, *reversed(table.rows)), skipped + 1):
                steps[bit] = Step(table.name, row)
        sieve = Sieve(regions, {name: each.domain for name, each in variables.items()})
        self.everything = sieve.everything
        self._columns = sieve.columns
        self._spans = spans
        # Both by the length in bits of the integer whose top bit is the step.
        self._steps = [steps.get(bit) for bit in range(-1, len(regions))]
        self._after = [0] * (len(questions) + 1)
        for name, span in spans.items():
            below = (1 << span.start) - 1
            left = {value: self._admitting(name, value) & below for value in variables[name].domain}
            rows = (steps[bit].row for bit in span[1:])
            self._after += below, *(left[row.value if row else None] for row in rows)

    def _admitting(self, name: str, value: Value) -> int:
        return self._columns[name][value] if name in self._columns else self.everything

    def given(self, values: Mapping[str, Value]) -> int:
        """Return the bits that some values leave. A table whose value is among them is skipped."""
        bits = self.everything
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
            bits &= after[top]
        return taken, bits
