"""Name a pack's rows, rules and compounds, and users' texts, in the author's tools."""

from typing import Any

from occlib.engine.appraisal import Source
from occlib.engine.model import Conclude, Row
from occlib.errors import Position
from occlib.render.places import file_name

Json = dict[str, Any]


def kind_of(line: Source) -> str:
    """Return `row`, `rule`, `conclude` or `compound`."""
    return type(line).__name__.lower()


def title(line: Source) -> str:
    """Return a line as one would refer to it: `rule glad`, or `table queue: paid * -> now`."""
    if isinstance(line, Row):
        return f"table {line.table}: {one_line(line.text)}"
    return line.text if isinstance(line, Conclude) else f"{kind_of(line)} {line.name}"


def one_line(text: str, most: int | None = None) -> str:
    """Return `text` with single spaces, and cut to `most` characters."""
    text = " ".join(text.split())
    return text if most is None or len(text) <= most else f"{text[: most - 1]}…"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return `1 row` or `1,200 rows`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def place_json(position: Position) -> Json:
    """Return a place as the keys `file` and `line`."""
    return {"file": file_name(position.file), "line": position.line}


def line_json(line: Source) -> Json:
    """Return a row, rule, `conclude` or compound in plain values."""
    return {
        "kind": kind_of(line),
        "name": line.name,
        "table": line.table if isinstance(line, Row) else None,
        "text": one_line(line.text),
        **place_json(line.position),
    }
