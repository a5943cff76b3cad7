"""Labelled texts, in the one shape that every reader gives."""

from collections.abc import Sequence
from dataclasses import dataclass

DEV, TEST, ALL = "dev", "test", "all"


@dataclass(frozen=True, slots=True)
class Ratings:
    """A writer's own appraisal of the event, in the values of the default pack's variables."""

    intensity: int | None = None
    desirability: str | None = None
    actor: str | None = None


@dataclass(frozen=True, slots=True)
class Sample:
    """A text and its gold label, which is empty if it has none."""

    id: str
    text: str
    gold: str
    split: str = ""
    implicit: bool | None = None
    """As its file says; None leaves it to `implicit_only`."""
    writer: str = ""
    ratings: Ratings | None = None

    @property
    def is_test(self) -> bool:
        """Tell whether it is kept for scoring alone: never shown, and never trained on."""
        return self.split.startswith(TEST)


@dataclass(frozen=True, slots=True)
class Corpus:
    """A published corpus, or a user's labelled table."""

    name: str
    samples: Sequence[Sample]
    scheme: str | None = None
    """The label scheme that a published corpus is scored in."""
    notes: Sequence[str] = ()
    """What the reader decided or passed over, for the user to see."""
