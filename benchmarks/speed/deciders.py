"""One decision table, given to each rule engine in its own notation."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

import occlib
from occlib.engine.graph import compile_graph
from occlib.language.pack import read_pack

Case = dict[str, str]
Decider = Callable[[Case], object]

_PACK, _TABLE = "udochukwu-he", "event-emotion"


@dataclass(frozen=True)
class Table:
    """Rows to try in order. A row lists the values that it accepts, and leaves out wildcards."""

    variables: dict[str, list[str]]
    rows: list[tuple[dict[str, list[str]], str]]
    cases: list[Case]

    def scan(self, case: Case) -> str | None:
        """Return the answer that every engine must give."""
        matching = (
            outcome
            for cells, outcome in self.rows
            if all(case[name] in values for name, values in cells.items())
        )
        return next(matching, None)


def _every_case(variables: dict[str, list[str]]) -> list[Case]:
    return [dict(zip(variables, values, strict=True)) for values in product(*variables.values())]


def paper_table() -> Table:
    """Return the event table of the paper's pack, with every combination of its inputs."""
    table = compile_graph(read_pack(_PACK), []).tables[_TABLE]
    # The peers allow no hyphen in a name.
    names = {each.name: each.name.replace("-", "") for each in table.inputs}
    variables = {names[each.name]: list(each.values) for each in table.inputs}
    rows = [
        ({names[name]: sorted(filter(None, cell)) for name, cell in row.cells.items()}, row.value)
        for row in table.rows
        if row.value
    ]
    return Table(variables, rows, _every_case(variables))


def random_table(size: int) -> Table:
    """Return `size` rows over five variables of six values, with a case that fires each row."""
    variables = {name: [f"{name}{number}" for number in range(6)] for name in "abcde"}
    random = Random(0)
    cases = random.sample(_every_case(variables), size)
    rows = [
        ({name: [value] for name, value in case.items()}, f"outcome{random.randrange(12)}")
        for case in cases
    ]
    return Table(variables, rows, cases)


def _occlib(table: Table) -> Decider:
    declared = table.variables | {"outcome": sorted({outcome for _, outcome in table.rows})}
    lines = [f"variable {name}: {' | '.join(values)}" for name, values in declared.items()]
    lines.append(f"table outcome({', '.join(table.variables)}) first:")
    for cells, outcome in table.rows:
        written = ("|".join(cells.get(name, "*")) for name in table.variables)
        lines.append(f"  {' '.join(written)} -> {outcome}")
    Path("table.occ").write_text("\n".join(lines) + "\n")
    decide = occlib.load("table.occ").decide
    return lambda case: decide(case)["outcome"]


def _rule_engine(table: Table) -> Decider:
    from rule_engine import Rule

    def test(name: str, values: list[str]) -> str:
        return f"{name} == {values[0]!r}" if len(values) == 1 else f"{name} in {values!r}"

    rules = [
        (Rule(" and ".join(map(test, cells, cells.values())) or "true"), outcome)
        for cells, outcome in table.rows
    ]
    return lambda case: next((outcome for rule, outcome in rules if rule.matches(case)), None)


def _zen_engine(table: Table) -> Decider:
    from zen import ZenEngine

    content = {
        "hitPolicy": "first",
        "inputs": [{"id": name, "name": name, "field": name} for name in table.variables],
        "outputs": [{"id": "outcome", "name": "outcome", "field": "outcome"}],
        "rules": [
            {name: ", ".join(map(json.dumps, cells.get(name, []))) for name in table.variables}
            | {"_id": str(number), "outcome": json.dumps(outcome)}
            for number, (cells, outcome) in enumerate(table.rows)
        ],
    }
    graph = {
        "nodes": [
            {"id": "in", "name": "in", "type": "inputNode"},
            {"id": "table", "name": "table", "type": "decisionTableNode", "content": content},
            {"id": "out", "name": "out", "type": "outputNode"},
        ],
        "edges": [
            {"id": "1", "sourceId": "in", "targetId": "table"},
            {"id": "2", "sourceId": "table", "targetId": "out"},
        ],
    }
    evaluate = ZenEngine().create_decision(json.dumps(graph)).evaluate
    return lambda case: (evaluate(case)["result"] or {}).get("outcome")


DECIDERS: dict[str, Callable[[Table], Decider]] = {
    "occlib": _occlib,
    "rule-engine": _rule_engine,
    "zen-engine": _zen_engine,
}
