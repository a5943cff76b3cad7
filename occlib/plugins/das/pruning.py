"""Information-gain pruning: keep only the words that tell something of a statement's label."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import log2

from occlib.plugins.das.clues import Statement

KEPT_WORDS = 1000


def informative_words(
    statements: Sequence[Statement], golds: Sequence[str]
) -> dict[str, list[str]]:
    """Return the content lemmas of highest gain, each with the labels that it makes likelier."""
    overall = Counter(golds)
    having: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for words, gold in zip(statements, golds, strict=True):
        for lemma in {word.lemma for word in words if word.part != "other"}:
            having[lemma][gold] += 1
    ranked = sorted(having, key=lambda lemma: (-information_gain(having[lemma], overall), lemma))
    return {
        lemma: [
            label
            for label, count in sorted(own.items())
            if count * len(golds) > overall[label] * own.total()
        ]
        for lemma in ranked[:KEPT_WORDS]
        for own in [having[lemma]]
    }


def information_gain(having: Counter[str], overall: Counter[str]) -> float:
    """Return the bits that a word's presence tells of the label, from counts of statements."""
    return (_bits(overall) - _bits(having) - _bits(overall - having)) / overall.total()


def _bits(counts: Counter[str]) -> float:
    total = counts.total()
    return -sum(count * log2(count / total) for _, count in sorted(counts.items()))
