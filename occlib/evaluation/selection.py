"""Choose the rows of a corpus that are scored, and those that a learner may see."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from occlib.engine.model import Scheme
from occlib.errors import InputError, suggest
from occlib.evaluation.corpus import ALL, DEV, TEST, Corpus, Sample
from occlib.evaluation.gold import spellings
from occlib.evaluation.implicit import implicit_only
from occlib.files.names import listing
from occlib.result import NEUTRAL

MAX_LABELS = 200
_TRAIN = "train"


@dataclass(frozen=True, slots=True)
class Selection:
    """The rows of a corpus that a command works on."""

    corpus: Corpus
    split: str
    implicit: bool
    scheme: Scheme | None
    samples: Sequence[Sample]
    """Those to score."""
    whole_split: Sequence[Sample]
    """The same, before the explicit texts are taken out."""
    training: Sequence[Sample]
    """The rows that are set aside for training; none where the split is cross-validated."""
    left_out: Counter[str]
    """The rows of the split whose gold label is blank or not in the scheme, by that label."""

    @property
    def labels(self) -> list[str]:
        """The gold labels that a baseline may choose from."""
        return sorted({sample.gold for sample in (*self.whole_split, *self.training)})


def select(
    corpus: Corpus, split: str | None = None, implicit: bool = False, scheme: Scheme | None = None
) -> Selection:
    """Choose rows. Without `split`, a published corpus gives its dev rows and a file all."""
    split = (DEV if corpus.scheme else ALL) if split is None else split.strip().lower()
    splits = {sample.split for sample in corpus.samples} - {""}
    if split != ALL and split not in splits:
        hint = suggest(split, [*splits, ALL]) if splits else "it has no column `split`"
        raise InputError(f"{corpus.name} has no split `{split}`: {hint}")
    if scheme:
        corpus = _spelt_as_in(scheme, corpus)

    def counts(sample: Sample) -> bool:
        return sample.gold in (*scheme.labels, NEUTRAL) if scheme else bool(sample.gold)

    rows = [sample for sample in corpus.samples if split in (ALL, sample.split)]
    whole_split = list(filter(counts, rows))
    samples = implicit_only(whole_split) if implicit else whole_split
    others = [sample for sample in rows if not counts(sample)]
    left_out = Counter(sample.gold for sample in (implicit_only(others) if implicit else others))
    if not samples:
        raise InputError(f"{corpus.name} has no {_what_is_missing(whole_split, others, scheme)}")
    training = [s for s in corpus.samples if counts(s) and _trains_for(s, split)]
    selection = Selection(corpus, split, implicit, scheme, samples, whole_split, training, left_out)
    if len(selection.labels) > MAX_LABELS:
        raise InputError(
            f"{corpus.name} has {len(selection.labels):,} different labels, and the limit is "
            f"{MAX_LABELS}: is --gold-column right?"
        )
    return selection


def _spelt_as_in(scheme: Scheme, corpus: Corpus) -> Corpus:
    """Gold labels are read in lower case, and a user's scheme may have `Upset`."""
    spelt = {gold: label for gold, label in spellings(scheme.labels).items() if gold != label}
    samples = [replace(s, gold=spelt[s.gold]) if s.gold in spelt else s for s in corpus.samples]
    return replace(corpus, samples=samples)


def _trains_for(sample: Sample, split: str) -> bool:
    if split.startswith(TEST):
        return not sample.is_test
    return split not in (ALL, _TRAIN) and sample.split == _TRAIN


def _what_is_missing(
    labelled: Sequence[Sample], others: Sequence[Sample], scheme: Scheme | None
) -> str:
    if labelled:
        return "implicit texts among these rows"
    if scheme and (golds := sorted({sample.gold for sample in others} - {""})):
        return (
            f"label of the scheme `{scheme.name}` ({', '.join(sorted(scheme.labels))}); "
            f"its labels are {listing(golds[:8])}: see --labels and --gold-column"
        )
    return "labelled texts"
