"""A lexicon entry that repeats another."""

from collections.abc import Iterator

from occlib.errors import Diagnostic
from occlib.lexicon.entries import Entry
from occlib.lint.definition import Check, over_occ
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    for entry, first in repeats(subject):
        if agree(entry, first):
            message = f"the {entry.pos} `{entry.text}` is already at {place_of(first)}"
            yield CHECK.at(entry.position, message, "remove one of the two")


def repeats(subject: Subject) -> list[tuple[Entry, Entry]]:
    """Return each of the pack's own entries that an earlier one has the key of, with that one."""
    return [pair for pair in subject.lexicon.duplicates if subject.owns(pair[0].position)]


def agree(entry: Entry, other: Entry) -> bool:
    """Tell whether two entries mean the same."""
    return (entry.features, entry.ancestors) == (other.features, other.ancestors)


def place_of(entry: Entry) -> str:
    return f"{entry.position.file.name}:{entry.position.line}"


_ENTRIES = """
    entries:
      - is: damage
        verbs: [brick, fry{}]
"""

CHECK = Check(
    "duplicate-entry",
    """
    The pack already has an entry with the same words, part of speech, sense and meaning. An entry
    that replaces a parent's is no duplicate.
    """,
    bad=over_occ(_ENTRIES.format(", brick")),
    good=over_occ(_ENTRIES.format("")),
    find=find,
)
