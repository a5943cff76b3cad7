"""What occlib says when something is wrong: findings in a pack, and exceptions."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True, order=True)
class Position:
    """A place in a pack's file. Lines and columns count from 1."""

    file: Path
    line: int
    column: int = 1
    length: int = 1


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding in a pack: where it is, what is wrong and, in `hint`, the way out."""

    code: str
    severity: Literal["error", "warning"]
    message: str
    position: Position
    hint: str = ""

    def __str__(self) -> str:
        at = self.position
        line = f"{at.file}:{at.line}:{at.column}: {self.severity}[{self.code}]: {self.message}"
        return f"{line} ({self.hint})" if self.hint else line


class OcclibError(Exception):
    """The root of occlib's exceptions. Its message is written for the user."""


class InputError(OcclibError):
    """A wrong call, or a file that cannot be read."""


class PackError(OcclibError):
    """A pack has errors; `diagnostics` holds all of them."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def raise_errors(problems: Iterable[Diagnostic]) -> None:
    """Raise `PackError` with the errors among `problems`, in order, if there are any."""
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise PackError(sorted(errors, key=lambda error: error.position))


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Return a hint for an unknown name: the nearest one, or else `otherwise` or the choices."""
    choices = sorted(set(known))
    if nearest := get_close_matches(name.lower(), choices, n=1):
        return f"did you mean `{nearest[0]}`?"
    if otherwise:
        return otherwise
    shown = ", ".join(f"`{choice}`" for choice in choices[:12])
    return f"choose from {shown}{', …' if len(choices) > 12 else ''}" if choices else ""
