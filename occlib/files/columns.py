"""The columns that hold a result, in a file or a data frame."""

from collections.abc import Iterable
from itertools import count

from occlib.files.names import fold
from occlib.result import Result

RESULT_COLUMNS: dict[str, type] = {
    "occ_emotion": str,
    "occ_label": str,
    "occ_intensity": float,
    "occ_status": str,
    "occ_rule": str,
    "occ_evidence": str,
    "occ_pack": str,
}
SENTENCE_COLUMNS: dict[str, type] = {"occ_sentence": str, "occ_start": int, "occ_end": int}
TRACE_COLUMN: dict[str, type] = {"occ_trace": dict}


def result_cells(result: Result) -> list[object]:
    """Return the values of `RESULT_COLUMNS`."""
    return [
        result.emotion,
        result.label,
        result.intensity,
        result.status.value,
        result.rule,
        result.evidence,
        result.pack,
    ]


def beside(theirs: Iterable[str], ours: dict[str, type]) -> dict[str, type]:
    """Return our columns, all with the suffix `_2`, `_3`… if the user has any of their names."""
    taken = set(map(fold, theirs))
    suffixes = (f"_{number}" if number > 1 else "" for number in count(1))
    free = next(end for end in suffixes if taken.isdisjoint(fold(name + end) for name in ours))
    return {name + free: kind for name, kind in ours.items()}
