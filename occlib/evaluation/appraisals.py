"""Compare a pack's intensity and variables with the writers' own ratings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from occlib.evaluation.corpus import Ratings
from occlib.evaluation.metrics import Scores, rank_correlation, score

VARIABLES = ("desirability", "actor")
_NO_VALUE = "none"
_COARSER = {"liked": "other", "disliked": "other"}


@dataclass(frozen=True, slots=True)
class Reading:
    """What the writer and the pack made of a text."""

    ratings: Ratings
    intensity: float
    values: Mapping[str, str] | None
    """The variables of the decisive event; None where the pack found no emotion."""


@dataclass(frozen=True, slots=True)
class Agreement:
    """How a variable matches the ratings, on the rated texts that have a decisive event."""

    rated: int
    """The number of texts with a rating, decisive event or not."""
    ours: Scores
    majority_value: str
    majority: Scores
    """What always answering `majority_value` scores on the same texts."""
    no_value: int
    """The texts whose decisive event leaves the variable empty. They count as wrong."""


@dataclass(frozen=True, slots=True)
class Appraisals:
    """A pack beside the writers' ratings."""

    intensity_rho: float | None
    intensity_n: int
    intensity_rated: int
    agreements: Mapping[str, Agreement]


def compare_appraisals(readings: Sequence[Reading], variables: Sequence[str]) -> Appraisals:
    """Compare the intensity, and those of `VARIABLES` that are named."""
    rated = [(each, each.ratings.intensity) for each in readings if each.ratings.intensity]
    pairs = [(each.intensity, rating) for each, rating in rated if each.values is not None]
    return Appraisals(
        rank_correlation([ours for ours, _ in pairs], [theirs for _, theirs in pairs]),
        len(pairs),
        len(rated),
        {name: found for name in variables if (found := _agreement(readings, name))},
    )


def _agreement(readings: Sequence[Reading], variable: str) -> Agreement | None:
    rated = [
        (rating, each.values) for each in readings if (rating := getattr(each.ratings, variable))
    ]
    asked = {rating for rating, _ in rated}
    golds = [rating for rating, values in rated if values is not None]
    if not golds:
        return None
    found = [values.get(variable, _NO_VALUE) for _, values in rated if values is not None]
    # A questionnaire may not tell friend from foe, and then neither is held to it.
    ours = [value if value in asked else _COARSER.get(value, value) for value in found]
    [(commonest, _)] = Counter(golds).most_common(1)
    majority = score(golds, [commonest] * len(golds))
    return Agreement(len(rated), score(golds, ours), commonest, majority, ours.count(_NO_VALUE))
