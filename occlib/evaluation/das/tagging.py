"""The paper's two taggers on ISEAR's five classes: Tables 1 to 3."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from occlib import resources
from occlib.errors import InputError
from occlib.evaluation.folds import FOLDS, cross_validate
from occlib.evaluation.isear import Statement
from occlib.evaluation.metrics import (
    ClassScore,
    Interval,
    Scores,
    class_score,
    class_scores,
    difference_interval,
    percent,
    score,
)
from occlib.plugins.das.clues import RESOURCES, read_statements
from occlib.plugins.das.svm import DasSvm
from occlib.plugins.linear import sklearn
from occlib.plugins.wordnet_affect import WordNetAffect
from occlib.result import NEUTRAL

FIVE = ("anger", "disgust", "fear", "joy", "sadness")


@dataclass(frozen=True, slots=True)
class BaselineScores:
    """The word lists' scores. They give a statement any number of tags."""

    confusion: Counter[tuple[str, str]]
    """The statements with each gold label and tag, or `neutral` for no tag."""
    by_paper: Mapping[str, ClassScore]
    """Recall is the share of a class with any tag; precision, the share of those with its tag."""
    usual: Mapping[str, ClassScore]


@dataclass(frozen=True, slots=True)
class Tagging:
    """How the taggers did. The SVM's labels all come from cross-validation."""

    baseline: BaselineScores
    without_clues: Scores
    with_clues: Scores
    gain: Interval
    """Of macro-F1 with the clues, less that without."""
    labels: Mapping[str, str]
    """From the SVM with clues, by the statement's key."""

    def score_of(self, statements: Iterable[Statement]) -> ClassScore | None:
        """Return the SVM's means over the classes that are among `statements`, if any are."""
        tagged = [each for each in statements if each.key in self.labels]
        golds = [each.emotion for each in tagged]
        return score(golds, [self.labels[each.key] for each in tagged]).macro if tagged else None


def score_tags(golds: Sequence[str], tags: Sequence[Iterable[str]]) -> BaselineScores:
    """Score several tags a statement, as section 4.3 does and in the usual way."""
    pairs = zip(golds, tags, strict=True)
    confusion = Counter((gold, tag) for gold, own in pairs for tag in set(own) or [NEUTRAL])
    sizes = Counter(golds)
    by_paper = {
        gold: class_score(percent(confusion[gold, gold], tagged), percent(tagged, n), n)
        for gold, n in sorted(sizes.items())
        for tagged in [n - confusion[gold, NEUTRAL]]
    }
    return BaselineScores(confusion, by_paper, class_scores(confusion, sizes))


def run_taggers(statements: Iterable[Statement], progress: Callable[[str], object]) -> Tagging:
    """Tag the statements of the five emotions that describe an event."""
    sklearn("svm")  # Say that it is missing before any of the work, not after the parsing.
    samples = [each.sample() for each in statements if each.emotion in FIVE and each.is_answer]
    if len({sample.writer for sample in samples}) < FOLDS:
        raise InputError(f"the SVM's {FOLDS} folds need at least {FOLDS} respondents: see --counts")
    resources.need(*RESOURCES, "stopwords")
    texts, golds = [sample.text for sample in samples], [sample.gold for sample in samples]
    baseline = score_tags(golds, WordNetAffect(FIVE).tags(texts))
    progress(f"Parsing {len(texts):,} statements")
    parsed = dict(zip(texts, read_statements(texts), strict=True))
    labels = {}
    for clues in (False, True):
        progress(f"Cross-validating the SVM {'with' if clues else 'without'} clues")
        make = partial(DasSvm, FIVE, clues=clues, read=lambda own: [parsed[text] for text in own])
        labels[clues] = cross_validate(make, samples)
    return Tagging(
        baseline,
        score(golds, labels[False]),
        score(golds, labels[True]),
        difference_interval(golds, labels[True], labels[False]),
        {sample.id: label for sample, label in zip(samples, labels[True], strict=True)},
    )
