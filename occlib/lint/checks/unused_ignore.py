"""An `# ignore[...]` comment that silences nothing."""

from occlib.errors import Diagnostic, suggest
from occlib.language.silences import Silences
from occlib.lint.definition import Check
from occlib.lint.subject import Subject


def apply_silences(
    subject: Subject, findings: list[Diagnostic], codes: list[str]
) -> list[Diagnostic]:
    """Return the findings that no comment silences, and one for each comment that is idle."""
    silences = Silences(subject.pack.files)
    kept = [each for each in findings if each.severity == "error" or not silences.of(each)]
    named = {name.position: each for each in findings if (name := silences.of(each))}
    for name in silences.names:
        finding = named.get(name.position)
        if not subject.owns(name.position):
            continue
        if name.text not in codes:
            message, hint = f"there is no check `{name.text}`", suggest(name.text, codes)
        elif finding and finding.severity == "error":
            message, hint = f"`{name.text}` is an error, and cannot be ignored", "mend the line"
        elif not finding and subject.is_whole:
            message = f"there is no `{name.text}` to ignore here"
            hint = "remove the comment, or move it to the line that the finding names"
        else:
            continue
        kept.append(CHECK.at(name.position, message, hint))
    return kept


_TABLE = """
    variable risk: low | high
    variable verdict: accept

    table verdict(risk):  # ignore[gap]
      {}  -> accept
"""

CHECK = Check(
    "unused-ignore",
    """
    An `ignore` comment names no check, an error, or a warning that its line does not have.
    """,
    bad=_TABLE.format("low|high"),
    good=_TABLE.format("low"),
)
