"""Tables 2 and 3, for a person or a program to read."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from statistics import fmean

from occlib.evaluation.folds import FOLDS
from occlib.evaluation.grid import Cell, grid
from occlib.evaluation.udochukwu_he.printed import TABLE_2, TABLE_3, TITLES, Column, Count
from occlib.evaluation.udochukwu_he.rerun import PACK, Dataset, Measured, Scored

FORMAT = 1
_HEADINGS = {"nrc": "Lexicon", "naive-bayes": "NB", PACK: "Rule"}
_ROUNDING = 0.1


def tables_text(datasets: Sequence[Dataset], scored: Mapping[str, Scored]) -> str:
    """Return Table 2, and Table 3 for the corpora that are in `scored`."""
    parts = [_table_2(dataset) for dataset in datasets]
    parts += [_table_3(name, own) for name, own in scored.items()]
    if scored:
        parts.append(
            f"Lexicon is `nrc`, NB is `naive-bayes` in {FOLDS} folds, and Rule is `{PACK}`."
        )
    if any(own.test_rows for own in scored.values()):
        parts[-1] += "\nThe pack `occ` was tuned on the other rows, so it has the test rows alone."
    return "\n\n".join(parts)


def _table_2(dataset: Dataset) -> str:
    printed, ours = TABLE_2[dataset.name], dataset.counts
    pairs = {label: (printed[label], ours[label]) for label in printed}
    pairs["total"] = _sum(printed.values()), _sum(ours.values())
    rows: list[list[Cell]] = [
        ["", "Total", "", "Implicit", ""],
        ["", "printed", "ours", "printed", "ours"],
    ]
    for label, (theirs, own) in pairs.items():
        rows.append([label, theirs.total, own.total, theirs.implicit, own.implicit])
    return f"Table 2, {TITLES[dataset.name]}: texts\n{grid(rows)}"


def _sum(counts: Iterable[Count]) -> Count:
    return Count(*map(sum, zip(*((each.total, each.implicit) for each in counts), strict=True)))


def _table_3(name: str, scored: Scored) -> str:
    printed, ours = TABLE_3[name], scored.whole[PACK]
    labels = list(printed[PACK].classes)
    columns: list[list[Cell]] = [["", "", *labels, "average", "without fear"]]
    for system, column in printed.items():
        columns.append([_HEADINGS[system], "printed", *_cells(column, labels)])
        columns.append(["", "ours", *_cells(scored.whole[system].column, labels)])
    for system, measured in scored.test_rows.items():
        heading = _HEADINGS.get(system, system)
        columns.append([heading, "test rows", *_cells(measured.column, labels)])
    held = f"; {scored.test_rows[PACK].n:,} test rows" if scored.test_rows else ""
    lines = [
        f"Table 3, {TITLES[name]}: F-measure on {ours.n:,} implicit texts{held}",
        grid(zip(*columns, strict=True)),
        f"Our average for Rule has the 95% interval {ours.interval.low:.1f} to "
        f"{ours.interval.high:.1f}.",
    ]
    lines += [
        f"The printed rows of {_HEADINGS[system]} average {mean:.1f}, not {column.average:.1f}."
        for system, column in printed.items()
        if abs((mean := fmean(column.classes.values())) - column.average) > _ROUNDING
    ]
    return "\n".join(lines)


def _cells(column: Column, labels: Sequence[str]) -> list[Cell]:
    figures = [*map(column.classes.get, labels), column.average, column.without_fear]
    return ["-" if figure is None else float(figure) for figure in figures]


def tables_json(datasets: Sequence[Dataset], scored: Mapping[str, Scored]) -> str:
    """Return what `tables_text` does, as one object."""
    table_2 = {
        dataset.name: {
            label: {"printed": asdict(TABLE_2[dataset.name][label]), "reproduced": asdict(count)}
            for label, count in dataset.counts.items()
        }
        for dataset in datasets
    }
    table_3 = {
        name: {
            "printed": {system: asdict(column) for system, column in TABLE_3[name].items()},
            "reproduced": _measured_json(own.whole),
            "test_rows": _measured_json(own.test_rows),
        }
        for name, own in scored.items()
    }
    return json.dumps({"format": FORMAT, "table_2": table_2, "table_3": table_3}, indent=2)


def _measured_json(systems: Mapping[str, Measured]) -> dict[str, object]:
    return {
        system: {
            **asdict(own.column),
            "interval": [own.interval.low, own.interval.high],
            "n": own.n,
        }
        for system, own in systems.items()
    }
