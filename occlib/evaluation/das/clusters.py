"""Group ISEAR's statements by what their writers said of the feeling and of their bodies."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from occlib.errors import InputError, suggest
from occlib.evaluation.isear import Statement
from occlib.render.wording import counted

Codes = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Variable:
    """A question of the survey, and what each code means by the codebook."""

    title: str
    meanings: Mapping[int, str]


def _symptoms(most: int) -> dict[int, str]:
    return {count: counted(count, "symptom") for count in range(most + 1)}


CODEBOOK = {
    "INTS": Variable(
        "intensity", {1: "not very", 2: "moderately intense", 3: "intense", 4: "very intense"}
    ),
    "WHEN": Variable("timing", {1: "days ago", 2: "weeks ago", 3: "months ago", 4: "years ago"}),
    "LONG": Variable(
        "longevity", {1: "a few minutes", 2: "an hour", 3: "several hours", 4: "a day or more"}
    ),
    "ERGO": Variable("ergotropic arousal", _symptoms(4)),
    "TROPHO": Variable("trophotropic arousal", _symptoms(3)),
    "TEMPER": Variable("felt temperature", {-1: "cold", 0: "none", 1: "warm", 2: "hot"}),
}

FIGURES: Sequence[tuple[str, ...]] = (
    ("INTS",),
    ("INTS", "WHEN"),
    ("INTS", "LONG"),
    ("ERGO",),
    ("TROPHO",),
    ("TEMPER",),
    ("ERGO", "TROPHO"),
    ("ERGO", "TEMPER"),
    ("TROPHO", "TEMPER"),
)
"""The variables of Figures 1 to 9, which are also the rows of Table 3."""
TWELVE = (*FIGURES, ("WHEN",), ("LONG",), ("WHEN", "LONG"))
"""The paper speaks of twelve: each variable, and each pair within one of the two kinds."""


@dataclass(frozen=True, slots=True)
class Cluster:
    """The statements, by their codes for one variable or two."""

    variables: tuple[str, ...]
    cells: Mapping[Codes, Sequence[Statement]]
    """Every combination of the codebook's, even one that nobody gave."""
    unanswered: Sequence[Statement]
    """Those with a blank, or a code that the codebook lacks."""

    @property
    def name(self) -> str:
        """As the paper writes it: `INTS ~ WHEN`."""
        return " ~ ".join(self.variables)

    @property
    def figure(self) -> int | None:
        """Its number among the paper's figures."""
        return FIGURES.index(self.variables) + 1 if self.variables in FIGURES else None

    @property
    def file_stem(self) -> str:
        """A name for its files: `ints-when`."""
        return "-".join(self.variables).lower()

    def meanings(self, codes: Codes) -> list[str]:
        """Return the codebook's words for a cell."""
        pairs = zip(self.variables, codes, strict=True)
        return [CODEBOOK[variable].meanings[code] for variable, code in pairs]


def cluster(statements: Iterable[Statement], variables: tuple[str, ...]) -> Cluster:
    """Sort the statements into the cells of `variables`."""
    combinations = product(*(CODEBOOK[variable].meanings for variable in variables))
    cells: dict[Codes, list[Statement]] = {codes: [] for codes in combinations}
    unanswered: list[Statement] = []
    for statement in statements:
        codes = tuple(statement.answers[name] for name in variables if name in statement.answers)
        cells.get(codes, unanswered).append(statement)
    return Cluster(variables, cells, unanswered)


def by_emotion(statements: Iterable[Statement]) -> Counter[str]:
    """Count the statements of each emotion."""
    return Counter(statement.emotion for statement in statements)


def variables_named(name: str) -> tuple[str, ...]:
    """Read `INTS`, or a pair such as `ints,when` or `INTS ~ WHEN`."""
    variables = tuple(re.findall(r"\w+", name.upper()))
    for variable in variables:
        if variable not in CODEBOOK:
            hint = suggest(variable, map(str.lower, CODEBOOK))
            raise InputError(f"the study has no variable `{variable}`: {hint}")
    if len(variables) not in (1, 2) or len(set(variables)) < len(variables):
        raise InputError(f"a cluster is one variable or two different ones, not `{name}`")
    return variables
