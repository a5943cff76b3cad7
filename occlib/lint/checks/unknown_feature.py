"""A lexicon feature, or a value of one, that nothing reads."""

from collections import defaultdict
from collections.abc import Iterator

from occlib.errors import Diagnostic, suggest
from occlib.lint.definition import Check, over_occ
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    if not subject.rules_are_whole or len(subject.extractors) < len(subject.pack.extractors):
        return
    known = _values_read(subject)
    for setting in subject.lexicon.settings:
        feature, value, at = setting.feature, setting.value, setting.position
        if feature not in known:
            if subject.owns(at):
                message = f"no variable or extractor reads the feature `{feature}`"
                yield CHECK.at(at, message, suggest(feature, [*known, "is", "sense"]))
        elif known[feature] and value not in known[feature] and subject.owns(at):
            message = f"the feature `{feature}` has no value `{value}`"
            yield CHECK.at(at, message, suggest(value, known[feature]))


def _values_read(subject: Subject) -> dict[str, set[str]]:
    """Return the features that are read, each with the values known. Empty allows any."""
    known: defaultdict[str, set[str]] = defaultdict(set)
    for slot in subject.graph.slots:
        known[slot.feature].update(slot.values)
    slot_roles = {slot.role for slot in subject.graph.slots}
    for extractor in subject.extractors.values():
        # The roles that an extractor takes from the lexicon mean something only through a slot.
        named_roles = extractor.roles.keys() - type(extractor).roles.keys()
        for feature, values in extractor.reads.items():
            known[feature].update(values or named_roles & slot_roles)
    return dict(known)


_ENTRIES = """
    entries:
      - is: damage
        {}: intense
        verbs: [brick]
"""

CHECK = Check(
    "unknown-feature",
    """
    A class or entry sets a feature that no slot and no extractor reads, or a value that none of
    them knows. It would have no effect.
    """,
    bad=over_occ(_ENTRIES.format("strenght")),
    good=over_occ(_ENTRIES.format("strength")),
    find=find,
)
