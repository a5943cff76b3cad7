"""`das-svm`: a statement's label, from the expressions that the tagger finds in it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from occlib.plugins.base import Learner
from occlib.plugins.das.clues import Statement, read_statements
from occlib.plugins.das.tagger import Expression, Tagger, modifiers
from occlib.plugins.linear import Bag, Linear
from occlib.result import NEUTRAL

COST = 0.05
_INNER_FOLDS = 3


class DasSvm(Learner):
    """A statement with no expression is `neutral`.

    `clues=False` leaves out intensity and discourse. `read` lets folds share their parsing.
    """

    def __init__(
        self,
        labels: Sequence[str],
        label_of: Mapping[str, str] | None = None,
        clues: bool = True,
        read: Callable[[Sequence[str]], list[Statement]] = read_statements,
    ) -> None:
        super().__init__(labels, label_of)
        self._clues = clues
        self._read = read

    def fit(self, texts: Sequence[str], golds: Sequence[str]) -> None:
        self._bag = Bag(partial(_features, clues=self._clues))
        statements = self._read(texts)
        # The tagger is too right about its own training texts, so the second SVM learns from
        # the expressions that a tagger finds in texts which it has not seen.
        found: list[list[Expression]] = []
        found_golds: list[str] = []
        for fold in range(_INNER_FOLDS):
            rest = [place for place in range(len(golds)) if place % _INNER_FOLDS != fold]
            tagger = self._new_tagger().fit([statements[i] for i in rest], [golds[i] for i in rest])
            found += tagger.expressions(statements[fold::_INNER_FOLDS])
            found_golds += golds[fold::_INNER_FOLDS]
        self._linear = Linear.fit_svm(self._bag.fit(found), found_golds, COST)
        self._tagger = self._new_tagger().fit(statements, golds)

    def expressions(self, texts: Sequence[str]) -> list[list[Expression]]:
        """Return the emotional expressions of each text."""
        return self._tagger.expressions(self._read(texts))

    def predict(self, texts: Sequence[str]) -> list[str]:
        found = self.expressions(texts)
        labels = self._linear.predict(self._bag.count(found))
        return [label if own else NEUTRAL for label, own in zip(labels, found, strict=True)]

    def dump(self) -> Any:
        own = {"clues": self._clues, "tagger": self._tagger.dump(), "features": self._bag.names}
        return own | self._linear.dump()

    def restore(self, state: Any) -> None:
        self._clues = bool(state["clues"])
        self._tagger = self._new_tagger().restore(state["tagger"])
        self._bag = Bag(partial(_features, clues=self._clues))
        self._bag.restore(state["features"])
        self._linear = Linear.restore(state, len(self._bag.names))

    def _new_tagger(self) -> Tagger:
        return Tagger(self._clues, self.label_of)


def _features(expressions: Sequence[Expression], clues: bool) -> list[str]:
    features: list[str] = []
    for expression in expressions:
        marks = {""}
        for word in expression.words:
            marks.update(modifiers(word, clues), (f"affect={emotion}" for emotion in word.affect))
            marks.add(f"lemma={word.lemma}")
            if clues and word.is_causal_verb:
                marks.add("causal-verb")
        features += (f"{expression.label}+{mark}" for mark in sorted(marks))
    return features
