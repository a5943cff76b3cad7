"""Cross-validation that never has a writer, or a repeated text of nobody's, on both sides."""

from collections.abc import Callable, Sequence
from hashlib import sha256

from occlib.errors import InputError
from occlib.evaluation.corpus import Sample
from occlib.plugins.base import Learner

FOLDS = 5


def assign_folds(samples: Sequence[Sample], folds: int = FOLDS) -> list[int]:
    """Return each sample's fold. They are balanced by label, whatever the order of the rows."""
    keys = [sample.writer or " ".join(sample.text.lower().split()) for sample in samples]
    label_of: dict[str, str] = {}
    for key, sample in zip(keys, samples, strict=True):
        label_of[key] = min(sample.gold, label_of.get(key, sample.gold))
    dealt = sorted(
        label_of, key=lambda key: (label_of[key], sha256(key.encode(errors="replace")).digest())
    )
    fold_of = {key: place % folds for place, key in enumerate(dealt)}
    return [fold_of[key] for key in keys]


def cross_validate(
    make: Callable[[], Learner], samples: Sequence[Sample], folds: int = FOLDS
) -> list[str]:
    """Return each sample's label from a new learner that was trained on the other folds."""
    assigned = assign_folds(samples, folds)
    if len(set(assigned)) < folds:
        raise InputError(f"{folds}-fold cross-validation needs at least {folds} different texts")
    labels: dict[int, str] = {}
    for fold in range(folds):
        held = [place for place, own in enumerate(assigned) if own == fold]
        rest = [sample for sample, own in zip(samples, assigned, strict=True) if own != fold]
        predicted = trained(make(), rest).label([samples[place].text for place in held])
        labels.update(zip(held, predicted, strict=True))
    return [labels[place] for place in range(len(samples))]


def trained(learner: Learner, samples: Sequence[Sample]) -> Learner:
    """Return `learner`, having trained it on `samples`."""
    learner.train([sample.text for sample in samples], [sample.gold for sample in samples])
    return learner
