"""Fit the levels of the default pack's rules and entries to the dev texts.

    python -m benchmarks.fit_weights [--entries] [--all] [--write]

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
from occlib.language.pack import shipped_packs
from occlib.lexicon.patterns import split_weight

LADDER = {
    "slight": 0.12, "faint": 0.25, "weak": 0.5, "fair": 0.7,
    "normal": 1, "firm": 1.4, "strong": 2, "decisive": 4,
}  # fmt: skip
ENTRY_LEVELS = ("slight", "faint", "weak", "normal", "strong", "decisive")
FITTED_TABLES = ("prominence", "emphasis", "involvement", "backdrop", "salience")
SPREAD = {"rule": 0.5, "row": 0.5, "entry": 0.4, "kin": 0.5}
"""The prior's standard deviation for each kind of level, in natural logarithms."""
FLOOR, SHARPNESS = 0.01, 1.7
"""A label's probability is in proportion to (support + FLOOR) ** SHARPNESS."""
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
    """A level that can be changed, and the name of those that it shares a nudge with."""

    kind: str
    position: Position
    level: str
    kin: str = ""


def dev_tasks() -> list[Task]:
    isear = yardstick("isear")
    return [
        Task("isear", "isear", isear, 0.6),
        Task("isear", "five", isear, 0.5),
        Task("envent", "envent", yardstick("envent"), 0.6),
        Task("semeval", "five", yardstick("semeval"), 1.5),
        Task("alm", "alm", yardstick("alm"), 1),
        Task("tales", "alm", tales(), 0.7),
        Task("headlines", "five", own("headlines"), 0.7),
        Task("cases", "basic", own("cases"), 0.7),
    ]


def rule_shares(conclusion: Conclusion, share: float = 1) -> Iterator[tuple[Conclusion, float]]:
    """Split a compound's weight among the rules behind it."""
    if not conclusion.parts:
        yield conclusion, share
    total = sum(part.weight for part in conclusion.parts)
    for part in conclusion.parts:
        yield from rule_shares(part, share * part.weight / total)


def terms(result: occlib.Result, entries: bool) -> Iterator[tuple[str, float, list[Knob]]]:
    """Yield each product in a result's sums: its label, its value and its levels."""
    record = result.record
    names = {number: name for name, number in LADDER.items()}
    for number, vote in record.ballots if record else ():
        appraisal, entry = (
            record.verdicts[number].appraisal,
            record.events[number].roles["cue"].entry,
        )
        knobs = [
            Knob("row", appraisal.rows[table].position, appraisal.values[table])
            for table in FITTED_TABLES
            if appraisal.rows[table].reason  # A row with no reason is the unit.
        ]
        if entries:
            knobs.append(Knob("entry", entry.position, entry.features["weight"]))
        made = vote.conclusion.source
        if vote.conclusion.parts:
            knobs.append(Knob("rule", made.position, names[made.weight]))
        for rule, share in rule_shares(vote.conclusion):
            source = rule.source
            its = (
                [Knob("rule", source.position, names[rule.weight], kin(source))]
                if source.name
                else []
            )
            yield vote.label, vote.support * share, knobs + its


def kin(rule) -> str:
    """Name the rules whose levels move together: those of one file that give one emotion."""
    return f"{rule.position.file.stem} {rule.emotion}"


def fit(analyzer: occlib.Analyzer, tasks: list[Task], entries: bool, everything: bool):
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
            base = len(cell_text)
            cell_text += [len(gold_cells)] * len(labels)
            gold_cells.append(base + labels.index(sample.gold))
            balance = (len(samples) / len(sizes) / sizes[sample.gold]) ** 0.5
            text_weights.append(task.weight * balance * (1.3 if sample.implicit else 0.7))
            for label, value, levels in terms(result, entries):
                uses += [(len(values), knobs.setdefault(knob, len(knobs))) for knob in levels]
                values.append(value)
                cells.append(base + labels.index(label))
    design = sparse.csr_array((np.ones(len(uses)), np.array(uses).T), (len(values), len(knobs)))
    values, cells, cell_text, weights = map(np.array, (values, cells, cell_text, text_weights))
    kins = sorted({knob.kin for knob in knobs} - {""})
    sharing = np.array([[knob.kin == kin for kin in kins] for knob in knobs])
    spread = sparse.hstack(  # (knobs, nudges): each level's own nudge, then that of its kin.
        [sparse.diags_array([SPREAD[knob.kind] for knob in knobs]), SPREAD["kin"] * sharing]
    ).tocsr()
    design = design @ spread

    def loss(nudges):
        term = values * np.exp(design @ nudges)  # (terms,)
        support = np.bincount(cells, term, len(cell_text)) + FLOOR  # (cells,)
        odds = support**SHARPNESS
        share = odds / np.bincount(cell_text, odds)[cell_text]
        pull = share.copy()
        pull[gold_cells] -= 1
        earned = weights * share[gold_cells] ** LENIENCE  # (texts,)
        pull *= earned[cell_text] * SHARPNESS / support
        cost = -earned.sum() / LENIENCE + nudges @ nudges / 2
        return cost, design.T @ (pull[cells] * term) + nudges

    start = np.zeros(spread.shape[1])
    nudges = spread @ optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x
    return {knob: LADDER[knob.level] * np.exp(nudges[number]) for knob, number in knobs.items()}


def rewrite(best: dict[Knob, float]) -> int:
    """Write the nearest named levels into the pack's files, and return how many changed."""
    changes = defaultdict(list)
    for knob, value in best.items():
        choices = ENTRY_LEVELS if knob.kind == "entry" else LADDER
        level = min(choices, key=lambda name: abs(log(LADDER[name] / value)))
        if level != knob.level:
            changes[knob.position.file].append((knob, level))
    for file, edits in changes.items():
        lines = file.read_text(encoding="utf-8").split("\n")
        for knob, level in sorted(edits, key=lambda edit: edit[0].position, reverse=True):
            (set_entry_level if knob.kind == "entry" else set_rule_level)(lines, knob, level)
        file.write_text("\n".join(lines), encoding="utf-8")
    return sum(map(len, changes.values()))


def set_rule_level(lines: list[str], knob: Knob, level: str) -> None:
    number = next(n for n in range(knob.position.line - 1, len(lines)) if "->" in lines[n])
    if knob.kind == "row":
        lines[number] = re.sub(r"-> \w+ *(?= #)", f"-> {level:9}", lines[number])
    else:
        suffix = "" if level == "normal" else f" {level}"
        lines[number] = re.sub(r"(-> [\w-]+)( \w+)?", rf"\1{suffix}", lines[number], count=1)


def set_entry_level(lines: list[str], knob: Knob, level: str) -> None:
    line, start = lines[knob.position.line - 1], knob.position.column - 1
    end = start + knob.position.length
    if end <= len(line):  # Else the entry runs on to the next line.
        written = f"{split_weight(line[start:end])[0]} ({level})"
        lines[knob.position.line - 1] = line[:start] + written + line[end:]


def macro_f1(pairs: list[tuple[str, str]]) -> float:
    gold, said = Counter(g for g, _ in pairs), Counter(p for _, p in pairs)
    right = Counter(g for g, p in pairs if g == p)
    return 100 * sum(2 * right[label] / (gold[label] + said[label]) for label in gold) / len(gold)


def report(analyzer: occlib.Analyzer, tasks: list[Task]) -> None:
    for task in tasks:
        scored = analyzer.with_labels(task.scheme)
        labels = {*scored.scheme.labels, *(["neutral"] if task.scheme == "envent" else [])}
        samples = [sample for sample in task.samples if sample.gold in labels]
        said = [result.label for result in scored.pipe(sample.text for sample in samples)]
        scores = (
            macro_f1(
                [
                    (sample.gold, label)
                    for sample, label in zip(samples, said, strict=True)
                    if sample.implicit and sample.held_out == held_out
                ]
            )
            for held_out in (False, True)
        )
        print(f"  {task.name:10}{task.scheme:7}", "read {:.1f}  held out {:.1f}".format(*scores))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entries", action="store_true", help="fit entries as well as rules")
    parser.add_argument("--all", action="store_true", help="fit to the held-out texts too")
    parser.add_argument("--write", action="store_true", help="change the pack itself")
    options = parser.parse_args()
    tasks = dev_tasks()
    with tempfile.TemporaryDirectory() as scratch:
        pack = shipped_packs()["occ"]
        pack = pack if options.write else shutil.copytree(pack, Path(scratch, "occ"))
        analyzer = occlib.load(pack)
        print("macro-F1 on implicit dev texts, before:")
        report(analyzer, tasks)
        print(f"after {rewrite(fit(analyzer, tasks, options.entries, options.all))} changes:")
        report(occlib.load(pack), tasks)


if __name__ == "__main__":
    main()
