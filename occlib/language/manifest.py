"""pack.yaml: what a pack is called, what it extends, and which extractors read text for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from occlib.errors import Diagnostic, Position
from occlib.language.tree import Name
from occlib.language.yaml_nodes import Node, Scalar, Sequence, read_yaml
from occlib.language.yaml_shapes import Shapes

FORMAT = "1"


@dataclass(frozen=True, slots=True)
class ExtractorChoice:
    """An extractor that a pack asks for, with its options."""

    name: str
    options: Mapping[str, str | list[str]]
    position: Position


@dataclass(frozen=True, slots=True)
class Manifest:
    """What pack.yaml says. None stands for a key that it does not have."""

    name: Name | None = None
    description: Name | None = None
    extends: Name | None = None
    labels: Name | None = None
    extractors: tuple[ExtractorChoice, ...] | None = None


def read_manifest(path: Path, problems: list[Diagnostic]) -> Manifest:
    """Read pack.yaml. One that states no format is of the first."""
    shapes = Shapes(problems)
    keys = ("format", "name", "description", "extends", "labels", "extractors")
    fields = shapes.fields(read_yaml(path, problems), path.name, keys)

    def text(key: str) -> Name | None:
        scalar = shapes.text(fields.get(key), f"the value of `{key}`")
        return Name(scalar.value, scalar.position) if scalar else None

    if (version := text("format")) and version.text != FORMAT:
        message = f"this occlib reads packs of format {FORMAT}, not {version.text}"
        hint = "a newer pack needs a newer occlib"
        problems.append(Diagnostic("unknown-format", "error", message, version.position, hint))
    extractors = _extractors(fields["extractors"], shapes) if "extractors" in fields else None
    return Manifest(text("name"), text("description"), text("extends"), text("labels"), extractors)


def _extractors(node: Node, shapes: Shapes) -> tuple[ExtractorChoice, ...]:
    choices: dict[str, ExtractorChoice] = {}
    for item in shapes.items(node):
        named = [(item, None)] if isinstance(item, Scalar) else shapes.pairs(item, "an extractor")
        for name, options in named:
            if name.value in choices:
                message = f"the extractor `{name.value}` is listed twice"
                shapes.problems.append(Diagnostic("duplicate", "error", message, name.position))
            choices[name.value] = ExtractorChoice(
                name.value, _options(options, shapes), name.position
            )
    return tuple(choices.values())


def _options(node: Node | None, shapes: Shapes) -> dict[str, str | list[str]]:
    options: dict[str, str | list[str]] = {}
    for key, value in shapes.pairs(node, "an extractor's options"):
        if isinstance(value, Sequence):
            options[key.value] = [text.value for text in shapes.texts(value, "an option")]
        elif text := shapes.text(value, "an option"):
            options[key.value] = text.value
    return options
