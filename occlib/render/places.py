"""Name a place in a pack's files the same way on every machine."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from occlib.errors import Position
from occlib.language.layer import Layer
from occlib.language.pack import shipped_packs


def place(position: Position) -> str:
    """Return `occ/events.occ:12` for a shipped file, and for a user's the path that they gave."""
    return f"{file_name(position.file)}:{position.line}"


def shared_place(position: Position, layers: Sequence[Layer] = ()) -> str:
    """Return a place for a page that may be sent to others: without the folders around a pack."""
    file = position.file
    if (name := file_name(file)) == file.as_posix():
        inside = (
            f"{layer.name}/{file.relative_to(layer.root).as_posix()}"
            for layer in layers
            if layer.source == layer.root and file in layer.files
        )
        name = next(inside, file.name)
    return f"{name}:{position.line}"


@cache
def file_name(file: Path) -> str:
    """Return the part of `place` before the line."""
    for folder in shipped_packs().values():
        if file.is_relative_to(folder):
            return file.relative_to(folder.parent).as_posix()
    return file.as_posix()
