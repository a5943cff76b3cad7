"""The labels of a file's texts, by the values of one of its columns."""

import calendar
import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from occlib.evaluation.gold import gold_label
from occlib.render.wording import counted, one_line

MAX_GROUPS = 40
"""Beyond this, dates are gathered by month and then by year, and the rarest values together."""

_BLANK = "(blank)"
_DATE = re.compile(r"\d{4}-\d\d(-\d\d([t ].*)?)?")
_DATE_LENGTHS = (len("2024-01-31"), len("2024-01"), len("2024"))
_NUMBER = re.compile(r"((?:^-)?\d+(?:\.\d+)?)")
_MONTHS = {
    name.casefold(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
}


@dataclass(frozen=True, slots=True)
class Group:
    """Some of a column's values, and the labels of their texts."""

    name: str
    keys: list[str]
    labels: Counter[str]


class Groups:
    """Counts by value. Those that differ only in their typing are one, as gold labels are."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._labels: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, value: str, label: str) -> str:
        """Count a text, and return the key of its value."""
        key = gold_label(value)
        self._names.setdefault(key, one_line(value))
        self._labels[key][label] += 1
        return key

    def gathered(self) -> list[Group]:
        """Return the groups in the order of their names, then the rest and the blanks."""
        named = self._by_name()
        by_size = sorted(named, key=lambda name: -self._group(name, named[name]).labels.total())
        kept = by_size if len(by_size) <= MAX_GROUPS else by_size[: MAX_GROUPS - 1]
        groups = [self._group(name, named[name]) for name in sorted(kept, key=_order)]
        if rest := by_size[len(kept) :]:
            keys = [key for name in rest for key in named[name]]
            groups.append(self._group(f"({counted(len(rest), 'other value')})", keys))
        if "" in self._labels:
            groups.append(self._group(_BLANK, [""]))
        return groups

    def _by_name(self) -> dict[str, list[str]]:
        dates = [key for key in self._names if _DATE.fullmatch(key)]
        fitting = (n for n in _DATE_LENGTHS if len({key[:n] for key in dates}) <= MAX_GROUPS)
        length = next(fitting, _DATE_LENGTHS[-1])
        named: defaultdict[str, list[str]] = defaultdict(list)
        for key, name in (self._names | {key: key[:length] for key in dates}).items():
            if key:
                named[name].append(key)
        return named

    def _group(self, name: str, keys: list[str]) -> Group:
        labels: Counter[str] = Counter()
        for key in keys:
            labels.update(self._labels[key])
        return Group(one_line(name, 60), keys, labels)


def _order(name: str) -> tuple[int, list[str | float]]:
    """Put months in the calendar's order, and `week 2` before `week 10`."""
    parts = _NUMBER.split(name.casefold())
    month = _MONTHS.get(name.casefold(), len(_MONTHS))
    return month, [float(part) if place % 2 else part for place, part in enumerate(parts)]
