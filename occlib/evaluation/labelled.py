"""Open whatever a user names as labelled texts: a published corpus, or any table."""

from dataclasses import asdict
from pathlib import Path

from occlib import resources
from occlib.errors import InputError, suggest
from occlib.evaluation.corpus import Corpus, Sample
from occlib.evaluation.gold import find_gold, gold_label
from occlib.evaluation.isear import is_isear, read_survey
from occlib.evaluation.published import CORPORA, read_published
from occlib.files.formats import STANDARD_STREAM
from occlib.files.names import fold
from occlib.files.reader import open_table
from occlib.files.table import Hints, Row, Table

_ALIASES = {"semeval2007": "semeval", "semeval-2007": "semeval", "crowd-envent": "envent"}
_FLAGS = dict.fromkeys(("1", "1.0", "true", "yes"), True) | dict.fromkeys(
    ("0", "0.0", "false", "no"), False
)
_NO_HINTS = Hints()


def open_corpus(source: str, gold_column: str | None = None, hints: Hints = _NO_HINTS) -> Corpus:
    """Return the corpus of that name, or the rows of that file."""
    path = Path(source)
    as_it_is = gold_column is None and hints == _NO_HINTS
    if name := published_name(source):
        if not as_it_is:
            raise InputError(f"`{name}` has fixed columns: the options for reading are for files")
        return read_published(name)
    if not (path.exists() or path.suffix or source == STANDARD_STREAM):
        raise InputError(f"there is no corpus or file `{source}`: {suggest(source, CORPORA)}")
    if as_it_is and is_isear(path):
        return Corpus(source, read_survey(path).samples(), resources.resource("isear").labels)
    with open_table(path, **asdict(hints)) as table:
        return _read_table(table, gold_column)


def _read_table(table: Table, gold_column: str | None) -> Corpus:
    gold = find_gold(table, gold_column)
    names = set(map(fold, table.columns))
    key, split, implicit, writer = (
        table.column(name) if name in names else None
        for name in ("id", "split", "implicit", "respondent")
    )
    samples = [
        Sample(
            _cell(row, key) or f"row {row.number}",
            row.text.strip(),
            gold_label(row.cell(gold)),
            _cell(row, split).lower(),
            _flag(row, implicit, table),
            _cell(row, writer),
        )
        for row in table
        if row.text.strip() or row.cell(gold).strip()
    ]
    return Corpus(table.name, samples, notes=table.notes)


def published_name(source: str) -> str | None:
    """Return the published corpus that `source` names, unless it is a file."""
    name = _ALIASES.get(source.lower(), source.lower())
    return name if name in CORPORA and not Path(source).is_file() else None


def _cell(row: Row, column: int | None) -> str:
    return "" if column is None else row.cell(column).strip()


def _flag(row: Row, column: int | None, table: Table) -> bool | None:
    if (cell := _cell(row, column).lower()) and cell not in _FLAGS:
        raise InputError(
            f"{table.name}, row {row.number}: the column `implicit` takes 1 or 0, true or false, "
            "yes or no"
        )
    return _FLAGS.get(cell)
