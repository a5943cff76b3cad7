"""Sets of cases, written as the values that each variable may have."""

from collections.abc import Iterable, Mapping

from occlib.language.tree import NONE

Value = str | None
"""A variable's value. None is the language's `none`."""

Region = Mapping[str, frozenset[Value]]
"""The cases in which each named variable has one of its listed values. Others may have any."""


def spell(value: Value) -> str:
    """Return a value as a rule file writes it."""
    return NONE if value is None else value


def contains(region: Region, values: Mapping[str, Value]) -> bool:
    """Tell whether a case lies in `region`."""
    return not misses(region, values)


def misses(region: Region, values: Mapping[str, Value]) -> list[str]:
    """Return the variables that keep a case out of `region`."""
    return [name for name, allowed in region.items() if values.get(name) not in allowed]


def intersect(one: Region, other: Region) -> Region | None:
    """Return the cases that lie in both regions, or None if there are none."""
    both = dict(one)
    for name, allowed in other.items():
        both[name] = both[name] & allowed if name in both else allowed
    return both if all(both.values()) else None


def meet(ones: Iterable[Region], others: Iterable[Region]) -> list[Region]:
    """Return the cases that lie in one of `ones` and in one of `others`."""
    others = list(others)
    pairs = (intersect(one, other) for one in ones for other in others)
    return [both for both in pairs if both is not None]
