"""From an event's inputs to its appraisal: rows, then rules and compounds, then the products."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import TYPE_CHECKING

from occlib.engine.appraisal import Appraisal, Conclusion, Drawn, Factor, Product, Step
from occlib.engine.cascade import Cascade
from occlib.engine.compounds import Felt, admit, compound_within
from occlib.engine.regions import Region
from occlib.engine.sieve import members

if TYPE_CHECKING:
    from occlib.engine.graph import Graph

_REMEMBERED = 4096


class Appraiser:
    """Whatever follows the tables depends on few answers, so it is worked out once for each set."""

    def __init__(self, graph: "Graph") -> None:
        self._graph = graph
        self._questions: list[Region] = []
        self._rules = {
            self._ask(region): Conclusion(rule.emotion, rule.weight, rule)
            for rule in graph.rules
            for region in rule.alternatives
        }
        self._values: dict[int, tuple[str, str]] = {}
        concluded = dict.fromkeys(conclude.variable for conclude in graph.concludes)
        self._concluding = (1 << len(self._rules)) - 1 | self._ask_values(concluded)
        self._supporting = self._ask_values(graph.support)
        self._intensifying = self._ask_values(graph.intensity)
        self._sources = [place for place, name in enumerate(graph.tables) if name in concluded]
        self._compounds = [compound for compound in graph.compounds if compound.link is None]
        self.cascade = Cascade(graph.variables, graph.tables.values(), self._questions)
        self._drawn = lru_cache(_REMEMBERED)(self._draw)
        self._product = lru_cache(_REMEMBERED)(self._multiply)

    def _ask(self, region: Region) -> int:
        self._questions.append(region)
        return len(self._questions) - 1

    def _ask_values(self, names: Iterable[str]) -> int:
        """Ask for the value of each variable, and return the bits of the answers."""
        asked = {
            self._ask({name: frozenset([value])}): (name, value)
            for name in names
            for value in self._graph.variables[name].values
        }
        self._values |= asked
        return sum(1 << bit for bit in asked)

    def appraise(self, given: Sequence[Mapping[str, str]], bits: int) -> Appraisal:
        """Decide an event whose inputs, `given` in parts, have left `bits` of the cascade."""
        steps, answers = self.cascade.run(bits)
        return Appraisal(
            given,
            steps,
            self._drawn(answers & self._concluding, *map(steps.__getitem__, self._sources)),
            self._product(answers & self._supporting),
            self._product(answers & self._intensifying),
        )

    def _draw(self, answers: int, *steps: Step | None) -> Drawn:
        holding = list(members(answers))
        drawn = [self._rules[bit] for bit in holding if bit in self._rules]
        values = dict(self._values[bit] for bit in holding if bit in self._values)
        rows = {step.table: step.row for step in steps if step}
        for conclude in self._graph.concludes:
            if emotion := values.get(conclude.variable):
                source = rows.get(conclude.variable) or conclude
                drawn.append(Conclusion(emotion, conclude.weight, source))
        felt: Felt = {}
        for conclusion in drawn:
            admit(felt, conclusion)
        if len(felt) > 1:
            drawn += compound_within(felt, self._compounds)
        return Drawn(tuple(felt.values()), tuple(drawn))

    def _multiply(self, answers: int) -> Product:
        levels = self._graph.levels
        values = map(self._values.__getitem__, members(answers))
        factors = tuple(Factor(name, level, levels[level]) for name, level in values)
        return Product(prod((factor.number for factor in factors), start=1.0), factors)
