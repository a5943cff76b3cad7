"""Start a pack of one's own."""

from importlib.resources import files
from os import PathLike
from pathlib import Path

from occlib.errors import InputError

_FILES = ("pack.yaml", "rules.occ", "labels.yaml", "lexicon/words.yaml")
_PACK_SUFFIXES = (".occ", ".yaml", ".yml")
_PACK_FOLDERS = ("lexicon", "rules")


def init_pack(folder: str | PathLike[str]) -> list[Path]:
    """Write a small commented pack that extends `occ`, and return its files.

    Raises `InputError`, having written nothing, if the folder holds anything that a pack reads.
    """
    if not str(folder).strip():
        raise InputError("give the name of a folder for the pack")
    root = Path(folder)
    try:
        _require_no_pack(root)
        (root / "lexicon").mkdir(parents=True)
        for name in _FILES:
            with (root / name).open("xb") as file:
                file.write((files("occlib.authoring") / "starter" / name).read_bytes())
    except OSError as error:
        raise InputError(f"cannot write a pack in {root}: {error.strerror}") from error
    return [root / name for name in _FILES]


def _require_no_pack(root: Path) -> None:
    for path in sorted(root.iterdir()) if root.exists() else ():
        name = path.name.lower()
        if name in _PACK_FOLDERS or (name.endswith(_PACK_SUFFIXES) and name[0] != "."):
            raise InputError(f"{root} already holds {path.name}: give a new or an empty folder")
