"""A case that no row of a table covers."""

from collections.abc import Iterator
from functools import partial

from occlib.engine.regions import Region, spell
from occlib.engine.sieve import Budget, Sieve
from occlib.engine.table import Table
from occlib.engine.tables import describe_case
from occlib.errors import Diagnostic
from occlib.lint.definition import Check
from occlib.lint.subject import Subject

MAX_SHOWN = 5


def find(subject: Subject) -> Iterator[Diagnostic]:
    for table in subject.graph.tables.values():
        if table.is_whole:
            yield from subject.search(table, partial(_findings, subject))


def gaps(table: Table, budget: Budget) -> Iterator[Region]:
    """Yield the uncovered cases in disjoint regions, each as wide as it can be."""
    covered = [row.cells for row in table.rows]
    sieve = table.sieve
    while region := next(sieve.outside(table.space, sieve.everything, budget), None):
        for name, possible in reversed(list(table.space.items())):
            free = (v for v in possible if not sieve.touching({**region, name: frozenset([v])}))
            region = {**region, name: frozenset(free)}
        yield region
        covered = [*covered, region]
        sieve = Sieve(covered, {each.name: each.domain for each in table.inputs})


def _findings(subject: Subject, table: Table, budget: Budget) -> Iterator[Diagnostic]:
    parts = subject.graph.declared.tables[table.name]
    names = [each.name for each in table.inputs]
    where = ""
    if not subject.owns(table.position) or len(parts[max(parts)].inputs) < len(names):
        where = f"under `table {table.name}({', '.join(names)}):`, "
    value = spell(subject.graph.variables[table.name].domain[0])
    for count, region in enumerate(gaps(table, budget)):
        message = f"no row of `{table.name}` matches when {describe_case(table.case_in(region))}"
        cells = _cells(table, region)
        hint = (
            f"{where}add `{cells}  -> {value}` with the value you want, "
            f'or `gap {cells} "the reason"`'
        )
        if count == MAX_SHOWN:
            hint = "more gaps may follow these; a last row `otherwise -> value` closes them all"
        yield CHECK.at(table.position, message, hint)
        if count == MAX_SHOWN:
            return


def _cells(table: Table, region: Region) -> str:
    return "  ".join(
        "*" if allowed == each.possible else "|".join(map(spell, each.ordered(allowed)))
        for each in table.inputs
        for allowed in [region[each.name]]
    )


_TABLE = """
    variable size: small | large
    variable risk: low | high
    variable verdict: accept | refuse

    table verdict(size, risk):
      small  *     -> accept
      large  high  -> refuse
"""

CHECK = Check(
    "gap",
    """
    No row matches some case, so the table's variable gets no value there. The finding names a case
    and a row to paste. If the gap is meant, declare it with a `gap` row and a reason. `none` is
    counted only for an input that can be without a value.
    """,
    bad=_TABLE,
    good=_TABLE + '      gap large low "a person decides these"',
    find=find,
)
