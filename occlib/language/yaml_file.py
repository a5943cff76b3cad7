"""A YAML rule file into statements. Each is spelled out as in .occ, for the same grammar."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from occlib.errors import Diagnostic
from occlib.language.parser import add_row, parse_statement
from occlib.language.passage import Passage, Piece, reason_above, reason_in
from occlib.language.source import read_source
from occlib.language.tree import Statement
from occlib.language.yaml_nodes import Mapping, Node, Scalar, read_yaml
from occlib.language.yaml_shapes import Shapes

Word = Scalar | str  # What the author wrote, or the punctuation that .occ puts around it.


def read_yaml_rules(path: Path, problems: list[Diagnostic]) -> list[Statement]:
    """Return the statements of a YAML rule file."""
    root = read_yaml(path, problems)
    reader = _Reader(problems, (read_source(path, []) or "").split("\n"))
    named: dict[str, Callable[[Scalar, Node], None]] = {
        "levels": reader.level,
        "variables": reader.variable,
        "tables": reader.table,
        "emotions": reader.emotion,
        "rules": reader.rule,
    }
    listed: dict[str, Callable[[Node], None]] = {
        "extends": partial(reader.line, "extends"),
        "conclude": partial(reader.line, "conclude"),
        "compounds": reader.compound,
        "support": partial(reader.line, "support ="),
        "intensity": partial(reader.line, "intensity ="),
        "disable": partial(reader.line, "disable"),
        "examples": reader.example,
    }
    for key, section in reader.fields(root, "a rule file", [*named, *listed]).items():
        if key in named:
            for name, node in reader.pairs(section, f"`{key}`"):
                named[key](name, node)
        else:
            for node in reader.items(section):
                listed[key](node)
    return reader.statements


class _Reader(Shapes):
    def __init__(self, problems: list[Diagnostic], lines: list[str]) -> None:
        super().__init__(problems)
        self.lines = lines
        self.statements: list[Statement] = []

    def line(self, keyword: str, node: Node) -> None:
        if text := self.text(node, f"`{keyword.rstrip(' =')}`"):
            self.add(keyword, text)

    def level(self, name: Scalar, node: Node) -> None:
        self.add("level", name, "=", *self.texts(node, "a level"))

    def variable(self, name: Scalar, node: Node) -> None:
        fields = {"values": node}
        if isinstance(node, Mapping):
            fields = self.fields(node, "a variable", ("values", "from", "optional"))
        values = _joined("|", self.texts(fields.get("values"), "a value"))
        optional = self.flag(fields.get("optional"), "`optional`")
        presence = [] if optional is None else ["optional" if optional else "required"]
        self.add("variable", name, ":", *values, *self.clause("from", fields, "from"), *presence)

    def table(self, name: Scalar, node: Node) -> None:
        fields = self.fields(node, "a table", ("inputs", "first", "rows"))
        if not (inputs := _joined(",", self.texts(fields.get("inputs"), "an input"))):
            self.refuse(name, "this table has no `inputs`")
            return
        ending = ") first:" if self.flag(fields.get("first"), "`first`") else "):"
        table = self.add("table", name, "(", *inputs, ending)
        for row in self.texts(fields.get("rows"), "a row"):
            add_row(table, Passage(_pieces([row]), self.comment_after(row)), self.problems)

    def emotion(self, name: Scalar, node: Node) -> None:
        parents = _joined(",", self.texts(node, "an emotion"))
        self.add("emotion", name, *(["is", *parents] if parents else []))

    def rule(self, name: Scalar, node: Node) -> None:
        if not isinstance(node, Mapping):
            self.add("rule", name, ":", *self.texts(node, "a rule"))
            return
        fields = self.fields(node, "a rule", ("when", "then", "level"))
        if self.has(node, "when", "then"):
            self.add("rule", name, *self.clause(":", fields, "when"), *self.result(fields))

    def compound(self, node: Node) -> None:
        if not isinstance(node, Mapping):
            self.line("compound", node)
            return
        fields = self.fields(node, "a compound", ("name", "parts", "across", "then", "level"))
        if self.has(node, "parts", "then"):
            name = self.text(fields.get("name"), "`name`")
            named: list[Word] = [name, ":"] if name else []
            self.add(
                "compound",
                *named,
                *_joined("+", self.texts(fields["parts"], "a part")),
                *self.clause("across", fields, "across"),
                *self.result(fields),
            )

    def example(self, node: Node) -> None:
        if not isinstance(node, Mapping):
            self.line("example", node)
            return
        fields = self.fields(node, "an example", ("text", "when", "then", "known-failure"))
        if self.has(node, "when" if "when" in fields else "text", "then"):
            text = self.text(fields.get("text"), "`text`")
            why = self.text(fields.get("known-failure"), "the reason")
            failure: list[Word] = ["known-failure", _quoted(why)] if why else []
            self.add(
                "example",
                *([_quoted(text)] if text else []),
                *self.clause("", fields, "when"),
                *self.result(fields),
                *failure,
            )

    def result(self, fields: dict[str, Node]) -> list[Word]:
        return [*self.clause("->", fields, "then"), *self.clause("", fields, "level")]

    def clause(self, opening: str, fields: dict[str, Node], key: str) -> list[Word]:
        text = self.text(fields.get(key), f"`{key}`")
        return [opening, text] if text else []

    def has(self, node: Mapping, *keys: str) -> bool:
        missing = [key for key in keys if key not in node.items]
        for key in missing:
            self.refuse(node, f"the key `{key}` is missing")
        return not missing

    def add(self, *words: Word) -> Statement | None:
        written = [word for word in words if isinstance(word, Scalar)]
        if not written:  # Each of its parts has been reported.
            return None
        reason = self.comment_after(written[-1]) or self.comment_after(written[0])
        passage = Passage(
            _pieces(list(words)), reason or reason_above(self.lines, written[0].position.line)
        )
        if statement := parse_statement(passage, self.problems):
            self.statements.append(statement)
        return statement

    def comment_after(self, text: Scalar) -> str:
        at = text.position
        rest = "".join(self.lines[at.line - 1 : at.line])[at.column - 1 + at.length :]
        comment = re.search(r"\s#.*", rest)
        return reason_in(comment[0]) if comment else ""


def _pieces(words: list[Word]) -> list[Piece]:
    """Place punctuation at the author's word before it, so that every error points at one."""
    position = next(word.position for word in words if isinstance(word, Scalar))
    pieces = []
    for word in words:
        if isinstance(word, Scalar):
            position, word = word.position, word.value
        pieces.append(Piece(word.replace("\n", " "), position))
    return pieces


def _joined(separator: str, texts: list[Scalar]) -> list[Word]:
    words: list[Word] = []
    for text in texts:
        words += separator, text
    return words[1:]


def _quoted(text: Scalar) -> Scalar:
    return Scalar('"' + re.sub(r'["\\]', r"\\\g<0>", text.value) + '"', text.position)
