"""Gold labels, as people name their column and type them."""

from collections.abc import Iterable
from unicodedata import normalize

from occlib.engine.model import Scheme
from occlib.errors import InputError
from occlib.files.names import fold, listing
from occlib.files.table import Table
from occlib.result import NEUTRAL

_GOLD_NAMES = (("gold", "goldlabel"), ("label", "emotion", "class", "category"))
"""A column of the first kind is taken in preference to one of the second."""


def gold_label(cell: str) -> str:
    """Return a gold label without the case, spacing and full stop that it was typed in."""
    return " ".join(normalize("NFKC", cell).lower().split()).rstrip(".")


def spellings(labels: Iterable[str]) -> dict[str, str]:
    """Return each of the labels, and `neutral`, by the gold label that names it."""
    return {gold_label(label): label for label in (NEUTRAL, *labels)}


def label_in(scheme: Scheme, gold: str) -> str | None:
    """Return the scheme's label that a gold label names, if there is one."""
    return spellings(scheme.labels).get(gold_label(gold)) if gold else None


def find_gold(table: Table, name: str | None = None) -> int:
    """Return the column `name`, or the one that is named like gold labels, or raise an error."""
    gold = _guess(table) if name is None else table.column(name)
    if gold == table.text_column:
        raise InputError(
            f"`{table.columns[gold]}` cannot hold both the texts and their labels: "
            "give --text-column and --gold-column"
        )
    if name is None and fold(table.columns[gold]) != "gold":
        table.notes.append(f"the gold labels are in the column `{table.columns[gold]}`")
    return gold


def _guess(table: Table) -> int:
    for names in _GOLD_NAMES:
        places = [place for place, name in enumerate(table.columns) if fold(name) in names]
        if len(places) == 1:
            return places[0]
        if places:
            break
    raise InputError(
        f"give --gold-column to say where {table.name} has its labels; "
        f"its columns are {listing(table.columns)}"
    )
