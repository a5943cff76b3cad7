"""An emotion that the pack's own label scheme drops."""

from collections.abc import Iterator

from occlib.errors import Diagnostic
from occlib.lint.definition import Check
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    graph = subject.graph
    scheme = graph.schemes.get(subject.pack.default_scheme)
    if scheme is None or not subject.rules_are_whole:
        return
    for emotion, at in graph.taxonomy.positions.items():
        is_placed = emotion in scheme.label_of or emotion in scheme.left_out
        if subject.owns(at) and not is_placed and subject.can_conclude(emotion):
            message = f"`{emotion}` has no label in the scheme `{scheme.name}`, so it never counts"
            hint = f"list it in labels.yaml, or give it a parent: `emotion {emotion} is …`"
            yield CHECK.at(at, message, hint)


_RULES = """
    variable news: good | spared
    emotion joy
    emotion relief{}

    rule glad:      news is good -> joy
    rule all-clear: news is spared -> relief
"""
_LABELS = """
    mood:
      positive: [joy]
"""

CHECK = Check(
    "unlabelled-emotion",
    """
    The pack's default label scheme lists neither this emotion nor an ancestor of it, so a text
    with only this emotion is `neutral`. To leave it out on purpose, list it under the label
    `neutral`. Other schemes may leave emotions out freely.
    """,
    bad={"rules.occ": _RULES.format(""), "labels.yaml": _LABELS},
    good={"rules.occ": _RULES.format(" is joy"), "labels.yaml": _LABELS},
    find=find,
)
