"""The study's tables, for a person or a program to read."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass
from itertools import chain

from occlib.evaluation.das.clusters import Cluster, by_emotion
from occlib.evaluation.das.tagging import FIVE, Tagging
from occlib.evaluation.folds import FOLDS
from occlib.evaluation.grid import Cell, grid, measures
from occlib.evaluation.isear import EMOTIONS, Statement
from occlib.evaluation.metrics import ClassScore, macro_average
from occlib.result import NEUTRAL

FORMAT = 1
_MEASURES = ("P", "R", "F")


@dataclass(frozen=True, slots=True)
class _System:
    title: str
    classes: Mapping[str, ClassScore]
    printed: Sequence[float] = ()
    """The mean precision, recall and F-score in the paper's text."""

    @property
    def mean(self) -> ClassScore:
        return macro_average(self.classes.values())


def _systems(tagging: Tagging) -> dict[str, _System]:
    baseline = tagging.baseline
    return {
        "baseline": _System("baseline, the paper's measures", baseline.by_paper, (58, 47.4, 50.6)),
        "baseline_usual": _System("baseline, the usual measures", baseline.usual),
        "svm_without_clues": _System(
            "SVM without clues", tagging.without_clues.classes, (69, 45.8, 55.05)
        ),
        "svm": _System("SVM with clues", tagging.with_clues.classes, (70.04, 65.3, 68.03)),
    }


def study_text(clusters: Sequence[Cluster], tagging: Tagging | None) -> str:
    """Return Tables 1 to 3 if there is a `tagging`, then the counts behind the figures."""
    parts = []
    if tagging:
        parts += [_averages(tagging), _table_1(tagging), _table_2(tagging)]
        parts += [_table_3(clusters, tagging), *(_by_value(each, tagging) for each in clusters)]
    return "\n\n".join([*parts, *map(_counts, clusters)])


def _averages(tagging: Tagging) -> str:
    rows: list[list[Cell]] = [["", "printed P", "R", "F", "reproduced P", "R", "F"]]
    for system in _systems(tagging).values():
        printed = [f"{figure:g}" for figure in system.printed] or [""] * len(_MEASURES)
        rows.append([system.title, *printed, *measures(system.mean)])
    ours, gain = tagging.with_clues.macro, tagging.gain
    return (
        f"Means over five emotions, on {ours.n:,} statements; {FOLDS} folds by respondent\n"
        f"{grid(rows)}\n"
        f"The intensity and discourse clues add {ours.f1 - tagging.without_clues.macro.f1:+.1f} "
        f"to F (95% paired interval {gain.low:+.1f} to {gain.high:+.1f})."
    )


def _table_1(tagging: Tagging) -> str:
    baseline = tagging.baseline
    rows: list[list[Cell]] = [
        [gold, *(baseline.confusion[gold, tag] for tag in (*FIVE, NEUTRAL)), own.n]
        for gold, own in baseline.usual.items()
    ]
    title = "Table 1. The baseline's confusion matrix: a statement counts once for each of its tags"
    return title + "\n" + grid([["gold \\ tag", *FIVE, "no tag", "statements"], *rows])


def _table_2(tagging: Tagging) -> str:
    rows: list[list[Cell]] = [
        ["" if place else system.title, label, *measures(own)]
        for system in _systems(tagging).values()
        for place, (label, own) in enumerate([*system.classes.items(), ("mean", system.mean)])
    ]
    return "Table 2. Scores by emotion\n" + grid([["", "emotion", *_MEASURES], *rows], names=2)


def _table_3(clusters: Sequence[Cluster], tagging: Tagging) -> str:
    rows = [[each.name, *_scored(chain(*each.cells.values()), tagging)] for each in clusters]
    title = "Table 3. The SVM with clues, on the statements of each cluster"
    return title + "\n" + grid([["cluster", *_MEASURES, "statements"], *rows])


def _by_value(cluster: Cluster, tagging: Tagging) -> str:
    rows = [
        [*cluster.meanings(codes), *_scored(statements, tagging)]
        for codes, statements in cluster.cells.items()
    ]
    table = grid([[*cluster.variables, *_MEASURES, "statements"], *rows], len(cluster.variables))
    return f"Table 3, by value of {cluster.name}\n{table}"


def _scored(statements: Iterable[Statement], tagging: Tagging) -> list[Cell]:
    own = tagging.score_of(statements)
    return [*measures(own), own.n] if own else ["-", "-", "-", 0]


def _counts(cluster: Cluster) -> str:
    width = len(cluster.variables)
    groups = [(cluster.meanings(codes), own) for codes, own in cluster.cells.items()]
    if cluster.unanswered:
        groups.append((["no answer", ""][:width], cluster.unanswered))
    rows: list[list[Cell]] = [
        [*names, *_count(statements).values(), len(statements)] for names, statements in groups
    ]
    figure = f" (Figure {cluster.figure})" if cluster.figure else ""
    table = grid([[*cluster.variables, *EMOTIONS, "all"], *rows], width)
    return f"Statements by {cluster.name}{figure}\n{table}"


def _count(statements: Iterable[Statement]) -> dict[str, int]:
    counts = by_emotion(statements)
    return {emotion: counts[emotion] for emotion in EMOTIONS}


def study_json(clusters: Sequence[Cluster], tagging: Tagging | None) -> str:
    """Return what `study_text` does, as one object."""
    report: dict[str, object] = {"format": FORMAT}
    if tagging:
        report["systems"] = {name: _system_json(own) for name, own in _systems(tagging).items()}
        report["clues_interval"] = astuple(tagging.gain)
        report["confusion"] = {
            gold: {tag: tagging.baseline.confusion[gold, tag] for tag in (*FIVE, NEUTRAL)}
            for gold in FIVE
        }
    report["clusters"] = {each.name: _cluster_json(each, tagging) for each in clusters}
    return json.dumps(report, indent=2)


def _system_json(system: _System) -> dict[str, object]:
    return {
        "printed": dict(zip(("precision", "recall", "f1"), system.printed, strict=False)) or None,
        "mean": asdict(system.mean),
        "classes": {label: asdict(own) for label, own in system.classes.items()},
    }


def _cluster_json(cluster: Cluster, tagging: Tagging | None) -> dict[str, object]:
    def scored(statements: Iterable[Statement]) -> dict[str, float] | None:
        own = tagging.score_of(statements) if tagging else None
        return asdict(own) if own else None

    return {
        "figure": cluster.figure,
        "svm": scored(chain(*cluster.cells.values())),
        "unanswered": _count(cluster.unanswered),
        "cells": [
            {
                "codes": codes,
                "meanings": cluster.meanings(codes),
                "counts": _count(statements),
                "svm": scored(statements),
            }
            for codes, statements in cluster.cells.items()
        ],
    }
