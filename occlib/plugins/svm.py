"""`svm`: a linear SVM on the TF-IDF of stem and character n-grams."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from nltk.stem import PorterStemmer

from occlib.extras import require
from occlib.plugins.base import Learner
from occlib.plugins.linear import Bag, Linear, numbers, sklearn
from occlib.syntax.tokens import split_words

# Chosen by cross-validation on the dev splits of ISEAR and crowd-enVENT.
COST = 0.25
_WEIGHTS = {"words": 1.0, "letters": 0.6}
_LETTERS = range(2, 6)
_stem = lru_cache(65_536)(PorterStemmer().stem)


def _word_grams(text: str) -> list[str]:
    stems = list(map(_stem, split_words(text)))
    return [*stems, *map(" ".join, pairwise(stems))]


def _letter_grams(text: str) -> list[str]:
    return [
        padded[start : start + size]
        for word in split_words(text)
        for padded in [f" {word} "]
        for size in _LETTERS
        for start in range(len(padded) - size + 1)
    ]


_VIEWS = {"words": _word_grams, "letters": _letter_grams}


class Svm(Learner):
    """Each kind of n-gram is scaled to a set length, or the letters would drown the words."""

    def fit(self, texts: Sequence[str], golds: Sequence[str]) -> None:
        self._bags = {view: Bag(grams) for view, grams in _VIEWS.items()}
        counts = {view: bag.fit(texts) for view, bag in self._bags.items()}
        transformer = sklearn("feature_extraction.text").TfidfTransformer
        self._idf = {view: transformer().fit(own).idf_.round(4) for view, own in counts.items()}
        self._linear = Linear.fit_svm(self._weigh(counts), golds, COST)

    def predict(self, texts: Sequence[str]) -> list[str]:
        counts = {view: bag.count(texts) for view, bag in self._bags.items()}
        return self._linear.predict(self._weigh(counts))

    def dump(self) -> Any:
        return self._linear.dump() | {
            view: dict(zip(bag.names, self._idf[view].tolist(), strict=True))
            for view, bag in self._bags.items()
        }

    def restore(self, state: Any) -> None:
        self._bags, self._idf = {}, {}
        for view, grams in _VIEWS.items():
            idf = dict(state[view])
            self._bags[view] = Bag(grams)
            self._bags[view].restore(list(idf))
            self._idf[view] = numbers(list(idf.values())).reshape(len(idf))
        self._linear = Linear.restore(state, sum(map(len, self._idf.values())))

    def _weigh(self, counts: dict[str, Any]) -> Any:
        for view, own in counts.items():
            own.data = (1 + np.log(own.data)) * self._idf[view][own.indices]
        normalize = sklearn("preprocessing").normalize
        scaled = [normalize(own) * _WEIGHTS[view] for view, own in counts.items()]
        return require("scipy.sparse", "svm").hstack(scaled, format="csr")
