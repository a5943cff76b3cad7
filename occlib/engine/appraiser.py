"""From an event's inputs to its appraisal: rows, then rules and compounds, then the products."""

from collections.abc import Collection
from functools import cache, lru_cache, partial
from math import prod
from typing import TYPE_CHECKING

from occlib.engine.appraisal import Appraisal, Conclusion, Drawn, Factor, Product, Step, values_in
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
        # The cascade is asked for the value of every variable, and then which rules hold.
        self._legend = [
            (name, value) for name, each in graph.variables.items() for value in each.values
        ]
        questions: list[list[Region]] = [
            [{name: frozenset([value])} for value in each.values]
            for name, each in graph.variables.items()
        ]
        questions.append([region for rule in graph.rules for region in rule.alternatives])
        self.cascade = Cascade(graph.variables, graph.tables.values(), questions)
        conclusions = (
            Conclusion(rule.emotion, rule.weight, rule)
            for rule in graph.rules
            for _ in rule.alternatives
        )
        self._rules = dict(enumerate(conclusions, len(self._legend)))
        concluded = {conclude.variable for conclude in graph.concludes}
        self._concluding = self._about(concluded) | sum(1 << bit for bit in self._rules)
        self._sources = [place for place, name in enumerate(graph.tables) if name in concluded]
        self._compounds = [compound for compound in graph.compounds if compound.link is None]
        self._supporting = self._about(graph.support)
        self._intensifying = self._about(graph.intensity)
        self._drawn = lru_cache(_REMEMBERED)(self._draw)
        self._support = lru_cache(_REMEMBERED)(partial(self._multiply, graph.support))
        self._intensity = lru_cache(_REMEMBERED)(partial(self._multiply, graph.intensity))
        self._factor = cache(lambda name, level: Factor(name, level, graph.levels[level]))

    def _about(self, names: Collection[str]) -> int:
        """Return the bits that answer for the values of some variables."""
        return sum(1 << bit for bit, (name, _) in enumerate(self._legend) if name in names)

    def appraise(self, bits: int) -> Appraisal:
        """Decide an event whose inputs have left `bits` of the cascade."""
        steps, answers = self.cascade.run(bits)
        return Appraisal(
            steps,
            answers,
            self._legend,
            self._drawn(answers & self._concluding, *map(steps.__getitem__, self._sources)),
            self._support(answers & self._supporting),
            self._intensity(answers & self._intensifying),
        )

    def _draw(self, answers: int, *steps: Step | None) -> Drawn:
        drawn = [self._rules[bit] for bit in members(answers) if bit in self._rules]
        values = values_in(answers, self._legend)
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

    def _multiply(self, names: tuple[str, ...], answers: int) -> Product:
        values = values_in(answers, self._legend)
        factors = tuple([self._factor(name, values[name]) for name in names if name in values])
        return Product(prod([factor.number for factor in factors], start=1.0), factors)
