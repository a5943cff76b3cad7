"""Run one pack's examples: what each gave, and which lines fired on the way."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from occlib.analyzer import Analyzer
from occlib.engine.appraisal import Appraisal, Source
from occlib.engine.graph import Graph
from occlib.engine.regions import spell
from occlib.engine.tables import describe_case
from occlib.language.tree import NONE, Example, Test
from occlib.result import NEUTRAL, Result


class Standing(StrEnum):
    """How an example came out."""

    PASSED = "passed"
    FAILED = "failed"
    KNOWN_FAILURE = "known-failure"
    NOW_PASSES = "now-passes"
    """It is marked as a known failure, and holds."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """An example, and what the pack made of it."""

    example: Example
    holds: bool
    actual: str
    """What came out, written as an example's result is."""
    fired: frozenset[Source]
    result: Result | None
    """For an example that is a text."""

    @property
    def standing(self) -> Standing:
        if self.example.known_failure is None:
            return Standing.PASSED if self.holds else Standing.FAILED
        return Standing.NOW_PASSES if self.holds else Standing.KNOWN_FAILURE


def run_examples(analyzer: Analyzer, examples: Sequence[Example]) -> list[Outcome]:
    """Return an outcome for each example, in order."""
    graph = analyzer.graph
    results = analyzer.pipe(each.text for each in examples if each.text is not None)
    return [
        _of_inputs(graph, each) if each.text is None else _of_text(graph, each, next(results))
        for each in examples
    ]


def _of_inputs(graph: Graph, example: Example) -> Outcome:
    given = {test.variable.text: test.cell.values[0].text for test in example.inputs}
    appraisal = graph.appraise(given, [name for name, value in given.items() if value == NONE])
    emotions = [conclusion.emotion for conclusion in appraisal.conclusions]
    return _outcome(graph, example, [appraisal], emotions, None)


def _of_text(graph: Graph, example: Example, result: Result) -> Outcome:
    appraisals = [verdict.appraisal for verdict in result.record.verdicts] if result.record else []
    return _outcome(graph, example, appraisals, [result.emotion] if result.emotion else [], result)


def _outcome(
    graph: Graph,
    example: Example,
    appraisals: list[Appraisal],
    emotions: list[str],
    result: Result | None,
) -> Outcome:
    if example.values:
        holds = any(all(_holds(test, each) for test in example.values) for each in appraisals)
        cases = dict.fromkeys(_case(example.values, each) for each in appraisals)
        actual = "; ".join(cases) or "no event"
    else:
        emotions = emotions or [NEUTRAL]
        holds = any(
            each in emotions for kind in example.emotions for each in graph.taxonomy.matching(kind)
        )
        actual = ", ".join(emotions)
    fired = frozenset[Source]().union(*map(graph.fired, appraisals))
    return Outcome(example, holds, actual, fired, result)


def _holds(test: Test, appraisal: Appraisal) -> bool:
    value = spell(appraisal.values.get(test.variable.text))
    return any(each.text == value for each in test.cell.values) != test.cell.negated


def _case(tests: Iterable[Test], appraisal: Appraisal) -> str:
    names = (test.variable.text for test in tests)
    return describe_case({name: appraisal.values.get(name) for name in names})
