"""Compile a pack's tables, each after those that feed it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from occlib.engine.layers import report_repeats
from occlib.engine.model import Row, Variable
from occlib.engine.regions import Value, intersect, spell
from occlib.engine.scope import Scope
from occlib.engine.sieve import MAX_STEPS, Budget, TooIntricateError, members
from occlib.engine.table import Table
from occlib.errors import Diagnostic
from occlib.language import tree

MAX_INPUTS = 100
MAX_ROWS = 20_000


def compile_tables(scope: Scope) -> dict[str, Table]:
    """Return the tables in an order to run them, and mark the variables they can leave empty."""
    declared = scope.declared.tables
    needs = {
        name: [each.text for part in parts.values() for each in part.inputs]
        for name, parts in declared.items()
    }
    places = {name: parts[max(parts)].name.position for name, parts in declared.items()}
    order, circular = scope.order(needs, places, "needs")
    tables = {}
    for name in order:
        table = _compile(name, declared[name], scope)
        if table is None:
            continue
        _report_conflicts(table, declared[name], scope)
        if name in circular:
            continue
        tables[name] = table
        try:
            if table.is_whole and any(table.outcomes(table.space, frozenset([None]), Budget())):
                scope.variables[name] = replace(scope.variables[name], optional=True)
        except TooIntricateError:
            scope.problems.append(too_intricate(table))
            table.is_whole = False
    return tables


def too_intricate(table: Table) -> Diagnostic:
    """Return the refusal of a table whose checks have run out of steps."""
    message = f"the rows of `{table.name}` overlap too intricately to check in {MAX_STEPS:,} steps"
    hint = "split it into smaller tables that feed each other"
    return Diagnostic("too-large", "error", message, table.position, hint)


def describe_case(case: Mapping[str, Value]) -> str:
    """Return a case in the words of a condition."""
    return " and ".join(f"{name} is {spell(value)}" for name, value in case.items())


def _compile(name: str, parts: dict[int, tree.Table], scope: Scope) -> Table | None:
    heading = parts[max(parts)].name
    output = scope.variable(heading)
    if output and scope.declared.variables[name].slot:
        message = f"`{name}` is read from the text, so a table cannot fill it too"
        scope.error("duplicate", message, heading.position, "give the table a variable of its own")
    inputs: dict[str, Variable] = {}
    rows: list[Row | None] = []
    for layer, part in reversed(parts.items()):
        report_repeats(part.inputs, "input", scope.problems)
        columns = [scope.variable(each) for each in part.inputs]
        inputs |= {column.name: column for column in columns if column}
        rows += [_row(row, layer, columns, output, scope) if row else None for row in part.rows]
        if not all(columns):
            rows.append(None)
    if len(inputs) > MAX_INPUTS or len(rows) > MAX_ROWS:
        message = f"a table has at most {MAX_INPUTS} inputs and {MAX_ROWS:,} rows"
        scope.error("too-large", message, heading.position, "split it into smaller tables")
        return None
    if output is None or not all(column.possible for column in inputs.values()):
        return None
    sound = sorted(filter(None, rows), key=lambda row: row.is_gap)
    return Table(name, list(inputs.values()), sound, heading.position, all(rows))


def _row(
    row: tree.Row, layer: int, columns: list[Variable | None], output: Variable | None, scope: Scope
) -> Row | None:
    cells: dict[str, frozenset[Value]] = {}
    sound = all(columns)
    for column, cell in zip(columns, row.cells, strict=False):
        if column and cell.values:
            admitted = scope.cell(column, cell)
            sound &= admitted is not None
            cells[column.name] = admitted or frozenset()
    if output is None:
        return None
    values = scope.cell(output, tree.Cell((row.output,), False)) if row.output else [None]
    if not (sound and values):
        return None
    return Row(
        output.name,
        cells,
        next(iter(values)),
        is_gap=row.output is None,
        is_otherwise=not row.cells,
        layer=layer,
        name=row.name.text if row.name else None,
        text=row.text,
        reason=row.reason,
        position=row.position,
    )


def _report_conflicts(table: Table, parts: dict[int, tree.Table], scope: Scope) -> None:
    """Report each row that disagrees with an earlier one, unless its layer says `first`."""
    earlier: defaultdict[int, int] = defaultdict(int)
    giving: defaultdict[Value, int] = defaultdict(int)
    for number, row in enumerate(table.rows):
        if parts[row.layer].first or row.is_gap or row.is_otherwise:
            continue
        region = intersect(table.space, row.cells)
        rivals = earlier[row.layer] & ~giving[row.value]
        if region and (rivals := rivals & table.sieve.touching(region)):
            rival = table.rows[next(members(rivals))]
            case = table.case_in(intersect(region, rival.cells) or region)
            message = (
                f"when {describe_case(case)}, this row gives `{spell(row.value)}` "
                f"but line {rival.position.line} (`{rival.text}`) gives `{spell(rival.value)}`"
            )
            if more := rivals.bit_count() - 1:
                message += f"; it disagrees with {more} more above"
            hint = "narrow one of them, or write `first` before the heading's colon"
            scope.error("conflict", message, row.position, hint)
        earlier[row.layer] |= 1 << number
        giving[row.value] |= 1 << number
