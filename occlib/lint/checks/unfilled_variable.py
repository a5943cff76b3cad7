"""A variable that never gets a value from a text."""

from collections.abc import Iterator

from occlib.errors import Diagnostic, suggest
from occlib.language.tree import Name
from occlib.lint.definition import Check, with_lexicon
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    if not subject.is_whole:
        return
    for name, variable in subject.graph.declared.variables.items():
        at = variable.name.position
        if variable.slot:
            if subject.owns(variable.slot[0].position):
                yield from _slot(subject, *variable.slot)
        elif subject.extractors and subject.owns(at) and name not in subject.graph.tables:
            hint = "add a table for it, or end the line with `from role.feature`"
            yield CHECK.at(at, f"nothing gives `{name}` a value when a text is read", hint)


def _slot(subject: Subject, role: Name, feature: Name) -> Iterator[Diagnostic]:
    roles = [pair for each in subject.extractors.values() for pair in each.roles.items()]
    values = subject.slot_values(role.text, feature.text)
    if values is None:
        hint = suggest(role.text, dict(roles)) or "add `extends occ`, or `extractors` to pack.yaml"
        yield CHECK.at(role.position, f"no extractor fills the role `{role.text}`", hint)
    elif not values:
        computed = [each for name, features in roles if name == role.text for each in features]
        hint = suggest(feature.text, [*subject.given_values, *computed])
        message = f"no lexicon entry or extractor gives the feature `{feature.text}`"
        yield CHECK.at(feature.position, message, hint)


_RULES = """
    variable effect: good from {}.effect
    emotion joy
    rule glad: effect is good -> joy
"""
_ENTRIES = """
    entries:
      - {event: yes, effect: good, verbs: [win]}
"""

CHECK = Check(
    "unfilled-variable",
    """
    A slot names a role that no extractor of the pack fills, or a feature that nothing gives; or,
    in a pack that reads texts, a variable has neither a slot nor a table.
    """,
    bad=with_lexicon(_RULES.format("clue"), _ENTRIES),
    good=with_lexicon(_RULES.format("cue"), _ENTRIES),
    find=find,
)
