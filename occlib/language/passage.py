"""One statement or row, cut out of its file and ready for the grammar."""

import re
from dataclasses import dataclass

from occlib.errors import Position

# `# ignore[gap, shadowed-row]` is no part of a comment's reason.
IGNORE = re.compile(r"#\s*ignore\[([^\]\[]*)\]")


@dataclass(slots=True)
class Piece:
    """Text from one line of a file, with the place where it starts."""

    text: str
    position: Position


@dataclass(slots=True)
class Passage:
    """The pieces of a statement or row, and the author's comment on it."""

    pieces: list[Piece]
    reason: str = ""

    @property
    def text(self) -> str:
        return "\n".join(piece.text for piece in self.pieces)

    def go_on(self, piece: Piece, reason: str) -> None:
        """Add a further line, whose comment replaces any before it."""
        self.pieces.append(piece)
        self.reason = reason or self.reason

    def position(self, line: int, column: int, length: int) -> Position:
        """Return the place in the file of a line and column of `text`."""
        start = self.pieces[line - 1].position
        return Position(start.file, start.line, start.column + column - 1, length)


def reason_in(comment: str) -> str:
    """Return what a comment says to people."""
    return IGNORE.sub("#", comment).strip("# \t")


def reason_above(lines: list[str], number: int) -> str:
    """Return the comment lines directly above line `number`, as one text."""
    start = number - 1
    while start > 0 and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return " ".join(filter(None, map(reason_in, lines[start : number - 1])))
