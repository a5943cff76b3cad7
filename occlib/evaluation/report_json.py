"""An evaluation, for a program to read."""

import json
from dataclasses import asdict, astuple

from occlib.evaluation.appraisals import Appraisals
from occlib.evaluation.evaluate import Evaluation
from occlib.evaluation.metrics import Scores
from occlib.evaluation.systems import Miss

FORMAT = 1


def evaluation_json(evaluation: Evaluation, errors: bool = False) -> str:
    """Return the report as one object. Scores are in percent."""
    selection, scores = evaluation.selection, evaluation.scores
    report: dict[str, object] = {
        "format": FORMAT,
        "corpus": selection.corpus.name,
        "split": selection.split,
        "implicit": selection.implicit,
        "scheme": selection.scheme.name if selection.scheme else None,
        "system": evaluation.system,
        "training": evaluation.training or None,
        "n": len(selection.samples),
        "left_out": selection.left_out,
        **_overall(scores),
        "interval": astuple(evaluation.interval),
        "coverage": scores.coverage,
        "classes": {label: asdict(own) for label, own in scores.classes.items()},
        "confusion": _confusion(scores),
        "stages": evaluation.stages,
    }
    if against := evaluation.against:
        report["against"] = asdict(against) | {"interval": astuple(against.interval)}
    if evaluation.appraisals:
        report["appraisals"] = _appraisals(evaluation.appraisals)
    if errors:
        report["errors"] = list(map(_miss, evaluation.errors))
        report["errors_withheld"] = evaluation.withheld
    return json.dumps(report, indent=2)


def _overall(scores: Scores) -> dict[str, object]:
    return {"macro_f1": scores.macro.f1, "accuracy": scores.accuracy}


def _confusion(scores: Scores) -> dict[str, dict[str, int]]:
    rows: dict[str, dict[str, int]] = {}
    for (gold, label), count in sorted(scores.confusion.items()):
        rows.setdefault(gold, {})[label] = count
    return rows


def _appraisals(found: Appraisals) -> dict[str, object]:
    intensity = {"rho": found.intensity_rho, "n": found.intensity_n, "rated": found.intensity_rated}
    return {"intensity": intensity} | {
        variable: {
            "n": own.ours.macro.n,
            "rated": own.rated,
            "no_value": own.no_value,
            **_overall(own.ours),
            "confusion": _confusion(own.ours),
            "majority": {"value": own.majority_value, **_overall(own.majority)},
        }
        for variable, own in found.agreements.items()
    }


def _miss(miss: Miss) -> dict[str, object]:
    return {
        "id": miss.sample.id,
        "text": miss.sample.text,
        "gold": miss.sample.gold,
        "label": miss.label,
        "stage": miss.stage,
        "rule": miss.rule,
        "evidence": miss.evidence,
    }
