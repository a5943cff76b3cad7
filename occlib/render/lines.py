"""Name a pack's rows, rules, compounds and entries, in text and in JSON."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from occlib.engine.appraisal import Source
from occlib.engine.model import Conclude, Row
from occlib.engine.regions import Value, spell
from occlib.errors import Position
from occlib.lexicon.entries import Entry
from occlib.render.places import file_name
from occlib.render.wording import listed, one_line

Json = dict[str, Any]


def kind_of(line: Source) -> str:
    """Return `row`, `rule`, `conclude` or `compound`."""
    return type(line).__name__.lower()


def title(line: Source) -> str:
    """Return a line as one would refer to it: `rule glad`, or `table queue: paid * -> now`."""
    if isinstance(line, Row):
        result = "" if line.is_gap else f" -> {spell(line.value)}"
        return f"table {line.table}: {one_line(line.text)}{result}"
    return line.text if isinstance(line, Conclude) else f"{kind_of(line)} {line.name}"


def entry_title(entry: Entry) -> str:
    """Return an entry as `verb "pass <test>": success`."""
    classes = f": {', '.join(entry.classes)}" if entry.classes else ""
    return f'{entry.pos} "{entry.text}"{classes}'


def left_out_text(golds: Counter[str], scheme: str) -> str:
    """Tell of the gold labels that a scheme does not have."""
    labels = listed((one_line(label, 30) for label, _ in golds.most_common()), 5)
    return f"{golds.total():,} with a gold label that the scheme {scheme} lacks: {labels}"


def cell_text(wanted: Sequence[Value], others: Sequence[Value]) -> str:
    """Return a cell as `a|b`, or as `not c` where that is much shorter."""
    if others and 2 * len(others) < len(wanted):
        return f"not {'|'.join(map(spell, others))}"
    return "|".join(map(spell, wanted))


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


def entry_json(entry: Entry) -> Json:
    """Return a lexicon entry in plain values."""
    return {
        "text": entry.text,
        "pos": entry.pos,
        "sense": entry.sense,
        "classes": list(entry.classes),
        "features": dict(entry.features),
        **place_json(entry.position),
    }
