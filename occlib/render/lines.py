"""Name a pack's rows, rules and compounds, and users' texts, in the author's tools."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any

from rich.cells import cell_len

from occlib.engine.appraisal import Source
from occlib.engine.model import Conclude, Row
from occlib.engine.regions import Value, spell
from occlib.errors import Position
from occlib.lexicon.entries import Entry
from occlib.render.places import file_name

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


def listed(words: Iterable[str], most: int) -> str:
    """Return the first few words, and the number of the rest."""
    words = list(words)
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def columns(rows: Iterable[Sequence[str]], right: Container[int] = ()) -> list[str]:
    """Return indented lines with their cells aligned. The columns in `right` hold numbers."""
    rows = list(rows)
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(
            f"  {padding}{cell}" if number in right else f"  {cell}{padding}"
            for number, cell in enumerate(row)
            for padding in [" " * (widths[number] - cell_len(cell))]
        ).rstrip()
        for row in rows
    ]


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
