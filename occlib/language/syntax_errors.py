"""The wording of syntax errors."""

import re
from collections.abc import Iterable

from lark import UnexpectedCharacters, UnexpectedToken

from occlib.errors import Diagnostic, suggest
from occlib.language.passage import Passage

SHAPES = {
    "compound": "compound distress + reproach -> anger",
    "conclude": "conclude event-emotion",
    "disable": "disable all-clear",
    "emotion": "emotion relief is joy",
    "example": 'example "I passed my exam." -> joy',
    "extends": "extends occ",
    "intensity": "intensity = strength * degree",
    "level": "level weak = 0.5",
    "rule": "rule all-clear: threat is yes and prospect is averted -> relief",
    "support": "support = entry-weight * emphasis",
    "table": "table verdict(size, risk):",
    "variable": "variable size: small | large",
}
ROW_SHAPE = "large  low|medium  -> review"

_WORD = re.compile(r"\w+(?:-\w+)*|[-=–—]+ ?>|\S")
_TERMINALS = {
    "$END": "the end of the line",
    "<END-OF-FILE>": "the end of the line",
    "ARROW": "`->`",
    "COLON": "`:`",
    "COMMA": "`,`",
    "DOT": "`.`",
    "EQUAL": "`=`",
    "LPAR": "`(`",
    "NAME": "a name",
    "NUMBER": "a number",
    "PATH": "a name",
    "PLUS": "`+`",
    "REFERENCE": "a name",
    "RPAR": "`)`",
    "STAR": "`*`",
    "STRING": "a text in quotes",
    "VBAR": "`|`",
}


def describe(
    error: UnexpectedCharacters | UnexpectedToken,
    expected: Iterable[str],
    passage: Passage,
    in_table: bool,
) -> Diagnostic:
    """Return what the author should be told where the parser stopped."""
    text = passage.text
    assert error.pos_in_stream is not None
    at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    match = _WORD.search(text, error.pos_in_stream)
    found = match[0] if match else ""
    position = passage.position(error.line, error.column, len(found) or 1)
    keyword = _WORD.findall(text[:40] + " .")[0]
    shape = ROW_SHAPE if in_table else SHAPES.get(keyword)
    hint = f"write it like `{shape}`"
    wanted = _listed(expected)
    if shape is None:
        message, hint = f"`{found}` does not start a statement", suggest(found, SHAPES)
        if "->" in text and not re.search('[:"+]', text):
            hint = "if this is a row, indent it under its table"
    elif at_end and in_table and "->" not in text:
        message = "this row has no `->`"
    elif at_end:
        wanted = "a value" if in_table and wanted == "a name" else wanted
        message = f"{wanted} is missing after `{found}`"
    elif found in "“”„‘’«»'":
        kind = "single" if found == "'" else "curly"
        message, hint = f"`{found}` is a {kind} quote", 'a text stands in straight quotes: "…"'
    elif found == '"' and text.count('"') % 2:
        message, hint = "this quote is never closed", 'end the text with a straight quote: "'
    elif found != "->" and (found == "→" or found.endswith(">")):
        message, hint = f"`{found}` is not an arrow", "write `->`"
    else:
        shown = f"`{found}`" if found.isprintable() else f"the character U+{ord(found[0]):04X}"
        message = f"expected {wanted}, not {shown}"
    return Diagnostic("syntax", "error", message, position, hint)


def _listed(terminals: Iterable[str]) -> str:
    words = {
        _TERMINALS.get(name) or f"`{name.strip('_').lower().replace('_', '-')}`"
        for name in terminals
    }
    *others, last = sorted(words)
    return f"{', '.join(others)} or {last}" if others else last
