"""What a baseline implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from occlib.analyzer import MAX_CHARACTERS
from occlib.errors import InputError
from occlib.result import NEUTRAL

_BATCH = 512


class Baseline(ABC):
    """A system that gives a text one label, and no reasons."""

    def __init__(self, labels: Sequence[str], label_of: Mapping[str, str] | None = None) -> None:
        self.labels = tuple(labels)
        """The labels to choose from."""
        self.label_of = {**(label_of or {}), **{label: label for label in labels}}
        """The label of each emotion that has one: a scheme may count disgust as anger."""

    @abstractmethod
    def predict(self, texts: Sequence[str]) -> list[str]:
        """Return one of `labels`, or `neutral`, for each text. No text is blank."""

    def label(self, texts: Sequence[str]) -> list[str]:
        """Predict a batch at a time. A blank or overlong text is `neutral`, as it is to a pack."""
        labels = [NEUTRAL] * len(texts)
        places = [place for place, text in enumerate(texts) if is_readable(text)]
        for start in range(0, len(places), _BATCH):
            batch = places[start : start + _BATCH]
            predicted = self.predict([texts[place] for place in batch])
            if len(predicted) != len(batch):
                name = type(self).__name__
                raise InputError(f"{name} gave {len(predicted)} labels for {len(batch)} texts")
            for place, label in zip(batch, predicted, strict=True):
                labels[place] = label
        return labels


class Learner(Baseline):
    """A baseline that is fitted to labelled texts before it predicts."""

    @abstractmethod
    def fit(self, texts: Sequence[str], golds: Sequence[str]) -> None:
        """Learn from the texts. The golds are two or more of `labels`."""

    @abstractmethod
    def dump(self) -> Any:
        """Return what `fit` learnt, in the types of JSON."""

    @abstractmethod
    def restore(self, state: Any) -> None:
        """Take up what `dump` gave. Raise KeyError, TypeError or ValueError if it is damaged."""

    def train(self, texts: Sequence[str], golds: Sequence[str]) -> None:
        """Fit to the texts that can be read, or say why they are too few."""
        pairs = [pair for pair in zip(texts, golds, strict=True) if is_readable(pair[0])]
        if len({gold for _, gold in pairs}) < 2:
            raise InputError("training needs texts of at least two labels")
        self.fit([text for text, _ in pairs], [gold for _, gold in pairs])


def is_readable(text: str) -> bool:
    """Tell whether a text is neither blank nor over the limit."""
    return bool(text.strip()) and len(text) <= MAX_CHARACTERS
