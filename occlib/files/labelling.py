"""Label the rows of a table as they stream by."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field, replace

from occlib.analyzer import Analyzer, Text
from occlib.files.columns import RESULT_COLUMNS, SENTENCE_COLUMNS, TRACE_COLUMN, result_cells
from occlib.files.jobs import in_order
from occlib.files.table import Labelled, Row, Table
from occlib.result import Result

MAX_REPEATED_TEXT = 2_000
"""A longer text stands only beside its first sentence, or the output would grow as its square."""

_CHUNK_ROWS = 512
_CHUNK_CHARACTERS = 200_000
_LABEL, _STATUS = map(list(RESULT_COLUMNS).index, ("occ_label", "occ_status"))

Cells = list[object]


@dataclass(frozen=True, slots=True)
class Labeller:
    """Turns texts into the cells of our columns: for each text, one row or one a sentence."""

    analyzer: Analyzer
    per_sentence: bool = False
    trace: bool = False

    @property
    def columns(self) -> dict[str, type]:
        """The names and types of the cells."""
        sentence = SENTENCE_COLUMNS if self.per_sentence else {}
        return RESULT_COLUMNS | sentence | (TRACE_COLUMN if self.trace else {})

    def __call__(self, texts: list[Text]) -> list[list[Cells]]:
        if self.per_sentence:
            return [list(map(self._cells, self.analyzer.sentences(text))) for text in texts]
        return [[self._cells(result)] for result in self.analyzer.pipe(texts)]

    def _cells(self, result: Result) -> Cells:
        cells = result_cells(result)
        if self.per_sentence:
            cells += [result.text, result.start, result.end]
        if self.trace:
            from occlib.render.trace_json import trace_json

            cells.append(trace_json(result.trace))
        return cells


@dataclass(slots=True)
class Tally:
    """How many rows have been read, and how often each label and status was given."""

    rows: int = 0
    labels: Counter[object] = field(default_factory=Counter)
    statuses: Counter[object] = field(default_factory=Counter)


def label_rows(
    table: Table,
    labeller: Callable[[list[Text]], list[list[Cells]]],
    tally: Tally,
    jobs: int = 1,
    on_progress: Callable[[int], object] = lambda rows: None,
) -> Generator[Labelled, None, None]:
    """Yield each row with our cells, in order, and count it in `tally`."""
    tasks: Iterator[tuple[list[Row], list[Text]]] = (
        (chunk, [row.input for row in chunk]) for chunk in _chunks(table)
    )
    for chunk, results in in_order(labeller, tasks, jobs):
        for row, parts in zip(chunk, results, strict=True):
            for number, cells in enumerate(parts):
                tally.labels[cells[_LABEL]] += 1
                tally.statuses[cells[_STATUS]] += 1
                if number == 1 and len(row.text) > MAX_REPEATED_TEXT:
                    row = _without_text(row, table.text_column)
                yield row, cells
        tally.rows += len(chunk)
        on_progress(tally.rows)


def _chunks(table: Table) -> Iterator[list[Row]]:
    chunk: list[Row] = []
    size = 0
    for row in table:
        chunk.append(row)
        size += len(row.text)
        if len(chunk) == _CHUNK_ROWS or size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _without_text(row: Row, column: int) -> Row:
    cells = [None if place == column else cell for place, cell in enumerate(row.cells)]
    # A line of JSON holds the text, whereas a place in a Parquet file only points to it.
    return replace(
        row, cells=cells, original=None if isinstance(row.original, str) else row.original
    )
