"""Scores, intervals and folds, on tables that can be checked by eye."""

import random
from collections import Counter

import numpy as np
import pytest
from scipy.stats import spearmanr
from sklearn.metrics import f1_score

from occlib.evaluation.appraisals import Reading, compare_appraisals
from occlib.evaluation.corpus import Ratings, Sample
from occlib.evaluation.folds import assign_folds, cross_validate
from occlib.evaluation.metrics import (
    ClassScore,
    Interval,
    difference_interval,
    macro_f1_interval,
    rank_correlation,
    score,
)
from occlib.plugins.base import Learner


def guesses(seed, size, right=0.6):
    draw = random.Random(seed)
    golds = draw.choices("abc", [5, 3, 2], k=size)
    wrong = ["a", "b", "c", "d", "neutral"]
    return golds, [gold if draw.random() < right else draw.choice(wrong) for gold in golds]


def test_a_label_outside_the_golds_is_a_plain_miss():
    scores = score(["joy", "joy", "fear", "fear"], ["joy", "fear", "fear", "neutral"])
    assert scores.classes == {
        "fear": ClassScore(50, 50, 50, 2),
        "joy": ClassScore(100, 50, pytest.approx(200 / 3), 2),
    }
    assert scores.macro.f1 == pytest.approx(175 / 3)
    assert (scores.accuracy, scores.coverage) == (50, 75)


@pytest.mark.parametrize("seed", range(5))
def test_macro_f1_and_rho_agree_with_scikit_learn_and_scipy(seed):
    golds, labels = guesses(seed, 60)
    expected = 100 * f1_score(golds, labels, labels=sorted(set(golds)), average="macro")
    assert score(golds, labels).macro.f1 == pytest.approx(expected)
    ours, theirs = list(map(ord, golds)), [ord(label[0]) for label in labels]
    assert rank_correlation(ours, theirs) == pytest.approx(spearmanr(ours, theirs).statistic)


def test_a_constant_has_no_correlation():
    assert rank_correlation([0.5, 0.5], [1, 2]) is None


def test_the_interval_is_that_of_resampling_rows():
    golds, labels = guesses(0, 200)
    rows, draw = list(zip(golds, labels, strict=True)), random.Random(1)
    naive = [score(*zip(*draw.choices(rows, k=200), strict=True)).macro.f1 for _ in range(2000)]
    found = macro_f1_interval(golds, labels)
    assert [found.low, found.high] == pytest.approx(np.percentile(naive, [2.5, 97.5]), abs=0.8)


def test_pairing_finds_a_lead_that_separate_intervals_hide():
    golds, theirs = guesses(0, 300)
    ours = golds[:30] + theirs[30:]
    assert macro_f1_interval(golds, ours).low < macro_f1_interval(golds, theirs).high
    assert difference_interval(golds, ours, theirs).low > 0
    assert difference_interval(golds, ours, ours) == Interval(0, 0)


def test_appraisals_are_compared_where_both_sides_have_one():
    found = compare_appraisals(
        [
            Reading(Ratings(1, actor="self"), 0.2, {"actor": "self"}),
            Reading(Ratings(2, actor="other"), 0.5, {"actor": "liked"}),
            Reading(Ratings(4, actor="other"), 0.9, {}),
            Reading(Ratings(3, actor="self"), 0.0, None),
            Reading(Ratings(), 0.1, {"actor": "self"}),
        ],
        ["actor", "desirability"],
    )
    assert (found.intensity_rho, found.intensity_n, found.intensity_rated) == (1, 3, 4)
    [actor] = found.agreements.values()
    assert actor.ours.confusion == Counter(
        [("self", "self"), ("other", "other"), ("other", "none")]
    )
    assert (actor.rated, actor.no_value, actor.majority_value) == (4, 1, "other")


class Parrot(Learner):
    """Says whether it was trained on a text by the same writer."""

    dump = restore = None

    def fit(self, texts, golds):
        self.writers = {text.split()[0] for text in texts}

    def predict(self, texts):
        return [f"{text} {text.split()[0] in self.writers}" for text in texts]


def test_no_writer_is_on_both_sides_of_a_fold():
    samples = [Sample("", f"{n} {gold}", gold, writer=str(n)) for n in range(20) for gold in "ab"]
    labels = cross_validate(lambda: Parrot("ab"), samples)
    assert labels == [f"{sample.text} False" for sample in samples]


def test_folds_are_balanced_keep_repeats_together_and_ignore_order():
    samples = [Sample("", f"text {n}", "ab"[n % 2]) for n in range(20)]
    folds = assign_folds(samples)
    assert set(Counter(zip(folds, "ab" * 10, strict=True)).values()) == {2}
    assert assign_folds(samples[::-1]) == folds[::-1]
    assert assign_folds([*samples, Sample("", " TEXT  3", "b")]) == [*folds, folds[3]]
