"""A statement or row, through the grammar, into the tree."""

import re
from functools import cache
from importlib.resources import files
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from occlib.errors import Diagnostic, PackError, Position
from occlib.language import tree
from occlib.language.passage import Passage
from occlib.language.syntax_errors import describe
from occlib.language.tree import Name, Names

MAX_BRACKETS = 30
MAX_STATEMENT_LENGTH = 100_000
MAX_LEVEL = 1000

_DECLARATION = re.compile(r"(?:variable|emotion|level|table)\s+(\w+(?:-\w+)*)")


def parse_statement(passage: Passage, problems: list[Diagnostic]) -> tree.Statement | None:
    """Return the statement, or report its error and return at most its name."""
    statement: tree.Statement | None = _parse(passage, "statement", problems)
    if statement is None and (declared := _DECLARATION.match(passage.text)):
        return tree.Broken(Name(declared[1], passage.pieces[0].position))
    return statement


def add_row(table: tree.Statement | None, passage: Passage, problems: list[Diagnostic]) -> None:
    """Parse a row into its table. Under a broken heading, only its syntax is checked."""
    row: tree.Row | None = _parse(passage, "row", problems)
    if not isinstance(table, tree.Table):
        return
    if row and row.cells and len(row.cells) != len(table.inputs):
        inputs = ", ".join(f"`{name.text}`" for name in table.inputs)
        amount = "few" if len(row.cells) < len(table.inputs) else "many"
        message = f"this row has too {amount} cells: {len(row.cells)} for the inputs {inputs}"
        hint = "give one cell for each input: a value, `a|b`, `not a`, or `*` for any"
        problems.append(Diagnostic("syntax", "error", message, row.position, hint))
        row = None
    table.rows.append(row)


@cache
def _parser() -> Lark:
    grammar = files("occlib.grammar").joinpath("occ.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=["statement", "row"])


def _parse(passage: Passage, start: str, problems: list[Diagnostic]) -> Any:
    text = passage.text
    depths = accumulate(1 if bracket == "(" else -1 for bracket in re.findall("[()]", text))
    try:
        if len(text) > MAX_STATEMENT_LENGTH:
            message = f"this statement is longer than {MAX_STATEMENT_LENGTH:,} characters"
            raise _refusal(message, passage.pieces[0].position, code="too-large")
        if text.startswith("rule") and max(depths, default=0) > MAX_BRACKETS:
            message = f"the brackets are nested over {MAX_BRACKETS} deep"
            raise _refusal(message, passage.pieces[0].position, code="too-large")
        return _Builder(passage, text).build(_parser().parse(text, start))
    except (UnexpectedCharacters, UnexpectedToken) as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        before = _parser().parse_interactive(text if at_end else text[: error.pos_in_stream], start)
        before.exhaust_lexer()
        expected = before.accepts()  # type: ignore[no-untyped-call]
        problems.append(describe(error, expected, passage, in_table=start == "row"))
    except PackError as error:
        problems.extend(error.diagnostics)
    return None


def _refusal(message: str, position: Position, hint: str = "", code: str = "syntax") -> PackError:
    return PackError([Diagnostic(code, "error", message, position, hint)])


def _unquote(string: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", string[1:-1])


class _Builder:
    """Has a method for each rule of the grammar. Words reach the methods as `Name`s."""

    def __init__(self, passage: Passage, text: str) -> None:
        self.passage = passage
        self.text = text

    def build(self, node: Tree[Token] | Token | None) -> Any:
        if isinstance(node, Tree):
            return getattr(self, node.data)(*map(self.build, node.children))
        if node is None or node.type in ("ARROW", "COLON", "STRING"):
            return node
        assert node.line is not None
        assert node.column is not None
        position = self.passage.position(node.line, node.column, len(node))
        if node.type == "NUMBER" and float(node) > MAX_LEVEL:
            raise _refusal(f"a level is at most {MAX_LEVEL}", position, code="too-large")
        return Name(node.value, position)

    def written(self, start: int | None, end: int | None) -> str:
        return " ".join(self.text[start:end].split())

    def whole(self) -> Position:
        return self.passage.position(1, 1, len(self.passage.pieces[0].text))

    def extends(self, parent: Name | Token) -> tree.Extends:
        if isinstance(parent, Token):
            parent = Name(_unquote(parent), self.whole())
        return tree.Extends(parent)

    def level(self, name: Name, number: Name) -> tree.Level:
        return tree.Level(name, float(number.text))

    def variable(
        self, name: Name, values: Names, slot: Names | None, presence: Name | None
    ) -> tree.Variable:
        for word in (name, *values):
            if word.text in ("not", "otherwise"):
                message = f"`{word.text}` has a meaning of its own in rows"
                raise _refusal(message, word.position, "choose another name")
        return tree.Variable(name, values, slot, presence.text == "optional" if presence else None)

    def table(self, name: Name, inputs: Names, first: Name | None) -> tree.Table:
        return tree.Table(name, inputs, first is not None, [])

    def emotion(self, name: Name, parents: Names | None) -> tree.Emotion:
        if name.text in (tree.NONE, "neutral", "any"):
            message = f"`{name.text}` cannot be the name of an emotion"
            raise _refusal(message, name.position, "choose another name")
        return tree.Emotion(name, parents or ())

    def rule(
        self,
        name: Name,
        colon: Token,
        condition: tree.Condition,
        arrow: Token,
        emotion: Name,
        level: Name | None,
    ) -> tree.Rule:
        text = self.written(colon.end_pos, arrow.start_pos)
        return tree.Rule(name, condition, emotion, level, text, self.passage.reason)

    def conclude(self, variable: Name, level: Name | None) -> tree.Conclude:
        return tree.Conclude(variable, level, self.passage.reason)

    def compound(
        self,
        name: Name | None,
        parts: tuple[tree.Kind, ...],
        link: Name | None,
        _: Token,
        emotion: Name,
        level: Name | None,
    ) -> tree.Compound:
        if link and len(parts) != 2:
            raise _refusal("a compound across a link has two parts", link.position)
        text = " + ".join("any " * part.descendants + part.emotion.text for part in parts)
        default = text.replace(" + ", "+").replace(" ", "-")
        if link:
            text, default = f"{text} across {link.text}", f"{default}:{link.text}"
        name = name or Name(default, self.whole())
        return tree.Compound(name, parts, link, emotion, level, text, self.passage.reason)

    def factors(self, name: Name, *variables: Name) -> tree.Factors:
        return tree.Factors(name, variables)

    def disable(self, first: Name, second: Name | None) -> tree.Disable:
        return tree.Disable(second, first) if second else tree.Disable(first, None)

    def example(
        self,
        given: Token | tuple[tree.Test, ...],
        arrow: Token,
        expected: tuple[Any, ...],
        failure: Name | None,
        why: Token | None,
    ) -> tree.Example:
        if why and not failure:
            hint = "write `known-failure` before it, or make it a comment"
            raise _refusal("a text cannot follow an example's result", self.whole(), hint)
        expectation = self.written(arrow.end_pos, why.start_pos if why else None)
        return tree.Example(
            Name(self.written(0, None), self.whole()),
            text=_unquote(given) if isinstance(given, Token) else None,
            inputs=() if isinstance(given, Token) else given,
            values=expected if isinstance(expected[0], tree.Test) else (),
            emotions=expected if isinstance(expected[0], tree.Kind) else (),
            expectation=expectation.removesuffix(" known-failure"),
            known_failure=_unquote(why or '""') if failure else None,
        )

    def kind(self, descendants: Name | None, emotion: Name) -> tree.Kind:
        return tree.Kind(emotion, descendants is not None)

    def condition(self, *operands: tree.Condition) -> tree.Junction:
        return tree.Junction(operands, every=False)

    def conjunction(self, *operands: tree.Condition) -> tree.Junction:
        return tree.Junction(operands, every=True)

    def negation(self, _: Name, operand: tree.Condition) -> tree.Not:
        return tree.Not(operand)

    def test(self, variable: Name, negated: Name | None, values: Names) -> tree.Test:
        return tree.Test(variable, self.cell(negated, *values))

    def row(
        self, cells: tuple[tree.Cell, ...], arrow: Token, output: Name, name: Name | None
    ) -> tree.Row:
        text = self.written(0, arrow.start_pos)
        cells = () if text == "otherwise" else cells
        return tree.Row(cells, output, name, text, self.passage.reason, self.whole())

    def gap(self, cells: tuple[tree.Cell, ...], why: Token) -> tree.Row:
        keyword, _, text = self.written(0, why.start_pos).partition(" ")
        if keyword != "gap" or not text:
            hint = 'end it with `-> value`, or declare a gap: `gap large * "the reason"`'
            raise _refusal("this row gives no value", self.whole(), hint)
        cells = () if text == "otherwise" else cells[1:]
        return tree.Row(cells, None, None, text, _unquote(why), self.whole())

    def wildcard(self, _: Name) -> tree.Cell:
        return tree.Cell((), negated=True)

    def cell(self, negated: Name | None, *values: Name) -> tree.Cell:
        return tree.Cell(values, negated is not None)

    def _several(self, *items: Any) -> tuple[Any, ...]:
        return items

    slot = names = values = parts = choices = tests = cells = _several
