"""A row whose every case goes to rows before it."""

from collections.abc import Iterator
from functools import partial

from occlib.engine.model import Row
from occlib.engine.regions import Region, intersect
from occlib.engine.sieve import Budget, members
from occlib.engine.table import Table
from occlib.errors import Diagnostic
from occlib.lint.definition import Check
from occlib.lint.subject import Subject

_MAX_NAMED = 8


def find(subject: Subject) -> Iterator[Diagnostic]:
    for table in subject.graph.tables.values():
        yield from subject.search(table, partial(_findings, subject))


def _findings(subject: Subject, table: Table, budget: Budget) -> Iterator[Diagnostic]:
    for number, row in enumerate(table.rows):
        region = intersect(table.space, row.cells)
        if not (region and subject.owns(row.position)):
            continue
        if any(table.firing(number, region, budget)):
            continue
        message = f"this row never fires: {_name(_cover(table, number, region, budget), row)}"
        is_ordered = subject.graph.declared.tables[table.name][row.layer].first
        movable = is_ordered and not (row.is_gap or row.is_otherwise)
        hint = "remove it, or move it up" if movable else "remove it, or narrow the other rows"
        yield CHECK.at(row.position, message, hint)


def _cover(table: Table, number: int, region: Region, budget: Budget) -> list[Row]:
    """Return one earlier row that covers a region, or else several that do so together."""
    sieve, earlier = table.sieve, (1 << number) - 1
    if alone := sieve.containing(region) & earlier:
        return [table.rows[next(members(alone))]]
    cover = sieve.touching(region) & earlier
    if cover.bit_count() <= 2 * _MAX_NAMED:
        for spare in members(cover):
            if not any(sieve.outside(region, cover ^ 1 << spare, budget)):
                cover ^= 1 << spare
    return [table.rows[each] for each in members(cover)]


def _name(cover: list[Row], shadowed: Row) -> str:
    if len(cover) > _MAX_NAMED:
        return f"{len(cover)} other rows take all its cases between them"
    *others, last = (
        str(at.line) if at.file == shadowed.position.file else f"{at.line} of {at.file.name}"
        for at in (row.position for row in cover)
    )
    if others:
        return f"lines {', '.join(others)} and {last} take all its cases between them"
    return f"line {last} (`{cover[0].text}`) takes all its cases"


_TABLE = """
    variable size: small | large
    variable risk: low | high
    variable verdict: accept | refuse

    table verdict(size, risk) first:
      {}
      {}
      {}
"""
_SMALL, _LARGE, _HIGH = "small  *     -> accept", "large  *     -> refuse", "*      high  -> refuse"

CHECK = Check(
    "shadowed-row",
    """
    Earlier rows, one or several together, match every case that this row matches. An `otherwise`
    or a `gap` row that nothing is left for counts too. A parent's row that a child pack overrides
    does not.
    """,
    bad=_TABLE.format(_SMALL, _LARGE, _HIGH),
    good=_TABLE.format(_HIGH, _SMALL, _LARGE),
    find=find,
)
