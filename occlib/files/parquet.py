"""Read and write Parquet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby, islice
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from occlib.errors import InputError
from occlib.files.cells import cell_text
from occlib.files.formats import Format
from occlib.files.layout import HEAD_ROWS, find_record_text
from occlib.files.names import unique
from occlib.files.source import Source
from occlib.files.table import Hints, Labelled, Output, Row, Table

_BATCH_ROWS = 8192
_TYPES = {
    str: pa.string(),
    bool: pa.bool_(),
    int: pa.int64(),
    float: pa.float64(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
    time: pa.time64("us"),
    timedelta: pa.duration("us"),
}
_EXACT_IN_A_FLOAT = 2**53


@dataclass(frozen=True, slots=True)
class _Stored:
    """Where a row is in the file that it came from."""

    batch: Any
    place: int


def read_parquet(source: Source, hints: Hints) -> Table:
    """Read the rows a batch at a time."""

    def batches() -> Iterator[Any]:
        with pq.ParquetFile(source.path, pre_buffer=False, buffer_size=1 << 20) as file:
            yield from file.iter_batches(_BATCH_ROWS, use_threads=False)

    def cells() -> Iterator[tuple[Sequence[object], _Stored]]:
        try:
            for batch in batches():
                for place, row in enumerate(zip(*map(_values, batch.columns), strict=True)):
                    yield row, _Stored(batch, place)
        except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
            raise _unreadable(source, error) from error

    try:
        with pq.ParquetFile(source.path) as file:
            schema, size = file.schema_arrow, file.metadata.num_rows
    except (pa.ArrowException, OSError) as error:
        raise _unreadable(source, error) from error
    head = [row for row, _ in islice(cells(), HEAD_ROWS)]
    column = find_record_text(schema.names, head, hints.text_column, source.name)

    def rows() -> Iterator[Row]:
        for number, (row, stored) in enumerate(cells(), 1):
            yield Row(number, row, cell_text(row[column]), original=stored)

    return Table(source.name, Format.PARQUET, schema.names, column, rows, size, original=schema)


def _unreadable(source: Source, error: Exception) -> InputError:
    return InputError(f"cannot read {source.name} as Parquet: {error}")


def _values(column: Any) -> Any:
    """Return a column as Python values, by way of text where those have no type to match."""
    if getattr(column.type, "unit", None) == "ns" and not pa.types.is_duration(column.type):
        coarse = pa.time64("us") if pa.types.is_time(column.type) else None
        try:
            column = column.cast(coarse or pa.timestamp("us", column.type.tz))
        except pa.ArrowInvalid:
            column = column.cast(pa.string())
    elif pa.types.is_float32(column.type):
        column = column.cast(pa.string()).cast(pa.float64())
    return column.to_pylist()


def write_parquet(output: Output, file: IO[bytes]) -> None:
    """Write the rows. Columns that came from Parquet are copied, so they keep their types."""
    table = output.table
    copied = table.format is Format.PARQUET
    if copied:
        schema = table.original
        if not output.one_to_one:
            text = schema.field(table.text_column)
            schema = schema.set(table.text_column, text.with_nullable(True))
    else:
        schema = pa.schema(zip(unique(output.columns), _column_types(table), strict=False))
    own_types = schema.types
    for name, kind in output.added.items():
        schema = schema.append(pa.field(name, _TYPES[kind]))
    with pq.ParquetWriter(file, schema) as writer:
        while chunk := list(islice(output.rows, _BATCH_ROWS)):
            if copied:
                own = _copies(chunk, table.text_column)
            else:
                own = _arrays([row.cells for row, _ in chunk], own_types)
            ours = _arrays([added for _, added in chunk], schema.types[len(own_types) :])
            writer.write_table(pa.table([*own, *ours], schema=schema))


def _copies(chunk: list[Labelled], text_column: int) -> list[Any]:
    parts = []
    for _, group in groupby((row for row, _ in chunk), lambda row: id(row.original.batch)):
        rows = list(group)
        places = pa.array([row.original.place for row in rows])
        texts = [None if row.cells[text_column] is None else row.original.place for row in rows]
        parts.append(
            [
                _take(column, pa.array(texts, pa.int64()) if number == text_column else places)
                for number, column in enumerate(rows[0].original.batch.columns)
            ]
        )
    return [pa.chunked_array(column) for column in zip(*parts, strict=True)]


def _take(column: Any, places: Any) -> Any:
    if pa.types.is_string_view(column.type) or pa.types.is_binary_view(column.type):
        # Arrow has no `take` for these.
        return column.cast(pa.large_binary()).take(places).cast(column.type)
    return column.take(places)


def _column_types(table: Table) -> list[Any]:
    """Return the type that holds all of each column exactly, which is text if no other does."""
    found: list[set[type]] = [set() for _ in table.columns]
    if table.format in (Format.JSONL, Format.XLSX):
        for row in table:
            for kinds, cell in zip(found, row.cells, strict=True):
                if cell is not None:
                    kinds.add(type(cell))
                    if isinstance(cell, int) and abs(cell) > _EXACT_IN_A_FLOAT:
                        kinds.add(_LongInt if abs(cell) < 2**63 else str)
    return [_common_type(kinds) for kinds in found]


class _LongInt:
    """Marks a column with a whole number that a float would round."""


def _common_type(kinds: set[type]) -> Any:
    if kinds == {int, float}:
        return pa.float64()
    kinds = kinds - {_LongInt}
    return _TYPES.get(kinds.pop(), pa.string()) if len(kinds) == 1 else pa.string()


def _arrays(rows: list[Sequence[object]], types: list[Any]) -> list[Any]:
    return [
        pa.array(list(map(_utf8, column)) if kind == pa.string() else column, kind)
        for column, kind in zip(zip(*rows, strict=True), types, strict=True)
    ]


def _utf8(cell: object) -> bytes | None:
    return None if cell is None else cell_text(cell).encode(errors="backslashreplace")
