"""A spaCy component. spaCy imports this module through its entry point whenever it starts."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import TYPE_CHECKING

from spacy.language import Language
from spacy.tokens import Doc

import occlib

if TYPE_CHECKING:
    from occlib import Analyzer, Result


@Language.factory("occlib", default_config={"pack": "occ", "labels": None})
def make_component(nlp: Language, name: str, pack: str, labels: str | None) -> "EmotionComponent":
    """Build the component that `nlp.add_pipe("occlib")` adds."""
    return EmotionComponent(occlib.load(pack, labels))


class EmotionComponent:
    """Sets `doc._.occ_label` and the other columns of `occlib label`, from the text alone.

    They are plain values, so a document can still be saved or sent to another process.
    """

    def __init__(self, analyzer: "Analyzer") -> None:
        from occlib.files.columns import RESULT_COLUMNS, result_cells

        self.analyzer = analyzer
        self._names, self._cells = list(RESULT_COLUMNS), result_cells
        for name in self._names:
            if not Doc.has_extension(name):
                Doc.set_extension(name, default=None)

    def __reduce__(self) -> tuple[object, ...]:
        # Built anew, so that the process that unpickles it gets the extensions too.
        return EmotionComponent, (self.analyzer,)

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate(doc, self.analyzer(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        """Annotate documents in the analyzer's own batches."""
        docs, ahead = tee(docs)
        return map(self._annotate, docs, self.analyzer.pipe(doc.text for doc in ahead))

    def _annotate(self, doc: Doc, result: "Result") -> Doc:
        for name, value in zip(self._names, self._cells(result), strict=True):
            doc._.set(name, value)
        return doc
