"""A scikit-learn classifier and transformer. Neither learns: `fit` only loads the pack."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from occlib.analyzer import Analyzer, load
from occlib.errors import InputError, suggest
from occlib.extras import require
from occlib.files.cells import cell_text
from occlib.files.names import listing
from occlib.result import NEUTRAL, Result

require("sklearn", "sklearn")

from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin  # noqa: E402
from sklearn.utils.validation import check_is_fitted  # noqa: E402


class _TextEstimator(BaseEstimator):  # type: ignore[misc]
    analyzer_: Analyzer

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = tags.input_tags.allow_nan = True
        tags.input_tags.two_d_array = False
        return tags

    def _results(self, texts: Any) -> Iterator[Result]:
        check_is_fitted(self)
        if isinstance(texts, Iterator):
            texts = list(texts)
        column = np.asarray(texts, dtype=object)
        if column.ndim == 0 or column.shape[1:] not in ((), (1,)):
            raise InputError("expected a list or one column of texts")
        return self.analyzer_.pipe(map(cell_text, column.ravel()))


class EmotionClassifier(ClassifierMixin, _TextEstimator):  # type: ignore[misc]
    """Predicts the label of each text in the scheme `labels`, or `neutral`."""

    def __init__(self, pack: str | PathLike[str] = "occ", labels: str | None = None) -> None:
        self.pack = pack
        self.labels = labels

    def fit(self, X: Any, y: Iterable[object] | None = None) -> Self:  # noqa: N803
        """Load the pack. Refuses a `y` that no prediction could equal, such as encoded labels."""
        analyzer = load(self.pack, self.labels)
        classes = sorted({*analyzer.scheme.labels, NEUTRAL})
        if y is not None and set(classes).isdisjoint(np.asarray(y, dtype=object).ravel()):
            raise InputError(f"`y` has none of the labels that are predicted: {listing(classes)}")
        self.analyzer_ = analyzer
        self.classes_ = np.array(classes, dtype=object)
        return self

    def predict(self, X: Any) -> NDArray[np.object_]:  # noqa: N803
        """Return a label for each text."""
        return np.array([result.label for result in self._results(X)], dtype=object)


class AppraisalFeatures(TransformerMixin, _TextEstimator):  # type: ignore[misc]
    """Counts, for each value of each of the pack's `variables`, the text's events that have it."""

    def __init__(
        self, pack: str | PathLike[str] = "occ", variables: Sequence[str] | None = None
    ) -> None:
        self.pack = pack
        self.variables = variables

    def fit(self, X: Any, y: object = None) -> Self:  # noqa: N803
        """Load the pack, whose variables fix the columns whatever the texts."""
        analyzer = load(self.pack)
        known = analyzer.graph.variables
        names = [self.variables] if isinstance(self.variables, str) else self.variables or known
        for name in names:
            if name not in known:
                raise InputError(f"the pack has no variable `{name}`: {suggest(name, known)}")
        self.analyzer_ = analyzer
        self.features_ = [
            (name, value) for name in dict.fromkeys(names) for value in known[name].values
        ]
        return self

    def transform(self, X: Any) -> NDArray[np.float64]:  # noqa: N803
        """Return an array of counts, with a row a text and a column a feature."""
        results = self._results(X)
        places = {feature: place for place, feature in enumerate(self.features_)}

        def counts(result: Result) -> NDArray[np.intp]:
            verdicts = result.record.verdicts if result.record else ()
            found = (feature for each in verdicts for feature in each.appraisal.values.items())
            columns = [places[feature] for feature in found if feature in places]
            return np.bincount(np.array(columns, dtype=np.intp), minlength=len(places))

        return np.fromiter(map(counts, results), dtype=(np.float64, (len(places),)))

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        """Return the names of the columns, such as `desirability=undesirable`."""
        check_is_fitted(self)
        return np.array([f"{name}={value}" for name, value in self.features_], dtype=object)
