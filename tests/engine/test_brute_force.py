"""The engine and the checks, on random packs, against a naive scan of every case."""

import re
from dataclasses import dataclass
from itertools import product
from random import Random

import pytest

from occlib import lint
from occlib.engine import diagram
from occlib.engine.differences import differences
from occlib.engine.regions import contains
from occlib.engine.sieve import Budget
from occlib.lint.checks.gap import gaps

SEEDS = range(150)
VALUES = ["a", "b", "c"]
EMOTIONS = ["e0", "e1", "e2", "e3"]


@dataclass
class Row:
    cells: dict  # The values that each input may have.
    value: str | None
    kind: str  # row, otherwise or gap
    line: int

    def matches(self, case):
        return all(case.get(name) in allowed for name, allowed in self.cells.items())


class RandomPack:
    """A pack's text, and its meaning worked out with no help from occlib."""

    def __init__(self, seed, tables=1, emotions=False):
        self.random = random = Random(seed)
        self.lines, self.tables, self.rules, self.compounds = [], {}, {}, {}
        self.possible = {}
        for name in ("p", "q", "r"):
            optional = random.random() < 0.3
            self.possible[name] = VALUES + [None] * optional
            self.lines.append(f"variable {name}: a|b|c" + " optional" * optional)
        self.inputs = list(self.possible)
        for number in range(tables):
            self.add_table(f"t{number}")
        if emotions:
            self.add_emotions()
        self.text = "\n".join(self.lines)

    def cell(self):
        named = self.random.sample([*VALUES, *VALUES, None], self.random.choice([1, 1, 2]))
        text = "|".join(value or "none" for value in named)
        if self.random.random() < 0.25:
            return f"not {text}", {*VALUES, None} - {*named}
        return text, {*named}

    def add_table(self, name):
        random = self.random
        inputs = random.sample(list(self.possible), random.randint(1, 3))
        first, rows = random.random() < 0.6, []
        self.lines.append(f"variable {name}: a|b|c")
        self.lines.append(f"table {name}({', '.join(inputs)}){' first' * first}:")
        heading = len(self.lines)
        kinds = random.choices(["row", "gap"], [9, 1], k=random.randint(1, 7))
        for kind in kinds + ["otherwise"] * (random.random() < 0.3):
            cells = {each: self.cell() for each in inputs if random.random() < 0.65}
            text = "  ".join(cells[each][0] if each in cells else "*" for each in inputs)
            value = None if kind == "gap" else random.choice([*VALUES * 4, None])
            if kind == "otherwise":
                text, cells = kind, {}
            result = '"meant"' if kind == "gap" else f"-> {value or 'none'}"
            self.lines.append(f"  {'gap ' * (kind == 'gap')}{text} {result}")
            allowed = {each: cell[1] for each, cell in cells.items()}
            rows.append(Row(allowed, value, kind, len(self.lines)))
        rows.sort(key=lambda row: row.kind == "gap")
        self.tables[name] = inputs, rows, first, heading
        outputs = {self.output(name, case) for case in self.cases(inputs)}
        self.possible[name] = VALUES + [None] * (None in outputs)

    def condition(self, depth):
        random = self.random
        if depth == 0 or random.random() < 0.25:
            name, (text, allowed) = random.choice(list(self.possible)), self.cell()
            return f"{name} is {text}", lambda case: case.get(name) in allowed
        (left, one), (right, other) = self.condition(depth - 1), self.condition(depth - 1)
        word, join = random.choice([("and", all), ("and", all), ("or", any)])
        negated = random.random() < 0.2
        text = f"{'not ' * negated}({left} {word} {right})"
        return text, lambda case: join([one(case), other(case)]) != negated

    def add_emotions(self):
        random = self.random
        self.lines += [f"emotion {name}" for name in EMOTIONS]
        for number in range(5):
            (text, holds), emotion = self.condition(2), random.choice(EMOTIONS)
            self.lines.append(f"rule r{number}: {text} -> {emotion}")
            self.rules[len(self.lines)] = holds, emotion
        for number in range(3):
            parts, emotion = random.sample(EMOTIONS, 2), random.choice(EMOTIONS)
            self.lines.append(f"compound c{number}: {' + '.join(parts)} -> {emotion}")
            self.compounds[len(self.lines)] = {*parts}, emotion

    def cases(self, names):
        choices = product(*(self.possible[name] for name in names))
        return [dict(zip(names, values, strict=True)) for values in choices]

    def fired(self, name, case):
        return next((row for row in self.tables[name][1] if row.matches(case)), None)

    def output(self, name, case):
        row = self.fired(name, case)
        return row and row.value

    def run(self, case):
        """Return a case's values, its emotions, and the lines that fire."""
        values, lines = dict(case), set()
        for name in self.tables:
            row = self.fired(name, values)
            values[name] = row and row.value
            lines.add(row and row.line)
        lines |= {line for line, (holds, _) in self.rules.items() if holds(values)}
        felt = {emotion for line, (_, emotion) in self.rules.items() if line in lines}
        for line, (parts, emotion) in self.compounds.items():
            if parts <= felt:
                felt = felt - parts | {emotion}
                lines.add(line)
        return values, felt, lines


def lines_of(findings, *codes):
    return {finding.position.line for finding in findings if finding.code in codes}


@pytest.mark.parametrize("max_edges", [diagram.MAX_EDGES, 0], ids=["diagram", "sieve"])
def test_decisions_agree_with_a_row_scanner(compile_pack, monkeypatch, max_edges):
    monkeypatch.setattr(diagram, "MAX_EDGES", max_edges)
    for seed in SEEDS:
        pack = RandomPack(seed, tables=3, emotions=True)
        graph, problems = compile_pack(pack.text)
        assert {problem.code for problem in problems} <= {"conflict"}
        for values in product([*VALUES, None], repeat=3):
            case = dict(zip(pack.inputs, values, strict=True))
            expected, felt, lines = pack.run(case)
            appraisal = graph.appraise({name: value for name, value in case.items() if value})
            assert graph.decide(case) == expected, pack.text
            assert {each.emotion for each in appraisal.conclusions} == felt, pack.text
            assert {row.position.line for row in appraisal.rows.values()} <= lines, pack.text
            assert appraisal.values == {name: value for name, value in expected.items() if value}


def test_a_given_value_overrules_its_table_in_both_ways_of_deciding(compile_pack):
    for seed in SEEDS:
        pack = RandomPack(seed, tables=3)
        graph, _ = compile_pack(pack.text)
        for table, *values in product(graph.tables, VALUES, VALUES):
            given = dict(zip([table, pack.inputs[0]], values, strict=True))
            appraisal, decided = graph.appraise(given), graph.decide(given)
            assert appraisal.values == {name: value for name, value in decided.items() if value}
            assert table not in [*appraisal.rows, *appraisal.gaps]


def test_gaps_conflicts_and_shadowed_rows_are_exact(write_pack):
    seen = set()
    for seed in SEEDS:
        pack = RandomPack(seed, tables=3)
        gapped, conflicting, shadowed = set(), set(), set()
        for name, (inputs, rows, first, heading) in pack.tables.items():
            cases = pack.cases(inputs)
            fired = [pack.fired(name, case) for case in cases]
            if None in fired:
                gapped.add(heading)
            shadowed |= {r.line for r in rows if r not in fired and any(map(r.matches, cases))}
            for case in [] if first else cases:
                matching = [row for row in rows if row.kind == "row" and row.matches(case)]
                conflicting |= {
                    row.line
                    for number, row in enumerate(matching)
                    if any(other.value != row.value for other in matching[:number])
                }
        findings = lint.check(write_pack(pack.text))
        assert lines_of(findings, "gap") == gapped, pack.text
        assert lines_of(findings, "conflict") == conflicting, pack.text
        assert lines_of(findings, "shadowed-row") == shadowed, pack.text
        seen |= {finding.code for finding in findings}
    assert seen >= {"gap", "conflict", "shadowed-row"}


def test_gap_regions_partition_the_uncovered_cases(compile_pack):
    for seed in SEEDS:
        pack = RandomPack(seed)
        regions = list(gaps(compile_pack(pack.text)[0].tables["t0"], Budget()))
        for case in pack.cases(pack.tables["t0"][0]):
            holding = sum(contains(region, case) for region in regions)
            assert holding == (pack.fired("t0", case) is None), pack.text


def test_pasting_the_offered_rows_closes_the_gaps(write_pack):
    pasted = 0
    for seed in SEEDS:
        pack = RandomPack(seed)
        before = lint.check(write_pack(pack.text))
        rows = [re.search("`(.*?)`", each.hint)[1] for each in before if each.code == "gap"]
        if 0 < len(rows) <= 5:
            pasted += 1
            after = lint.check(write_pack("\n  ".join([pack.text, *rows])))
            assert not lines_of(after, "gap", "syntax"), pack.text
            for code in ("conflict", "shadowed-row"):
                assert lines_of(after, code) == lines_of(before, code), pack.text
    assert pasted > 20


def test_what_never_fires_is_exact(write_pack):
    dead_compounds = 0
    for seed in SEEDS:
        pack = RandomPack(seed, tables=3, emotions=True)
        live = set().union(*(pack.run(case)[2] for case in pack.cases(pack.inputs)))
        rows = {row.line: row.kind for _, rows, _, _ in pack.tables.values() for row in rows}
        closing = {line for line, kind in rows.items() if kind != "row"}
        findings = lint.check(write_pack(pack.text))
        reported = lines_of(findings, "never-fires", "shadowed-row")
        assert reported - closing == {*rows, *pack.rules, *pack.compounds} - closing - live, (
            pack.text
        )
        assert not reported & live, pack.text
        sources = pack.rules | pack.compounds
        never = {*EMOTIONS} - {emotion for line, (_, emotion) in sources.items() if line in live}
        expected = {pack.lines.index(f"emotion {emotion}") + 1 for emotion in never}
        assert lines_of(findings, "unproduced-emotion") == expected, pack.text
        dead_compounds += len(pack.compounds.keys() - live)
    assert 50 < dead_compounds < 400


def test_differences_are_exact(compile_pack):
    for seed in range(60):
        old, new = RandomPack(seed), RandomPack(seed + 1000)
        tables = [compile_pack(pack.text)[0].tables["t0"] for pack in (old, new)]
        found = list(differences(*tables, Budget()))
        for case in (case for case in old.cases(old.inputs) if case in new.cases(new.inputs)):
            pair = old.output("t0", case), new.output("t0", case)
            reported = [(each.old, each.new) for each in found if contains(each.region, case)]
            assert reported == ([] if pair[0] == pair[1] else [pair])
