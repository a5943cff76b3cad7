"""`# ignore[gap]`: the checks that an author has waived, line by line."""

import re
from collections.abc import Iterable
from pathlib import Path

from occlib.errors import Diagnostic, Position
from occlib.language.passage import IGNORE
from occlib.language.source import read_source
from occlib.language.tree import Name


class Silences:
    """A comment covers its own line or, standing alone, the next line that is not a comment."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.names: list[Name] = []
        self._by_place: dict[tuple[Path, int, str], Name] = {}
        for file in files:
            if IGNORE.search(text := read_source(file, []) or ""):
                self._read(file, text.split("\n"))

    def of(self, finding: Diagnostic) -> Name | None:
        """Return the name in a comment that silences `finding`."""
        return self._by_place.get((finding.position.file, finding.position.line, finding.code))

    def _read(self, file: Path, lines: list[str]) -> None:
        waiting: list[Name] = []
        for number, line in enumerate(lines, 1):
            for comment in IGNORE.finditer(line):
                for word in re.finditer(r"[^\s,]+", comment[1]):
                    column = comment.start(1) + word.start() + 1
                    waiting.append(Name(word[0], Position(file, number, column, len(word[0]))))
                    self.names.append(waiting[-1])
            if line.strip() and not line.lstrip().startswith("#"):
                self._by_place |= {(file, number, name.text): name for name in waiting}
                waiting = []
