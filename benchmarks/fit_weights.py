"""Fit the levels of the default pack's rules and weighing tables to the dev texts.

    python -m benchmarks.fit_weights [--all] [--write]

A label's support is a sum of products of levels. This nudges each level, under a prior that holds
it near what the pack says now, to raise the share of the right label, and rounds it to a named
level. No word changes its class and no rule its emotion. Without --write it works on a copy.
"""

import argparse
import re
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import log
from pathlib import Path

import numpy as np
from scipy import optimize, sparse

import occlib
from benchmarks.devsets import Sample, own, tales, yardstick
from occlib.engine.appraisal import Conclusion
from occlib.errors import Position
from occlib.evaluation.metrics import score
from occlib.language.pack import shipped_packs

LADDER = {
    "slight": 0.12, "faint": 0.25, "weak": 0.5, "fair": 0.7,
    "normal": 1, "firm": 1.4, "strong": 2, "decisive": 4,
}  # fmt: skip
NAMES = {number: name for name, number in LADDER.items()}
FITTED_TABLES = ("prominence", "involvement", "backdrop", "salience")
SPREAD = 0.45
"""The prior's standard deviation, in natural logarithms."""
FLOOR, SHARPNESS = 0.01, 1.7
"""A label's probability goes with (its share of the support + FLOOR) ** SHARPNESS."""
LENIENCE = 0.7
"""A text costs 1 - probability ** LENIENCE, so one that no weights can get right is let go."""


@dataclass(frozen=True)
class Task:
    """Dev texts under one label scheme, and how much each counts."""

    name: str
    scheme: str
    samples: list[Sample]
    weight: float


@dataclass(frozen=True)
class Knob:
    """A level that can be changed."""

    position: Position
    level: str
    is_row: bool = False


def examples(analyzer: occlib.Analyzer) -> list[Sample]:
    """Return the pack's examples, which keep a corpus's quirks from overruling plain cases."""
    label_of = analyzer.with_labels("basic").scheme.label_of
    return [
        Sample(each.text, each.text, label, implicit=True)
        for each in analyzer.graph.examples
        if each.text and each.emotions and (label := label_of.get(each.emotions[0].emotion.text))
    ]


def dev_tasks(analyzer: occlib.Analyzer) -> list[Task]:
    isear = yardstick("isear")
    return [
        Task("isear", "isear", isear, 0.6),
        Task("isear", "five", isear, 0.5),
        Task("envent", "envent", yardstick("envent"), 0.6),
        Task("semeval", "five", yardstick("semeval"), 2),
        Task("alm", "alm", yardstick("alm"), 1),
        Task("tales", "alm", tales(), 0.7),
        Task("headlines", "five", own("headlines"), 0.4),
        Task("cases", "basic", own("cases"), 0.7),
        Task("behaviour", "basic", own("", "cases"), 3),
        Task("examples", "basic", examples(analyzer), 6),
    ]


def rule_shares(conclusion: Conclusion, share: float = 1) -> Iterator[tuple[Conclusion, float]]:
    """Split a compound's weight among the rules behind it."""
    if not conclusion.parts:
        yield conclusion, share
    total = sum(part.weight for part in conclusion.parts)
    for part in conclusion.parts:
        yield from rule_shares(part, share * part.weight / total)


def terms(result: occlib.Result) -> Iterator[tuple[str, float, list[Knob]]]:
    """Yield each product in a result's sums: its label, its value and its levels."""
    for event in result.trace.events:
        # A row with no reason is the unit that the others are measured by.
        rows = [row for table in FITTED_TABLES if (row := event.appraisal.rows[table]).reason]
        for felt in (each for each in event.emotions if each.counted):
            knobs = [Knob(row.position, row.value, is_row=True) for row in rows]
            if felt.conclusion.parts:
                compound = felt.conclusion.source
                knobs.append(Knob(compound.position, NAMES[compound.weight]))
            for rule, share in rule_shares(felt.conclusion):
                its = [Knob(rule.source.position, NAMES[rule.weight])] if rule.source.name else []
                yield felt.label, felt.support * share, knobs + its


def fit(analyzer: occlib.Analyzer, tasks: list[Task], everything: bool) -> dict[Knob, float]:
    """Return the best value of every level that the dev texts exercise."""
    knobs: dict[Knob, int] = {}
    values, cells, uses = [], [], []  # A term: its value, its (text, label) and its knobs.
    cell_text, gold_cells, text_weights = [], [], []
    for task in tasks:
        scored = analyzer.with_labels(task.scheme)
        labels = scored.scheme.labels
        samples = [s for s in task.samples if s.gold in labels and (everything or not s.held_out)]
        sizes = Counter(sample.gold for sample in samples)
        for sample, result in zip(samples, scored.pipe(s.text for s in samples), strict=True):
            if not result.scores:
                continue
            base = len(cell_text)
            cell_text += [len(gold_cells)] * len(labels)
            gold_cells.append(base + labels.index(sample.gold))
            balance = (len(samples) / len(sizes) / sizes[sample.gold]) ** 0.5
            text_weights.append(task.weight * balance * (1.3 if sample.implicit else 0.7))
            for label, value, levels in terms(result):
                uses += [(len(values), knobs.setdefault(knob, len(knobs))) for knob in levels]
                values.append(value)
                cells.append(base + labels.index(label))
    design = sparse.csr_array((np.ones(len(uses)), np.array(uses).T), (len(values), len(knobs)))
    values, cells, cell_text, weights = map(np.array, (values, cells, cell_text, text_weights))

    def by_text(per_cell):
        return np.bincount(cell_text, per_cell)[cell_text]

    def loss(nudges):
        term = values * np.exp(design @ nudges)  # (terms,)
        support = np.bincount(cells, term, len(cell_text))  # (cells,)
        support += FLOOR * by_text(support)
        probability = support**SHARPNESS / by_text(support**SHARPNESS)
        earned = weights * probability[gold_cells] ** LENIENCE  # (texts,)
        pull = probability.copy()
        pull[gold_cells] -= 1
        pull *= earned[cell_text] * SHARPNESS / support
        pull += FLOOR * by_text(pull)
        cost = -earned.sum() / LENIENCE + nudges @ nudges / SPREAD**2 / 2
        return cost, design.T @ (pull[cells] * term) + nudges / SPREAD**2

    nudges = optimize.minimize(loss, np.zeros(len(knobs)), jac=True, method="L-BFGS-B").x
    return {knob: LADDER[knob.level] * np.exp(nudges[number]) for knob, number in knobs.items()}


def rewrite(best: dict[Knob, float]) -> int:
    """Write the nearest named levels into the pack's files, and return how many changed."""
    changes = defaultdict(list)
    for knob, value in best.items():
        level = min(LADDER, key=lambda name: abs(log(LADDER[name] / value)))
        if level != knob.level:
            changes[knob.position.file].append((knob, level))
    for file, edits in changes.items():
        lines = file.read_text(encoding="utf-8").split("\n")
        for knob, level in edits:
            set_level(lines, knob, level)
        file.write_text("\n".join(lines), encoding="utf-8")
    return sum(map(len, changes.values()))


def set_level(lines: list[str], knob: Knob, level: str) -> None:
    number = next(n for n in range(knob.position.line - 1, len(lines)) if "->" in lines[n])
    if knob.is_row:
        lines[number] = re.sub(r"-> \w+ *(?= #)", f"-> {level:9}", lines[number])
    else:
        suffix = "" if level == "normal" else f" {level}"
        lines[number] = re.sub(r"(-> [\w-]+)( \w+)?", rf"\1{suffix}", lines[number], count=1)


def report(analyzer: occlib.Analyzer, tasks: list[Task]) -> None:
    for task in tasks:
        scored = analyzer.with_labels(task.scheme)
        labels = [*scored.scheme.labels, *(["neutral"] if task.scheme == "envent" else [])]
        print(f"  {task.name:10}{task.scheme:7}", end="")
        for name, held_out in (("read", False), ("held out", True)):
            samples = [
                each
                for each in task.samples
                if each.gold in labels and each.implicit and each.held_out == held_out
            ]
            gold = [sample.gold for sample in samples]
            said = [result.label for result in scored.pipe(sample.text for sample in samples)]
            print(f"  {name} {score(gold, said).macro.f1:.1f}", end="")
        print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--all", action="store_true", help="fit to the held-out texts too")
    parser.add_argument("--write", action="store_true", help="change the pack itself")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        pack = shipped_packs()["occ"]
        pack = pack if options.write else shutil.copytree(pack, Path(scratch, "occ"))
        analyzer = occlib.load(pack)
        tasks = dev_tasks(analyzer)
        print("macro-F1 on implicit dev texts, before:")
        report(analyzer, tasks)
        print(f"after {rewrite(fit(analyzer, tasks, options.all))} changes:")
        report(occlib.load(pack), tasks)


if __name__ == "__main__":
    main()
