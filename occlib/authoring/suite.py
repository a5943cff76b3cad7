"""Test a pack: its own examples, the lines that they cover, and its effect on its parents'."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from os import PathLike

from occlib.analyzer import Analyzer, load
from occlib.authoring.examples import Outcome, Standing, run_examples
from occlib.engine.appraisal import Source
from occlib.errors import Diagnostic, PackError
from occlib.language.layer import Layer
from occlib.language.tree import Example


@dataclass(frozen=True, slots=True)
class Change:
    """An example of a parent pack that holds under only one of the two packs."""

    before: Outcome
    after: Outcome


@dataclass(frozen=True, slots=True)
class Suite:
    """What `occlib test` finds. A pack with `errors` runs no examples."""

    errors: tuple[Diagnostic, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    covered: tuple[Source, ...] = ()
    """The pack's own lines that fired in one of its own examples that holds."""
    uncovered: tuple[Source, ...] = ()
    inherited: int = 0
    """How many examples of the packs that it extends were run."""
    changes: tuple[Change, ...] = ()

    def having(self, standing: Standing) -> list[Outcome]:
        """Return the pack's own examples that came out so."""
        return [outcome for outcome in self.outcomes if outcome.standing is standing]

    def passes(self, require_coverage: bool = False, strict: bool = False) -> bool:
        """Tell whether the run succeeds.

        `strict` refuses a known failure that now passes, and a parent's example that now fails.
        """
        broken = any(not change.after.holds for change in self.changes)
        return bool(self.outcomes) and not (
            self.having(Standing.FAILED)
            or (require_coverage and self.uncovered)
            or (strict and (broken or self.having(Standing.NOW_PASSES)))
        )


def run_suite(pack: str | PathLike[str] = "occ") -> Suite:
    """Run a pack's examples. Only a missing pack raises."""
    try:
        analyzer = load(pack)
    except PackError as error:
        return Suite(errors=error.diagnostics)
    own = analyzer.pack.layers[-1]
    outcomes = run_examples(analyzer, _examples(own))
    fired = {line for outcome in outcomes if outcome.holds for line in outcome.fired}
    lines = [line for line in analyzer.graph.lines if line.position.file in own.files]
    lines.sort(key=lambda line: line.position)
    inherited = list(_inherited(analyzer))
    return Suite(
        outcomes=tuple(outcomes),
        covered=tuple(line for line in lines if line in fired),
        uncovered=tuple(line for line in lines if line not in fired),
        inherited=sum(len(examples) for _, examples in inherited),
        changes=tuple(change for each in inherited for change in _changes(analyzer, *each)),
    )


def _examples(layer: Layer) -> list[Example]:
    return [statement for statement in layer.statements if isinstance(statement, Example)]


def _inherited(analyzer: Analyzer) -> Iterator[tuple[str, list[Example]]]:
    """Yield each parent's label scheme, and those of its examples that no child restates."""
    layers = analyzer.pack.layers
    for depth in range(1, len(layers)):
        restated = {_subject(each) for layer in layers[depth:] for each in _examples(layer)}
        examples = [each for each in _examples(layers[depth - 1]) if _subject(each) not in restated]
        yield replace(analyzer.pack, layers=layers[:depth]).default_scheme, examples


def _subject(example: Example) -> tuple[object, ...]:
    """Return what an example is about: its text or inputs, and the variables that it tests."""
    inputs = frozenset((test.variable.text, test.cell.values[0].text) for test in example.inputs)
    return example.text, inputs, frozenset(test.variable.text for test in example.values)


def _changes(analyzer: Analyzer, scheme: str, examples: list[Example]) -> list[Change]:
    # Under the scheme that they were written for: a child's own may leave their emotions out.
    now = run_examples(analyzer.with_labels(scheme), examples)
    now = [each for each in now if each.standing in (Standing.FAILED, Standing.NOW_PASSES)]
    if not now:
        return []
    parent = load(analyzer.pack.layers[-2].source, scheme)
    pairs = zip(run_examples(parent, [each.example for each in now]), now, strict=True)
    return [Change(before, after) for before, after in pairs if before.holds != after.holds]
