"""An evaluation, for a person to read."""

from occlib.evaluation.appraisals import Appraisals
from occlib.evaluation.blame import MEANINGS, Stage
from occlib.evaluation.corpus import ALL
from occlib.evaluation.evaluate import Comparison, Evaluation
from occlib.evaluation.grid import Cell, grid, measures
from occlib.evaluation.metrics import Scores
from occlib.evaluation.selection import Selection
from occlib.evaluation.systems import Miss
from occlib.render.terminal import printable
from occlib.render.wording import counted, one_line

_MOST_LEFT_OUT = 8


def evaluation_text(evaluation: Evaluation, errors: bool = False) -> str:
    """Return the report; with `errors`, the wrong texts follow it."""
    parts = [
        _heading(evaluation),
        _comparison(evaluation.against) if evaluation.against else "",
        _classes(evaluation.scores),
        _confusion(evaluation.scores),
        _stages(evaluation),
        _appraisals(evaluation.appraisals) if evaluation.appraisals else "",
    ]
    if errors:
        parts += map(_miss, evaluation.errors)
        if evaluation.withheld:
            parts.append(f"Misses in the test split, which are never listed: {evaluation.withheld}")
    return printable("\n\n".join(filter(None, parts)))


def left_out_text(selection: Selection) -> str:
    """Return a line on the rows whose gold label cannot be used, or nothing."""
    if not (left_out := selection.left_out):
        return ""
    counts = [f"{gold[:40] or 'no label'} {n:,}" for gold, n in left_out.most_common()]
    shown = ", ".join(counts[:_MOST_LEFT_OUT]) + ", …" * (len(counts) > _MOST_LEFT_OUT)
    why = f", not in `{selection.scheme.name}`" if selection.scheme else ""
    return f"{left_out.total():,} left out{why}: {shown}"


def _heading(evaluation: Evaluation) -> str:
    selection, scores, interval = evaluation.selection, evaluation.scores, evaluation.interval
    rows = [
        "all rows" if selection.split == ALL else f"{selection.split} split",
        counted(len(selection.samples), "implicit text" if selection.implicit else "text"),
        *([f"labels `{selection.scheme.name}`"] if selection.scheme else []),
    ]
    lines = [
        f"{_named(evaluation.system, evaluation.training)} on {selection.corpus.name}",
        ", ".join(rows),
        *filter(None, [left_out_text(selection)]),
        "",
        f"macro-F1  {scores.macro.f1:5.1f}  "
        f"(95% interval {interval.low:.1f} to {interval.high:.1f})",
        f"accuracy  {scores.accuracy:5.1f}",
        f"coverage  {scores.coverage:5.1f}",
    ]
    return "\n".join(lines)


def _named(system: str, training: str) -> str:
    return f"{system} ({training})" if training else system


def _comparison(against: Comparison) -> str:
    low, high = against.interval.low, against.interval.high
    verdict = "a win" if low > 0 else "a loss" if high < 0 else "too close to call"
    return (
        f"against {_named(against.system, against.training)}: macro-F1 {against.macro_f1:.1f}\n"
        f"difference {against.difference:+.1f} "
        f"(95% paired interval {low:+.1f} to {high:+.1f}): {verdict}"
    )


def _classes(scores: Scores) -> str:
    rows = [*scores.classes.items(), ("mean", scores.macro)]
    header = ["label", "precision", "recall", "F1", "texts"]
    return grid([header, *([label, *measures(own), own.n] for label, own in rows)])


def _confusion(scores: Scores) -> str:
    others = {label for _, label in scores.confusion} - scores.classes.keys()
    columns = [*scores.classes, *sorted(others)]
    rows: list[list[Cell]] = [
        [gold, *(scores.confusion[gold, label] for label in columns)] for gold in scores.classes
    ]
    return grid([["gold \\ given", *columns], *rows])


def _stages(evaluation: Evaluation) -> str:
    rows: list[list[Cell]] = [
        [stage.value, MEANINGS[stage], count]
        for stage in Stage
        if (count := evaluation.stages[stage])
    ]
    return grid([["stage", "", "misses"], *rows], names=2) if rows else ""


def _appraisals(found: Appraisals) -> str:
    rho = "undefined" if found.intensity_rho is None else f"{found.intensity_rho:.2f}"
    lines = [
        "Beside the writers' own ratings, on the texts that got an emotion",
        f"intensity: Spearman's rho {rho}, on {found.intensity_n:,} of {found.intensity_rated:,}",
    ]
    rows: list[list[Cell]] = []
    for variable, own in found.agreements.items():
        texts = f"{own.ours.macro.n:,} of {own.rated:,}"
        rows.append([variable, own.ours.accuracy, own.ours.macro.f1, texts, own.no_value])
        always = f"  always {own.majority_value}"
        rows.append([always, own.majority.accuracy, own.majority.macro.f1, "", ""])
    if rows:
        lines.append(grid([["variable", "accuracy", "macro-F1", "texts", "no value"], *rows]))
    return "\n".join(lines)


def _miss(miss: Miss) -> str:
    sample = miss.sample
    stage = f" [{miss.stage}]" if miss.stage else ""
    lines = [f"{sample.id}: {miss.label}, not {sample.gold}{stage}", sample.text]
    if miss.rule:
        lines.append(f'"{miss.evidence}" by {miss.rule}')
    return "\n  ".join(map(one_line, lines))
