"""A pack's findings for a terminal, as JSON, and as GitHub Actions annotations."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len

from occlib.errors import Diagnostic
from occlib.language.source import read_source
from occlib.render.terminal import printable
from occlib.render.wording import counted

_WIDTH = 160  # Of the part of a long line that is shown.
_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def diagnostics_text(findings: Sequence[Diagnostic]) -> str:
    """Return each finding with the line that it points at, and then a count."""
    files = {finding.position.file for finding in findings}
    lines = {file: (read_source(file, []) or "").split("\n") for file in files}
    counts = Counter(finding.severity for finding in findings)
    total = ", ".join(counted(n, kind) for kind, n in sorted(counts.items()))
    blocks = [_block(finding, lines[finding.position.file]) for finding in findings]
    return "\n\n".join([*blocks, total or "no problems found"])


def diagnostics_json(findings: Sequence[Diagnostic]) -> str:
    """Return a JSON list with an object for each finding."""
    return json.dumps([diagnostic_json(finding) for finding in findings], indent=2)


def diagnostic_json(finding: Diagnostic) -> dict[str, str | int]:
    """Return one finding in plain values."""
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": _with_hint(finding),
        "file": _shown(finding.position.file),
        "line": finding.position.line,
        "column": finding.position.column,
    }


def diagnostics_github(findings: Sequence[Diagnostic]) -> str:
    """Return a workflow command for each finding."""
    return "\n".join(
        f"::{finding.severity} file={printable(_shown(at.file).translate(_PROPERTY_ESCAPES))},"
        f"line={at.line},col={at.column},endColumn={at.column + at.length - 1},"
        f"title={finding.code}::{printable(_with_hint(finding).translate(_ESCAPES))}"
        for finding in findings
        for at in [finding.position]
    )


def _with_hint(finding: Diagnostic) -> str:
    return f"{finding.message}; {finding.hint}" if finding.hint else finding.message


def _shown(file: Path) -> str:
    here = Path.cwd()
    return (file.relative_to(here) if file.is_relative_to(here) else file).as_posix()


def _block(finding: Diagnostic, lines: list[str]) -> str:
    at = finding.position
    margin = " " * len(str(at.line))
    block = [
        _one_line(f"{finding.severity}[{finding.code}]: {finding.message}"),
        _one_line(f"{margin}--> {_shown(at.file)}:{at.line}:{at.column}"),
    ]
    if line := "".join(lines[at.line - 1 : at.line]).rstrip():
        start = at.column - 1
        left = start - _WIDTH // 4 if start > _WIDTH * 3 // 4 else 0
        right = left + _WIDTH
        before = "…" * bool(left) + _one_line(line[left:start])
        rest = _one_line(line[start:right]) + "…" * (len(line) > right)
        marks = "^" * (cell_len(_one_line(line[start : min(start + at.length, right)])) or 1)
        pointer = f"{margin} | {' ' * cell_len(before)}{marks} {_one_line(finding.hint)}"
        block += f"{at.line} | {before}{rest}", pointer.rstrip()
    elif finding.hint:
        block.append(f"{margin} = {_one_line(finding.hint)}")
    return "\n".join(block)


def _one_line(text: str) -> str:
    return printable(text).replace("\t", "    ").replace("\n", "\\n")
