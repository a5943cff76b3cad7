"""The regular forms of a verb."""

import re

_DOUBLES = re.compile("[^aeiou]*[aeiou][bdgmnprt]")


def third_person(verb: str) -> str:
    """Return a regular verb's form in -s, which is also a regular noun's plural."""
    if verb.endswith(("s", "x", "z", "ch", "sh", "o")):
        return verb + "es"
    return verb[:-1] + "ies" if verb[-1] == "y" and verb[-2:-1] not in "aeiou" else verb + "s"


def past_tense(verb: str) -> str:
    """Return a regular verb's form in -ed."""
    if verb[-1] == "y" and verb[-2:-1] not in "aeiou":
        return verb[:-1] + "ied"
    return verb + verb[-1] + "ed" if _DOUBLES.fullmatch(verb) else verb.removesuffix("e") + "ed"
