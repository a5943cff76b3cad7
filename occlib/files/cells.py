"""A cell's value, whatever its type, as text or as JSON."""

import json
from collections.abc import Sequence
from datetime import date, time
from math import isfinite

from occlib.nulls import is_null


def cell_text(value: object) -> str:
    """Return a cell as text: a date in ISO form, a list or object as JSON, a null or NaN as ""."""
    if isinstance(value, str):
        return value
    if is_null(value):
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return json.dumps(json_value(value), ensure_ascii=False)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return str(value)


def json_value(value: object) -> object:
    """Return a cell in the types of JSON. What JSON has no type for becomes text."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float) and isfinite(value):
        return value
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    if isinstance(value, dict):
        return {key: json_value(item) for key, item in value.items()}
    return cell_text(value) or None


def extent(cells: Sequence[str]) -> int:
    """Return the number of cells up to the last that is not blank."""
    size = len(cells)
    while size and not cells[size - 1].strip():
        size -= 1
    return size
