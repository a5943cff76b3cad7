"""The figures of the paper's Tables 2 and 3, under the labels that occlib's readers give."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Count:
    """A row of Table 2: the texts of one emotion, and those of them that name no emotion."""

    total: int
    implicit: int


@dataclass(frozen=True, slots=True)
class Column:
    """One system's F-measures on one corpus in Table 3, with the two averages under them."""

    classes: Mapping[str, float]
    average: float
    without_fear: float


TITLES = {"isear": "ISEAR", "semeval": "SemEval", "alm": "Alm"}
FIVE = ("joy", "fear", "anger", "sadness", "disgust")

TABLE_2 = {
    "isear": {
        "joy": Count(1095, 537),
        "fear": Count(1095, 366),
        "anger": Count(1096, 483),
        "sadness": Count(1096, 488),
        "disgust": Count(1096, 484),
        "shame": Count(1096, 581),
        "guilt": Count(1093, 482),
    },
    "semeval": {
        "joy": Count(362, 317),
        "fear": Count(160, 130),
        "anger": Count(66, 60),
        "sadness": Count(202, 182),
        "disgust": Count(26, 24),
        "surprise": Count(184, 160),
    },
    "alm": {
        "joy": Count(406, 103),
        "fear": Count(121, 33),
        "anger": Count(174, 84),
        "sadness": Count(247, 90),
        "surprise": Count(92, 50),
    },
}


def _column(*figures: float) -> Column:
    *classes, average, without_fear = figures
    return Column(dict(zip(FIVE, classes, strict=False)), average, without_fear)


TABLE_3 = {
    "isear": {
        "nrc": _column(33.4, 0, 23.0, 25.6, 25.6, 21.5, 27.0),
        "naive-bayes": _column(61.2, 47.6, 47.1, 55.4, 51.0, 52.5, 53.7),
        "udochukwu-he": _column(69.6, 18.3, 61.3, 68.0, 39.2, 51.3, 59.5),
    },
    "semeval": {
        "nrc": _column(39.7, 0, 55.8, 47.8, 38.5, 36.4, 45.5),
        "naive-bayes": _column(71.7, 52.2, 16.2, 56.0, 34.5, 58.2, 44.6),
        "udochukwu-he": _column(59.9, 31.8, 61.3, 71.5, 61.7, 57.3, 63.6),
    },
    "alm": {
        "nrc": _column(58.8, 0, 48.9, 61.0, 42.2, 56.12),
        "naive-bayes": _column(63.5, 26.7, 58.6, 56.0, 56.0, 65.8),
        "udochukwu-he": _column(81.8, 14.0, 86.6, 79.6, 65.5, 82.7),
    },
}
