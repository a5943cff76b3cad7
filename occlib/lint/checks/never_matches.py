"""A lexicon entry that no text can match."""

from collections.abc import Iterator

from occlib.errors import Diagnostic
from occlib.lexicon.entries import Entry
from occlib.lint.definition import Check, over_occ
from occlib.lint.subject import Subject
from occlib.syntax.lemmas import is_lemma, lemma


def find(subject: Subject) -> Iterator[Diagnostic]:
    peopled = subject.peopled_classes
    for entry in subject.lexicon.entries:
        # Only verbs are looked up by lemma alone: "news" and "tired" match as they are written.
        # A phrase also matches as it is written, which is what "going to" is for.
        if entry.pos == "verb" and len(entry.pattern.words) == 1 and subject.owns(entry.position):
            yield from _inflected(entry)
        for guard in (entry.pattern.subject, entry.pattern.object):
            if (
                guard
                and subject.is_whole
                and guard.classes.isdisjoint(peopled)
                and subject.owns(entry.position)
            ):
                classes = " or ".join(f"`{name}`" for name in sorted(guard.classes))
                message = f"`{entry.text}` never matches: no entry is {classes}"
                yield CHECK.at(entry.position, message, "add some words to the class")


def _inflected(entry: Entry) -> Iterator[Diagnostic]:
    [verb] = entry.pattern.words
    if not is_lemma(verb, "verb") and (base := lemma(verb, "VBD")) != verb:
        message = f"`{entry.text}` never matches: verbs are looked up by their dictionary form"
        yield CHECK.at(entry.position, message, f"write `{base}`")


_ENTRIES = """
    entries:
      - is: damage
        verbs: [{}]
"""

CHECK = Check(
    "never-matches",
    """
    A verb is written in an inflected form where its dictionary form is needed, or a guard such as
    `<test>` names a class that has no words.
    """,
    bad=over_occ(_ENTRIES.format("bricked")),
    good=over_occ(_ENTRIES.format("brick")),
    find=find,
)
