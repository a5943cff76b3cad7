"""The texts that a pack is tried on, with their gold labels where they have any."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from itertools import tee
from os import PathLike

from occlib.analyzer import Analyzer, Text
from occlib.errors import InputError
from occlib.evaluation.corpus import DEV, TEST
from occlib.evaluation.gold import find_gold, gold_label
from occlib.evaluation.labelled import open_corpus, published_name
from occlib.files.names import fold
from occlib.files.reader import open_table
from occlib.files.table import Hints, Table
from occlib.result import Result

_NO_HINTS = Hints()


@dataclass(frozen=True, slots=True)
class Item:
    """A text, where it stands, and its gold label, which is empty if it has none."""

    where: str
    text: Text
    gold: str = ""
    is_test: bool = False
    """It is of a test split, and so is counted but never quoted."""
    group: str = ""
    """Its cell in the column that the texts are grouped by."""


@dataclass(frozen=True, slots=True)
class Texts:
    """The items of a file, read as they are asked for."""

    name: str
    items: Iterable[Item]
    notes: list[str] = field(default_factory=list)
    """What the reader decided or passed over, for the user to see."""
    scheme: str | None = None
    """The label scheme that a published corpus is scored in."""
    grouped_by: str | None = None
    """The name of the column that gives each item's `group`."""

    def scheme_for(self, analyzer: Analyzer, labels: str | None) -> str | None:
        """Return the scheme that is asked for, or else a corpus's own if the pack has it."""
        return self.scheme if labels is None and self.scheme in analyzer.graph.schemes else labels


@contextmanager
def open_texts(
    source: str | PathLike[str],
    gold_column: str | None = None,
    hints: Hints = _NO_HINTS,
    group_column: str | None = None,
) -> Iterator[Texts]:
    """Open any file of texts, or the dev split of a published corpus."""
    if isinstance(source, str) and published_name(source):
        if group_column is not None:
            raise InputError(f"the corpus `{source}` has no columns to group by")
        corpus = open_corpus(source, gold_column, hints)
        items = [Item(s.id, s.text, s.gold) for s in corpus.samples if s.split == DEV]
        yield Texts(corpus.name, items, ["its dev split is read"], corpus.scheme)
        return
    with open_table(source, **asdict(hints)) as table:
        gold = _gold_column(table, gold_column)
        group = None if group_column is None else table.column(group_column)
        if group == table.text_column:
            raise InputError(f"`{group_column}` holds the texts: group them by another column")
        name = None if group is None else table.columns[group].strip() or f"column {group + 1}"
        yield Texts(table.name, _items(table, gold, group), table.notes, grouped_by=name)


def with_results(analyzer: Analyzer, items: Iterable[Item | str]) -> Iterator[tuple[Item, Result]]:
    """Yield each item with its result, reading no more than a batch ahead."""
    ours, theirs = tee(Item("", each) if isinstance(each, str) else each for each in items)
    return zip(ours, analyzer.pipe(item.text for item in theirs), strict=True)


def _gold_column(table: Table, name: str | None) -> int | None:
    if name is not None:
        return find_gold(table, name)
    with suppress(InputError):
        return find_gold(table)
    table.notes.append("read without gold labels (see --gold-column)")
    return None


def _items(table: Table, gold: int | None, group: int | None) -> Iterator[Item]:
    split = next((n for n, name in enumerate(table.columns) if fold(name) == "split"), None)
    for row in table:
        label = "" if gold is None else gold_label(row.cell(gold))
        is_test = split is not None and row.cell(split).strip().lower().startswith(TEST)
        cell = "" if group is None else row.cell(group)
        yield Item(f"row {row.number}", row.input, label, is_test, cell)
