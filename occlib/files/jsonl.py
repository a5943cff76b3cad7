"""Read and write JSON Lines. A file that is one JSON array of objects is read too."""

import json
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice

from occlib.errors import InputError
from occlib.files.cells import cell_text, json_value
from occlib.files.formats import Format
from occlib.files.layout import HEAD_ROWS, find_record_text
from occlib.files.names import fold, unique
from occlib.files.source import Source
from occlib.files.table import Hints, Output, Row, Table

MAX_DEPTH = 100
MAX_KEYS = 16_384

_Object = tuple[int, dict[str, object], str | None]
"""An object, after the number of its line and before the line itself."""


def read_jsonl(source: Source, hints: Hints) -> Table:
    """Read the objects. The columns are all the keys that any of them has."""
    _ = source.path
    is_array = "".join(source.first_lines()).lstrip().startswith("[")
    objects = _array(source).__iter__ if is_array else lambda: _lines(source)
    keys: dict[str, object] = {}
    size = 0
    for number, found, line in objects():
        size += 1
        keys |= found
        if len(keys) > MAX_KEYS:
            raise InputError(f"{source.name} has over {MAX_KEYS:,} different keys")
        if line is None or line.count("[") + line.count("{") > MAX_DEPTH:
            _check_depth(found, source, number)
    columns = list(keys)
    if not columns:
        raise InputError(f"{source.name} holds no texts")
    head = [list(map(found.get, columns)) for _, found, _ in islice(objects(), HEAD_ROWS)]
    spellings = _spellings(columns, objects, hints.text_column)
    wanted = spellings[0] if spellings else hints.text_column
    text_column = find_record_text(columns, head, wanted, source.name)
    spellings = spellings or [columns[text_column]]

    def rows() -> Iterator[Row]:
        for number, found, line in objects():
            text = "".join(cell_text(found.get(key)) for key in spellings)
            yield Row(number, [found.get(key) for key in columns], text, original=line)

    return Table(source.name, Format.JSONL, columns, text_column, rows, size)


def _spellings(
    keys: list[str], objects: Callable[[], Iterator[_Object]], wanted: str | None
) -> list[str]:
    """Return the keys for the text where some objects have `Text` and the others `text`."""
    alike = [key for key in keys if fold(key) == fold(wanted or "text")]
    if len(alike) < 2 or any(len(found.keys() & alike) > 1 for _, found, _ in objects()):
        return []
    return alike


def _lines(source: Source) -> Iterator[_Object]:
    for number, line in enumerate(source.lines(), 1):
        if line := line.strip():
            yield number, _checked(_parse(line, source, number), source, number), line


def _array(source: Source) -> list[_Object]:
    items = _parse("".join(source.lines()), source, 1)
    assert isinstance(items, list)
    return [(number, _checked(item, source, number), None) for number, item in enumerate(items, 1)]


def _exact(digits: str) -> float | Decimal:
    number = float(digits)
    return number if Decimal(repr(number)) == Decimal(digits) else Decimal(digits)


_DECODER = json.JSONDecoder(parse_float=_exact)


def _parse(text: str, source: Source, line: int) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{source.name}, line {line + error.lineno - 1}, column {error.colno}: not valid JSON "
            f"({error.msg}); JSON Lines has one whole object on each line"
        ) from error
    except RecursionError as error:
        raise _too_deep(source, line) from error
    except (ValueError, ArithmeticError) as error:
        raise InputError(f"{source.name}, line {line}: a number is too long to read") from error


def _checked(value: object, source: Source, number: int) -> dict[str, object]:
    if not isinstance(value, dict):
        raise InputError(f'{source.name}, row {number}: expected an object, as in {{"text": "…"}}')
    return value


def _check_depth(value: object, source: Source, number: int) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nested = [item for item in level if isinstance(item, dict | list)]
        if not nested:
            return
        level = [
            part for item in nested for part in (item.values() if isinstance(item, dict) else item)
        ]
    raise _too_deep(source, number)


def _too_deep(source: Source, number: int) -> InputError:
    return InputError(f"{source.name}, row {number}: nested over {MAX_DEPTH} levels deep")


def write_jsonl(output: Output, write: Callable[[str], object]) -> None:
    """Write an object a line. A line of the user's is copied as it is, with our keys added."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    keys = unique(output.columns)[: len(output.table.columns)]
    for row, added in output.rows:
        if isinstance(row.original, str):
            own = row.original
        else:
            own = encode(dict(zip(keys, map(json_value, row.cells), strict=True)))
        opened = own[:-1].rstrip()
        ours = encode(dict(zip(output.added, added, strict=True)))[1:]
        write(f"{opened}{', ' * (opened != '{')}{ours}\n")
