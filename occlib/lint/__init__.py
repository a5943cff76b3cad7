"""Find what is wrong or doubtful in a pack."""

from os import PathLike

from occlib.errors import Diagnostic
from occlib.lint.catalogue import CHECKS
from occlib.lint.checks.unused_ignore import apply_silences
from occlib.lint.subject import Subject


def check(source: str | PathLike[str]) -> list[Diagnostic]:
    """Return a pack's findings in file order. Raises `InputError` if there is no such pack."""
    subject = Subject(source)
    found = [finding for each in CHECKS for finding in each.find(subject)]
    findings = list(dict.fromkeys([*subject.problems, *found]))
    findings = apply_silences(subject, findings, [each.code for each in CHECKS])
    return sorted(findings, key=lambda finding: finding.position)
