"""The notation of entries: `let _ down`, `break one's heart`, `pass <test>`, `dent (weak)`."""

import re
from itertools import product
from math import prod

from occlib.lexicon.entries import GAP, OWNER, Guard, Pattern
from occlib.syntax.tokens import split_words

MAX_WORDS = 16
MAX_ALTERNATIVES = 200

_WEIGHT = re.compile(r"(.*\S) +\(([\w-]+)\)")
_PLAIN = re.compile("[a-z][a-z ]*")
_GUARD = re.compile(r"<([\w|-]+)>")
_ALTERNATIVES = re.compile(r"[\w'’-]+(\|[\w'’-]+)+")


class PatternError(ValueError):
    """An entry is not written in the notation. The message says why."""


def split_weight(written: str) -> tuple[str, str | None]:
    """Part `dent (weak)` into its pattern and its weight."""
    marked = written.endswith(")") and _WEIGHT.fullmatch(written)
    return (marked[1], marked[2]) if marked else (written, None)


def spell_out(written: str) -> list[str]:
    """Return the patterns that `shout|yell at` stands for, in lower case."""
    parts = written.lower().replace("’", "'").split()
    if len(parts) > MAX_WORDS:
        raise PatternError(f"an entry has at most {MAX_WORDS} words")
    if "|" not in written:
        return [" ".join(parts)]
    choices = [part.split("|") if _ALTERNATIVES.fullmatch(part) else [part] for part in parts]
    if prod(map(len, choices)) > MAX_ALTERNATIVES:
        raise PatternError(f"an entry stands for at most {MAX_ALTERNATIVES} alternatives")
    return [" ".join(choice) for choice in product(*choices)]


def parse_pattern(text: str) -> Pattern:
    """Return what `text`, one of the results of `spell_out`, matches."""
    if _PLAIN.fullmatch(text):  # As most entries are.
        return Pattern(tuple(split_words(text)))
    parts = text.split()
    subject = _take_guard(parts, 0)
    object_ = _take_guard(parts, -1)
    words: list[str] = []
    for part in parts:
        if part in (GAP, OWNER):
            words.append(part)
        elif _GUARD.fullmatch(part):
            raise PatternError(f"`{part}` can only stand first (the subject) or last (the object)")
        elif part.strip("<>").isalpha() and not part.isalpha():
            raise PatternError(f"`{part}` lacks an angle bracket")
        else:
            # The matcher steps over hyphens, so that "break-up" and "break up" are one entry.
            words += (word for word in split_words(part) if word != "-")
    if not words or words[0] in (GAP, OWNER) or words[-1] in (GAP, OWNER):
        raise PatternError(f"an entry starts and ends with a word, not `{GAP}` or `{OWNER}`")
    return Pattern(tuple(words), subject, object_)


def _take_guard(parts: list[str], index: int) -> Guard | None:
    guard = _GUARD.fullmatch(parts[index]) if parts and parts[index][0] == "<" else None
    if not guard:
        return None
    del parts[index]
    return Guard(frozenset(guard[1].split("|")))
