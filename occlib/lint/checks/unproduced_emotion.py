"""An emotion that nothing concludes."""

from collections.abc import Iterator

from occlib.errors import Diagnostic
from occlib.lint.definition import Check
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    taxonomy = subject.graph.taxonomy
    for emotion, at in taxonomy.positions.items():
        if not (subject.rules_are_whole and subject.owns(at)):
            continue
        if not any(map(subject.can_conclude, taxonomy.kinds_of(emotion))):
            hint = f"add a rule that ends in `-> {emotion}`, or remove the emotion"
            yield CHECK.at(at, f"nothing that can fire concludes `{emotion}`", hint)


_RULES = """
    variable news: good | bad
    emotion joy
    emotion distress

    rule glad: news is good -> joy
"""

CHECK = Check(
    "unproduced-emotion",
    """
    No rule, `conclude` or compound that can fire gives this emotion. An emotion that only groups
    others passes if one of them is concluded.
    """,
    bad=_RULES,
    good=_RULES + "    rule sad:  news is bad -> distress",
    find=find,
)
