"""What a check is: a name, a way to find its faults, and its entry in the manual."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from textwrap import dedent
from typing import Literal

from occlib.errors import Diagnostic, Position
from occlib.lint.subject import Subject

Sample = str | Mapping[str, str]
"""A small pack: the text of one .occ file, or texts by their paths."""


@dataclass(frozen=True, slots=True)
class Check:
    """`bad` gives this finding and no other, and `good` gives none. Tests hold them to that."""

    code: str
    description: str
    bad: Sample
    good: Sample
    find: Callable[[Subject], Iterable[Diagnostic]] = lambda _: ()
    """Left out where reading or compiling the pack is what finds the fault."""
    severity: Literal["error", "warning"] = "warning"

    def at(self, position: Position, message: str, hint: str = "") -> Diagnostic:
        """Return a finding of this check."""
        return Diagnostic(self.code, self.severity, message, position, hint)


def files_of(sample: Sample) -> dict[str, str]:
    """Return a sample's texts by path, without the indentation of the Python around them."""
    texts = {"rules.occ": sample} if isinstance(sample, str) else sample
    return {path: dedent(text).strip("\n") + "\n" for path, text in texts.items()}


def with_lexicon(rules: str, entries: str) -> Sample:
    """Return a sample that reads texts with the simplest extractor."""
    return {"pack.yaml": "extractors: [cues]", "rules.occ": rules, "lexicon/words.yaml": entries}


def over_occ(entries: str) -> Sample:
    """Return a sample that adds words to the default pack."""
    return {"pack.yaml": "extends: occ", "lexicon/words.yaml": entries}
