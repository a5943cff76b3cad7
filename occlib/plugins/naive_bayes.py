"""`naive-bayes`: multinomial Naive Bayes on words, the trained baseline of Udochukwu and He."""

from collections.abc import Sequence
from typing import Any

from occlib.plugins.base import Learner
from occlib.plugins.linear import Bag, Linear, sklearn
from occlib.syntax.tokens import split_words


def _words(text: str) -> list[str]:
    return [word for word in split_words(text) if any(map(str.isalnum, word))]


class NaiveBayes(Learner):
    """Word counts, with add-one smoothing."""

    def fit(self, texts: Sequence[str], golds: Sequence[str]) -> None:
        self._bag = Bag(_words)
        bayes = sklearn("naive_bayes").MultinomialNB().fit(self._bag.fit(texts), golds)
        self._linear = Linear.of(bayes.classes_, bayes.feature_log_prob_, bayes.class_log_prior_)

    def predict(self, texts: Sequence[str]) -> list[str]:
        return self._linear.predict(self._bag.count(texts))

    def dump(self) -> Any:
        return {"words": self._bag.names, **self._linear.dump()}

    def restore(self, state: Any) -> None:
        self._bag = Bag(_words)
        self._bag.restore(state["words"])
        self._linear = Linear.restore(state, len(self._bag.names))
