"""An .occ file, line by line, into statements."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from occlib.errors import Diagnostic, Position
from occlib.language.parser import add_row, parse_statement
from occlib.language.passage import Passage, Piece, reason_above, reason_in
from occlib.language.source import read_source
from occlib.language.syntax_errors import SHAPES
from occlib.language.tree import Statement

MAX_LINES = 100_000

_CODE = re.compile(r'(?:[^"#]++|"(?:[^"\\]|\\.)*+"?)*+')
# `level is high` goes on with a condition; `level high = 2` starts a statement.
_STATEMENT = re.compile(rf"(?:{'|'.join(SHAPES)})(?:\s*=|\s++(?!is\b))")
_EXAMPLE = re.compile(r'example\s+(?:["“]|\S+\s+is\s)')
_HEADING = re.compile(r"table\s|\w+\s+[\w-]+\s*\(")  # The second form has a mistyped keyword.


@dataclass(slots=True)
class _Block:
    """A statement with the lines that belong to it. Only a table has `rows`."""

    passage: Passage
    rows: list[Passage] = field(default_factory=list)


def read_occ(path: Path, problems: list[Diagnostic]) -> list[Statement]:
    """Return the statements of a file, reporting each line that has a syntax error."""
    lines = (read_source(path, problems) or "").split("\n")
    if len(lines) > MAX_LINES:
        message = f"the file has more than {MAX_LINES:,} lines"
        problems.append(Diagnostic("too-large", "error", message, Position(path, MAX_LINES)))
        return []
    statements = []
    for block in _blocks(path, lines):
        if statement := parse_statement(block.passage, problems):
            statements.append(statement)
        for row in block.rows:
            add_row(statement, row, problems)
    return statements


def _blocks(path: Path, lines: list[str]) -> list[_Block]:
    blocks: list[_Block] = []
    table: _Block | None = None
    for number, line in enumerate(lines, 1):
        code = _CODE.match(line)
        assert code is not None
        if not (text := code[0].strip()):
            continue
        column = len(line) - len(line.lstrip()) + 1
        piece = Piece(text, Position(path, number, column, len(text)))
        reason = reason_in(line[code.end() :])
        if table and table is not blocks[-1] and _ends_example(piece, blocks[-1].passage):
            blocks[-1].passage.go_on(piece, reason)
        elif table and table.rows and _ends_row(piece, table.rows[-1]):
            table.rows[-1].go_on(piece, reason)
        elif table and _is_row(piece, table):
            table.rows.append(Passage([piece], reason))
        elif blocks and not table and _continues(piece, blocks[-1].passage):
            blocks[-1].passage.go_on(piece, reason)
        else:
            blocks.append(_Block(Passage([piece], reason or reason_above(lines, number))))
            if _HEADING.match(text):
                table = blocks[-1]
            elif not _EXAMPLE.match(text):  # An example may stand among the rows that it shows.
                table = None
    return blocks


def _is_row(piece: Piece, table: _Block) -> bool:
    if _EXAMPLE.match(piece.text):
        return False
    if _STATEMENT.match(piece.text) and re.search("[:=+]", piece.text):
        return False
    if _is_indented(piece, table.passage):
        return True
    return not _STATEMENT.match(piece.text) and bool(re.match(r'[^:"+]*->|gap\s', piece.text))


def _ends_row(piece: Piece, row: Passage) -> bool:
    return piece.text.startswith(("->", "|")) and "->" not in row.pieces[-1].text


def _ends_example(piece: Piece, example: Passage) -> bool:
    """Tell the rest of an example that follows a table's row from that table's next row."""
    is_open = not any("->" in each.text for each in example.pieces)
    return (is_open or piece.text.startswith("known-failure ")) and _continues(piece, example)


def _continues(piece: Piece, passage: Passage) -> bool:
    if piece.text.startswith(("->", "|")):
        return True
    return _is_indented(piece, passage) and not _STATEMENT.match(piece.text)


def _is_indented(piece: Piece, under: Passage) -> bool:
    return piece.position.column > under.pieces[0].position.column
