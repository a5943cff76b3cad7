"""Scores, as pure functions of gold and predicted labels. All are in percent."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from occlib.result import NEUTRAL

RESAMPLES = 2000


@dataclass(frozen=True, slots=True)
class ClassScore:
    """Precision, recall and F1, and the number of texts with the gold label."""

    precision: float
    recall: float
    f1: float
    n: int


@dataclass(frozen=True, slots=True)
class Scores:
    """How well predictions match gold labels."""

    classes: Mapping[str, ClassScore]
    """For each label that is among the golds."""
    confusion: Counter[tuple[str, str]]
    """The number of texts with each gold and predicted label."""

    @property
    def macro(self) -> ClassScore:
        """The unweighted means over the classes."""
        return macro_average(self.classes.values())

    @property
    def accuracy(self) -> float:
        """The share of texts with the right label."""
        right = sum(self.confusion[label, label] for label in self.classes)
        return percent(right, self.confusion.total())

    @property
    def coverage(self) -> float:
        """The share of texts that were given a label other than `neutral`."""
        given = sum(count for (_, label), count in self.confusion.items() if label != NEUTRAL)
        return percent(given, self.confusion.total())


@dataclass(frozen=True, slots=True)
class Interval:
    """The middle 95% of a score's bootstrap resamples."""

    low: float
    high: float


def percent(part: float, whole: float) -> float:
    """Return `part` in percent of `whole`, or 0 of nothing."""
    return 100 * part / whole if whole else 0.0


def class_score(precision: float, recall: float, n: int) -> ClassScore:
    """Return a precision and a recall with their harmonic mean."""
    total = precision + recall
    return ClassScore(precision, recall, 2 * precision * recall / total if total else 0.0, n)


def macro_average(scores: Iterable[ClassScore]) -> ClassScore:
    """Return the mean of each measure. So F1 is a mean of F1s, not the F1 of two means."""
    scores = list(scores)
    return ClassScore(
        fmean(score.precision for score in scores),
        fmean(score.recall for score in scores),
        fmean(score.f1 for score in scores),
        sum(score.n for score in scores),
    )


def score(golds: Sequence[str], predictions: Sequence[str]) -> Scores:
    """Score one prediction a text. A prediction that no text has as its gold is a plain miss."""
    confusion = Counter(zip(golds, predictions, strict=True))
    return Scores(class_scores(confusion, Counter(golds)), confusion)


def class_scores(
    confusion: Counter[tuple[str, str]], sizes: Mapping[str, int]
) -> dict[str, ClassScore]:
    """Score each gold label in `sizes`. A text may stand in `confusion` once for each tag."""
    given: Counter[str] = Counter()
    for (_, label), count in confusion.items():
        given[label] += count
    return {
        label: class_score(percent(right, given[label]), percent(right, n), n)
        for label, n in sorted(sizes.items())
        for right in [confusion[label, label]]
    }


def macro_f1_interval(golds: Sequence[str], predictions: Sequence[str]) -> Interval:
    """Return the bootstrap interval of macro-F1."""
    return _middle(_resample(golds, [predictions])[:, 0])


def difference_interval(
    golds: Sequence[str], ours: Sequence[str], theirs: Sequence[str]
) -> Interval:
    """Return the interval of our macro-F1 less theirs, with both scored on the same resamples."""
    resampled = _resample(golds, [ours, theirs])
    return _middle(resampled[:, 0] - resampled[:, 1])


def rank_correlation(ours: Sequence[float], theirs: Sequence[float]) -> float | None:
    """Return Spearman's rho, or None where one side never varies."""
    if len(set(ours)) < 2 or len(set(theirs)) < 2:
        return None
    return float(np.corrcoef(_ranks(ours), _ranks(theirs))[0, 1])


def _ranks(values: Sequence[float]) -> NDArray[np.float64]:
    _, places, ties = np.unique(values, return_inverse=True, return_counts=True)
    mean_ranks: NDArray[np.float64] = np.cumsum(ties) - (ties - 1) / 2
    return mean_ranks[places]


def _resample(golds: Sequence[str], systems: Sequence[Sequence[str]]) -> NDArray[np.float64]:
    """Return macro-F1 by (resample, system), over the labels that each resample holds."""
    number = {label: place for place, label in enumerate(sorted(set(golds)))}
    other = len(number)
    # Texts with the same labels are interchangeable, so only their number needs drawing.
    kinds = sorted(Counter(zip(golds, *systems, strict=True)).items())
    gold, *predicted = np.array([[number.get(x, other) for x in labels] for labels, _ in kinds]).T
    shares = np.array([count for _, count in kinds]) / len(golds)
    random = np.random.default_rng(0)
    macro = np.empty((RESAMPLES, len(systems)))
    for resample in range(RESAMPLES):
        drawn = random.multinomial(len(golds), shares)
        sizes = np.bincount(gold, drawn, other + 1)
        present = sizes > 0
        for system, labels in enumerate(predicted):
            right = np.bincount(gold, drawn * (labels == gold), other + 1)
            given = np.bincount(labels, drawn, other + 1)
            macro[resample, system] = np.mean(200 * right[present] / (sizes + given)[present])
    return macro


def _middle(values: NDArray[np.float64]) -> Interval:
    low, high = np.percentile(values, [2.5, 97.5])
    return Interval(float(low), float(high))
