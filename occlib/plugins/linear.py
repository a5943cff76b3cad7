"""The parts of a fitted scikit-learn classifier, in a form that JSON can hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from occlib.errors import InputError
from occlib.extras import require

_DECIMALS = 5


def sklearn(module: str) -> ModuleType:
    """Import a module of scikit-learn, or say how to install it."""
    return require(f"sklearn.{module}", "svm")


@dataclass(frozen=True, slots=True)
class Linear:
    """A weight for each class and feature."""

    classes: list[str]
    weights: NDArray[np.float64]
    """(class, feature)"""
    bias: NDArray[np.float64]

    @staticmethod
    def of(classes: Sequence[str], weights: Any, bias: Any) -> "Linear":
        """Round the numbers now, so that a saved model predicts just as a new one does."""
        return Linear(
            list(map(str, classes)), np.round(weights, _DECIMALS), np.round(bias, _DECIMALS)
        )

    @staticmethod
    def fit_svm(matrix: Any, golds: Sequence[str], cost: float, balanced: bool = True) -> "Linear":
        """Fit one linear SVM for each class against the rest."""
        if len(set(golds)) == 1:
            return Linear.of(golds[:1], np.zeros((1, matrix.shape[1])), np.zeros(1))
        svm = sklearn("svm").LinearSVC(
            C=cost,
            class_weight="balanced" if balanced else None,
            dual=True,
            tol=0.1,  # LIBLINEAR's own default for this solver; scikit-learn's is far slower.
            random_state=0,
        )
        svm.fit(matrix, golds)
        weights, bias = svm.coef_, svm.intercept_
        if len(svm.classes_) == 2:  # There is then one row, which is for the second class.
            weights, bias = np.vstack([-weights, weights]), np.hstack([-bias, bias])
        return Linear.of(svm.classes_, weights, bias)

    @staticmethod
    def restore(state: Mapping[str, Any], features: int) -> "Linear":
        """Read what `dump` gave. Raises ValueError unless it has weights for `features`."""
        linear = Linear.of(state["classes"], numbers(state["weights"]), numbers(state["bias"]))
        size = len(linear.classes)
        if linear.weights.shape != (size, features) or linear.bias.shape != (size,):
            raise ValueError("the weights do not fit the classes and features")
        return linear

    def dump(self) -> dict[str, Any]:
        """Return it in the types of JSON."""
        weights, bias = self.weights.tolist(), self.bias.tolist()
        return {"classes": self.classes, "weights": weights, "bias": bias}

    def scores(self, matrix: Any) -> NDArray[np.float64]:
        """Return the scores by (row, class)."""
        return np.asarray(matrix @ self.weights.T + self.bias)

    def predict(self, matrix: Any) -> list[str]:
        """Return each row's best class."""
        return [self.classes[best] for best in self.scores(matrix).argmax(axis=1)]


class Bag:
    """Counts of features, with a column for each one that training saw."""

    def __init__(self, features: Callable[[Any], Sequence[str]]) -> None:
        self._counter = sklearn("feature_extraction.text").CountVectorizer(
            analyzer=features, lowercase=False, dtype=np.float64
        )
        self.names: list[str] = []

    def fit(self, items: Sequence[Any]) -> Any:
        """Learn the columns, and return the counts by (item, feature)."""
        try:
            counts = self._counter.fit_transform(items)
        except ValueError as error:
            raise InputError("the texts have too few words to train on") from error
        self.names = self._counter.get_feature_names_out().tolist()
        return counts

    def restore(self, names: Sequence[str]) -> None:
        """Take these as the columns. Raises ValueError if there are none, or one is repeated."""
        self.names = list(names)
        self._counter.set_params(vocabulary=self.names).fit([])

    def count(self, items: Sequence[Any]) -> Any:
        """Return the counts by (item, feature)."""
        return self._counter.transform(items)


def numbers(stored: object) -> NDArray[np.float64]:
    """Return stored numbers as an array. Raises ValueError unless all are finite."""
    return np.asarray_chkfinite(stored, dtype=np.float64)
