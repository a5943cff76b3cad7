"""YAML as a tree of strings with positions. Nothing is converted: `no` and `null` are words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from occlib.errors import Diagnostic, PackError, Position
from occlib.language.source import read_source

MAX_DEPTH = 30
MAX_NODES = 1_000_000  # An alias counts as all that it stands for.


@dataclass(slots=True)
class Scalar:
    """A word or a text. A key with nothing after it has the empty text."""

    value: str
    position: Position


@dataclass(slots=True)
class Sequence:
    """A list."""

    items: list["Node"]
    position: Position


@dataclass(slots=True)
class Mapping:
    """Keys with their values, in file order; `keys` says where each key stands."""

    items: dict[str, "Node"]
    keys: dict[str, Position]
    position: Position


Node = Scalar | Sequence | Mapping


def read_yaml(path: Path, problems: list[Diagnostic]) -> Node | None:
    """Return a file's tree, or None if it is empty or (with a new problem) unreadable."""
    text = read_source(path, problems)
    if text is None:
        return None
    try:
        return _Composer(path, text, problems).document()
    except PackError as error:
        problems.extend(error.diagnostics)
    except yaml.YAMLError as error:
        problems.append(_syntax_error(path, text, error))
    return None


def _syntax_error(path: Path, text: str, error: yaml.YAMLError) -> Diagnostic:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode().count(b"\n", 0, error.position) + 1
        message = f"this line holds a character that YAML forbids: {error.reason}"
        return Diagnostic("syntax", "error", message, Position(path, line))
    assert isinstance(error, yaml.MarkedYAMLError)
    # An unclosed quote or bracket is noticed at the end of the file, but mended where it opens.
    unclosed = error.context_mark and error.problem_mark and error.problem_mark.index >= len(text)
    mark = error.context_mark if unclosed else error.problem_mark
    assert mark is not None
    hint = "check the indentation, and put quotes around a text that holds : # * , [ ] { }"
    if text[mark.index : mark.index + 1] == "\t":
        hint = "YAML forbids tabs here: use spaces"
    elif "\xa0" in text[(error.context_mark or mark).index : mark.index + 1]:
        mark, hint = error.context_mark or mark, "there is a no-break space here: type a plain one"
    message = " ".join(filter(None, ["this is not valid YAML:", error.problem, error.context]))
    position = Position(path, mark.line + 1, mark.column + 1)
    return Diagnostic("syntax", "error", message, position, hint)


class _Composer:
    """Builds the tree from libyaml's events, within the limits."""

    def __init__(self, path: Path, text: str, problems: list[Diagnostic]) -> None:
        self.path = path
        self.problems = problems
        self.next_event: Any = yaml.CSafeLoader(text).get_event
        self.size = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # The node, its size and its height.

    def document(self) -> Node | None:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return None
        root = self.node(self.next_event(), 0)
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            raise self.refusal("syntax", "a file holds one YAML document", event, "remove `---`")
        return None if isinstance(root, Scalar) and not root.value else root

    def node(self, event: Any, depth: int) -> Node:
        if type(event) is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag:
            hint = "put quotes around a text that starts with `!`"
            raise self.refusal("syntax", "a pack has no use for YAML tags", event, hint)
        if not event.anchor:
            return self.content(event, depth)
        size, deepest, self.deepest = self.size, self.deepest, depth
        node = self.content(event, depth)
        self.anchors[event.anchor] = node, self.size - size, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            hint = "put quotes around a text that starts with `*`"
            raise self.refusal("syntax", f"no anchor is named `{event.anchor}`", event, hint)
        node, size, height = self.anchors[event.anchor]
        self.count(size, depth + height, event)
        return node

    def content(self, event: Any, depth: int) -> Node:
        self.count(1, depth, event)
        if type(event) is yaml.ScalarEvent:
            mark: Any = event.start_mark
            value = event.value
            column = mark.column + (2 if event.style in ("'", '"') else 1)
            return Scalar(value, Position(self.path, mark.line + 1, column, len(value) or 1))
        if type(event) is yaml.MappingStartEvent:
            return self.mapping(self.position(event), depth + 1)
        sequence = Sequence([], self.position(event))
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            sequence.items.append(self.node(event, depth + 1))
        return sequence

    def mapping(self, position: Position, depth: int) -> Mapping:
        mapping = Mapping({}, {}, position)
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key, value = self.node(event, depth), self.node(self.next_event(), depth)
            if not isinstance(key, Scalar):
                raise self.refusal("syntax", "a key is a word or a text, not a collection", event)
            if first := mapping.keys.get(key.value):
                message = f"the key `{key.value}` is already on line {first.line}"
                self.problems.append(
                    Diagnostic("duplicate", "error", message, key.position, "merge the two")
                )
            else:
                mapping.items[key.value], mapping.keys[key.value] = value, key.position
        return mapping

    def count(self, size: int, depth: int, event: Any) -> None:
        self.size += size
        if self.size > MAX_NODES:
            raise self.refusal("too-large", f"the file has more than {MAX_NODES:,} values", event)
        if depth > self.deepest:
            self.deepest = depth
            if depth > MAX_DEPTH:
                raise self.refusal("too-large", f"the nesting is over {MAX_DEPTH} deep", event)

    def position(self, event: Any) -> Position:
        return Position(self.path, event.start_mark.line + 1, event.start_mark.column + 1)

    def refusal(self, code: str, message: str, event: Any, hint: str = "") -> PackError:
        return PackError([Diagnostic(code, "error", message, self.position(event), hint)])
