"""A pack's decision tables, with the rows that one event fired."""

from dataclasses import dataclass

from occlib.engine.graph import Graph
from occlib.engine.model import Row, Variable
from occlib.engine.regions import spell
from occlib.engine.table import Table
from occlib.render.lines import cell_text
from occlib.trace import EventTrace

MAX_ROWS = 60
"""Of a longer table, this many rows around the one that fired are shown."""


@dataclass(frozen=True, slots=True)
class LitRow:
    """A row, with a cell for each input of its table."""

    row: Row
    cells: list[str]
    value: str
    fired: bool


@dataclass(frozen=True, slots=True)
class LitTable:
    """A table as an event went through it."""

    name: str
    value: str
    """Empty if there is no event."""
    inputs: dict[str, str]
    rows: list[LitRow]
    size: int
    is_gap: bool
    is_ground: bool
    """The event's main emotion rests on it."""


def lit_tables(graph: Graph, event: EventTrace | None) -> list[LitTable]:
    """Return every table, each after those that feed it."""
    return [_lit(table, event) for table in graph.tables.values()]


def _lit(table: Table, event: EventTrace | None) -> LitTable:
    def value(name: str) -> str:
        return spell(event.appraisal.values.get(name)) if event else ""

    fired = event.appraisal.rows.get(table.name) if event else None
    middle = table.rows.index(fired) if fired else 0
    first = max(min(middle - MAX_ROWS // 2, len(table.rows) - MAX_ROWS), 0)
    rows = [
        LitRow(row, [_cell(row, each) for each in table.inputs], spell(row.value), row is fired)
        for row in table.rows[first : first + MAX_ROWS]
    ]
    return LitTable(
        table.name,
        value(table.name),
        {each.name: value(each.name) for each in table.inputs},
        rows,
        len(table.rows),
        is_gap=event is not None and table.name in event.appraisal.gaps,
        is_ground=bool(event and event.emotions and table.name in event.emotions[0].grounds),
    )


def _cell(row: Row, variable: Variable) -> str:
    if (wanted := row.cells.get(variable.name)) is None:
        return "*"
    return cell_text(variable.ordered(wanted), variable.ordered(variable.possible - wanted))
