"""Count the paper's three corpora, and score its three systems on them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from occlib import resources
from occlib.analyzer import Analyzer, load
from occlib.engine.model import Scheme
from occlib.evaluation.corpus import ALL, Corpus, Sample
from occlib.evaluation.implicit import implicit_only
from occlib.evaluation.isear import read_survey
from occlib.evaluation.metrics import Interval, macro_f1_interval, score
from occlib.evaluation.published import read_published
from occlib.evaluation.selection import select
from occlib.evaluation.systems import open_system, run_system
from occlib.evaluation.udochukwu_he.printed import FIVE, TABLE_2, TABLE_3, TITLES, Column, Count

PACK = "udochukwu-he"
SCHEMES = {"isear": "five", "semeval": "five", "alm": "alm"}


@dataclass(frozen=True, slots=True)
class Dataset:
    """The part of a corpus that the paper uses."""

    name: str
    totals: Counter[str]
    implicit: Sequence[Sample]

    @property
    def counts(self) -> dict[str, Count]:
        """Its rows of Table 2."""
        implicit = Counter(sample.gold for sample in self.implicit)
        return {label: Count(self.totals[label], implicit[label]) for label in TABLE_2[self.name]}


@dataclass(frozen=True, slots=True)
class Measured:
    """A column of Table 3 as reproduced, on `n` texts, with the interval of its average."""

    column: Column
    interval: Interval
    n: int


@dataclass(frozen=True, slots=True)
class Scored:
    """One corpus's share of Table 3, by system."""

    whole: Mapping[str, Measured]
    test_rows: Mapping[str, Measured]
    """Empty unless there is a pack to compare with."""


def read_datasets() -> list[Dataset]:
    """Return all of ISEAR, SemEval's test set, and the tales of Grimm and Andersen."""
    resources.need(*TABLE_2, "wordnet-affect")
    survey = read_survey()
    # The paper's totals include the non-answers, which have no text to filter or to label.
    totals = Counter(statement.emotion for statement in survey.statements)
    datasets = [Dataset("isear", totals, implicit_only(survey.samples()))]
    for name in ("semeval", "alm"):
        samples = [sample for sample in read_published(name).samples if sample.is_test]
        totals = Counter(sample.gold for sample in samples)
        datasets.append(Dataset(name, totals, implicit_only(samples)))
    return datasets


def score_datasets(
    datasets: Sequence[Dataset], tuned: Analyzer | None, say: Callable[[str], None]
) -> dict[str, Scored]:
    """Score the paper's systems on every implicit text, and `tuned` on the test rows alone."""
    pack, scored = load(PACK), {}
    for dataset in datasets:
        scheme = _with_disgust(pack.graph.schemes[SCHEMES[dataset.name]])
        # With no split set aside, a learner is cross-validated on the rows that are scored.
        selection = select(Corpus(dataset.name, dataset.implicit), ALL, scheme=scheme)
        samples, labels = selection.samples, {}
        for name in TABLE_3[dataset.name]:
            say(f"{TITLES[dataset.name]}: {name}")
            labels[name] = run_system(pack if name == PACK else open_system(name), selection).labels
        test_rows = {}
        if tuned:
            say(f"{TITLES[dataset.name]}: {tuned.pack.name}")
            held = [sample for sample in samples if sample.is_test]
            ours = [x for x, sample in zip(labels[PACK], samples, strict=True) if sample.is_test]
            theirs = run_system(tuned, replace(selection, samples=held)).labels
            test_rows = {PACK: _measure(held, ours), tuned.pack.name: _measure(held, theirs)}
        whole = {name: _measure(samples, given) for name, given in labels.items()}
        scored[dataset.name] = Scored(whole, test_rows)
    return scored


def _with_disgust(scheme: Scheme) -> Scheme:
    """NRC has words of disgust, which belong wherever the paper's resentment does."""
    return replace(scheme, label_of={**scheme.label_of, "disgust": scheme.label_of["resentment"]})


def _measure(samples: Sequence[Sample], labels: Sequence[str]) -> Measured:
    golds = [sample.gold for sample in samples]
    classes = score(golds, labels).classes
    f1 = {label: classes[label].f1 for label in FIVE if label in classes}
    without_fear = fmean(figure for label, figure in f1.items() if label != "fear")
    column = Column(f1, fmean(f1.values()), without_fear)
    return Measured(column, macro_f1_interval(golds, labels), len(samples))
