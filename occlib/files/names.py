"""Find a column or sheet by the name that a user types, and make names unique."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from occlib.errors import InputError

_GAPS = re.compile(r"[\s_\ufeff\u200b]+")
_MOST_LISTED = 60


def fold(name: str) -> str:
    """Return `name` without its letter case, spaces and underscores."""
    return _GAPS.sub("", normalize("NFKC", name).casefold())


def find(wanted: str, names: Sequence[str], kind: str, file: str) -> int:
    """Return the place in `names` of the one that is `wanted`, by name or by number from 1."""
    places = [place for place, name in enumerate(names) if name == wanted]
    places = places or [place for place, name in enumerate(names) if fold(name) == fold(wanted)]
    if len(places) == 1:
        return places[0]
    if places:
        numbers = " or ".join(str(place + 1) for place in places)
        raise InputError(
            f"{file} has {len(places)} {kind}s named `{wanted}`: give its number, {numbers}"
        )
    if wanted.strip() in map(str, range(1, len(names) + 1)):
        return int(wanted) - 1
    raise InputError(f"{file} has no {kind} `{wanted}`; its {kind}s are {listing(names)}")


def listing(names: Sequence[str]) -> str:
    """Return `names` as they stand in a message."""
    shown = [
        f"`{name[:80]}`" if name.strip() else f"{number} (no name)"
        for number, name in enumerate(names[:_MOST_LISTED], 1)
    ]
    more = len(names) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")


def unique(names: Sequence[str]) -> list[str]:
    """Return `names` for a format whose columns need distinct ones: `column_3`, `note_2`."""
    reserved = set(names)
    given: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        stem = chosen = name or f"column_{number}"
        repeat = 1
        while chosen in given or (chosen != name and chosen in reserved):
            repeat += 1
            chosen = f"{stem}_{repeat}"
        given[chosen] = None
    return list(given)
