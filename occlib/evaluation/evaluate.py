"""Score a system on a selection of labelled texts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from occlib.analyzer import Analyzer
from occlib.errors import InputError
from occlib.evaluation.appraisals import VARIABLES, Appraisals, compare_appraisals
from occlib.evaluation.blame import Stage
from occlib.evaluation.metrics import (
    Interval,
    Scores,
    difference_interval,
    macro_f1_interval,
    score,
)
from occlib.evaluation.selection import Selection
from occlib.evaluation.systems import Miss, System, run_system


@dataclass(frozen=True, slots=True)
class Comparison:
    """A second system on the same texts. `difference` is our macro-F1 less its."""

    system: str
    training: str
    macro_f1: float
    difference: float
    interval: Interval


@dataclass(frozen=True, slots=True)
class Evaluation:
    """All that `occlib eval` reports."""

    selection: Selection
    system: str
    training: str
    scores: Scores
    interval: Interval
    stages: Counter[Stage]
    """A pack's misses, by the stage that is to blame."""
    errors: Sequence[Miss]
    """The misses outside the test split."""
    withheld: int
    """The number of misses in the test split."""
    against: Comparison | None
    appraisals: Appraisals | None


def evaluate(
    system: System, selection: Selection, against: System | None = None, appraisals: bool = False
) -> Evaluation:
    """Score `system`, and if asked compare it with a second one and with the writers' ratings."""
    variables = _appraised_variables(system, selection) if appraisals else []
    golds = [sample.gold for sample in selection.samples]
    ours = run_system(system, selection, appraisals)
    scores, comparison = score(golds, ours.labels), None
    if against is not None:
        theirs = run_system(against, selection)
        their_f1 = score(golds, theirs.labels).macro.f1
        interval = difference_interval(golds, ours.labels, theirs.labels)
        difference = scores.macro.f1 - their_f1
        comparison = Comparison(theirs.system, theirs.training, their_f1, difference, interval)
    errors = [miss for miss in ours.misses if not miss.sample.is_test]
    return Evaluation(
        selection,
        ours.system,
        ours.training,
        scores,
        macro_f1_interval(golds, ours.labels),
        Counter(miss.stage for miss in ours.misses if miss.stage),
        errors,
        len(ours.misses) - len(errors),
        comparison,
        compare_appraisals(ours.readings, variables) if appraisals else None,
    )


def _appraised_variables(system: System, selection: Selection) -> list[str]:
    if not isinstance(system, Analyzer):
        raise InputError(f"--appraisals is for packs: `{system.name}` gives labels alone")
    if not any(sample.ratings for sample in selection.samples):
        raise InputError(
            f"{selection.corpus.name} has no ratings by its writers: "
            "--appraisals works with `isear` and `envent`"
        )
    return [name for name in VARIABLES if name in system.graph.variables]
