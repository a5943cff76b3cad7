"""What a YAML file of a pack may hold where, with an error for anything else."""

from collections.abc import Collection
from dataclasses import dataclass

from occlib.errors import Diagnostic, suggest
from occlib.language.yaml_nodes import Mapping, Node, Scalar, Sequence


@dataclass(slots=True)
class Shapes:
    """Takes nodes apart. A missing or empty node is empty; one of another shape is reported."""

    problems: list[Diagnostic]

    def pairs(self, node: Node | None, what: str) -> list[tuple[Scalar, Node]]:
        """Return the keys and values of a mapping."""
        if isinstance(node, Mapping):
            return [(Scalar(key, node.keys[key]), value) for key, value in node.items.items()]
        if node and not _is_empty(node):
            self.refuse(node, f"{what} should be lines of `name: value`")
        return []

    def fields(self, node: Node | None, what: str, known: Collection[str]) -> dict[str, Node]:
        """Return a mapping whose keys must be among `known`."""
        fields = {}
        for key, value in self.pairs(node, what):
            if key.value in known:
                fields[key.value] = value
            else:
                message, hint = f"{what} has no key `{key.value}`", suggest(key.value, known)
                self.problems.append(
                    Diagnostic("unknown-key", "error", message, key.position, hint)
                )
        return fields

    def items(self, node: Node | None) -> list[Node]:
        """Return the items of a list. One item may stand without a list."""
        if isinstance(node, Sequence):
            return node.items
        return [] if node is None or _is_empty(node) else [node]

    def texts(self, node: Node | None, what: str) -> list[Scalar]:
        """Return the items of a list of words or texts."""
        return [text for item in self.items(node) if (text := self.text(item, what))]

    def text(self, node: Node | None, what: str) -> Scalar | None:
        """Return a word or a text."""
        if node is None or (isinstance(node, Scalar) and not _is_empty(node)):
            return node
        if _is_empty(node):
            self.refuse(node, f"{what} is missing")
        else:
            hint = "put quotes around a text that holds `: `, or starts with `[` or `{`"
            self.refuse(node, f"{what} should be one word or text", hint)
        return None

    def flag(self, node: Node | None, what: str) -> bool | None:
        """Return a yes or a no."""
        if (text := self.text(node, what)) is None:
            return None
        answer = {"true": True, "yes": True, "false": False, "no": False}.get(text.value.lower())
        if answer is None:
            self.refuse(text, f"{what} should be `true` or `false`")
        return answer

    def refuse(self, node: Node, message: str, hint: str = "") -> None:
        self.problems.append(Diagnostic("syntax", "error", message, node.position, hint))


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.value.strip()
