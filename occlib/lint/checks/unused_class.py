"""A class without words in a child pack, which is most often a parent's class misspelt."""

from collections.abc import Iterator

from occlib.errors import Diagnostic, suggest
from occlib.lint.definition import Check, over_occ
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    # A pack with no parent may well offer classes for its children to fill.
    if not subject.is_whole or len(subject.pack.layers) == 1:
        return
    lexicon = subject.lexicon
    guards = (each for e in lexicon.entries for each in (e.pattern.subject, e.pattern.object))
    used = subject.peopled_classes.union(
        (setting.value for setting in lexicon.settings),
        *(guard.classes for guard in guards if guard),
    )
    for name, word_class in lexicon.classes.items():
        if name not in used and subject.owns(word_class.position):
            hint = suggest(name, subject.peopled_classes, "give it some words, or remove it")
            yield CHECK.at(word_class.position, f"no entry is of the class `{name}`", hint)


_CLASSES = """
    classes:
      {}: {{weight: strong}}
"""

CHECK = Check(
    "unused-class",
    """
    In a pack that extends another, a class has no words, so what it says has no effect. It is most
    often a misspelt class of the parent.
    """,
    bad=over_occ(_CLASSES.format("obstacel")),
    good=over_occ(_CLASSES.format("obstacle")),
    find=find,
)
