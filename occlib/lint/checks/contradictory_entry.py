"""A lexicon entry that is left out for an earlier one that means something else."""

from collections.abc import Iterator

from occlib.errors import Diagnostic
from occlib.lexicon.entries import Entry
from occlib.lint.checks.duplicate_entry import agree, place_of, repeats
from occlib.lint.definition import Check, over_occ
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    for entry, first in repeats(subject):
        if not agree(entry, first):
            message = (
                f"the {entry.pos} `{entry.text}` has {_meaning(entry, first)} here, but "
                f"{_meaning(first, entry)} at {place_of(first)}, which is the one that counts"
            )
            yield CHECK.at(entry.position, message, "remove one, or give each its own `sense`")


def _meaning(entry: Entry, other: Entry) -> str:
    """Say what `entry` has where the two differ."""
    if entry.ancestors != other.ancestors:
        return f"`is: {', '.join(entry.classes)}`" if entry.classes else "no class"
    differing = entry.features.items() ^ other.features.items()
    feature = min(name for name, _ in differing)
    value = entry.features.get(feature)
    return f"`{feature}: {value}`" if value else f"no `{feature}`"


_ENTRIES = """
    entries:
      - is: damage
        verbs: [{}]
      - is: remedy
        verbs: [patch]
"""

CHECK = Check(
    "contradictory-entry",
    """
    Two entries of one pack have the same words, part of speech and sense, but other classes or
    features. Only the first counts. For a word with two meanings, give each a `sense`.
    """,
    bad=over_occ(_ENTRIES.format("brick, patch")),
    good=over_occ(_ENTRIES.format("brick")),
    find=find,
)
