"""One folder or file of rules, apart from the pack that it extends."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from occlib.errors import Diagnostic, InputError, Position
from occlib.language.manifest import Manifest, read_manifest
from occlib.language.rule_files import read_rule_files
from occlib.language.tree import Statement

MANIFESTS = ("pack.yaml", "pack.yml")
_LABELS = ("labels.yaml", "labels.yml")
_YAML = (".yaml", ".yml")
_NOTES = (".md", ".py", ".pyc")


@dataclass(frozen=True, slots=True)
class Layer:
    """A pack's own statements and lexicon. `root` is the folder that holds its `files`."""

    name: str
    root: Path
    manifest: Manifest
    statements: tuple[Statement, ...]
    lexicon_files: tuple[Path, ...]
    files: tuple[Path, ...]
    source: Path
    """The folder or the single file, by which it can be read again."""


def read_layer(path: Path, problems: list[Diagnostic]) -> Layer:
    """Read a pack's folder, or a rule file that is a pack by itself."""
    if not path.is_dir():
        if path.suffix and not _is_named_for_rules(path.name):
            raise InputError(f"{path} is not a pack: give a folder or an .occ file")
        own = read_rule_files([path], [], problems)
        return Layer(path.stem, path.parent, Manifest(), own, (), (path,), path)
    manifest = None
    rules, labels, lexicon, files = [], [], [], []
    for file in walk(path):
        place = file.relative_to(path).as_posix().lower()
        folder = place.partition("/")[0] if "/" in place else ""
        is_yaml = place.endswith(_YAML)
        if place in MANIFESTS and manifest is None:
            manifest = read_manifest(file, problems)
        elif place in _LABELS:
            rules.append(file)
            labels.append(file)
        elif place.endswith(".occ") or (is_yaml and folder in ("", "rules")):
            rules.append(file)
        elif is_yaml and folder == "lexicon":
            lexicon.append(file)
        else:
            if _is_named_for_rules(place) or (folder == "lexicon" and not place.endswith(_NOTES)):
                problems.append(_stray(file))
            continue
        files.append(file)
    if not files:
        raise InputError(f"{path} is not a pack: it holds no pack.yaml and no .occ file")
    statements = read_rule_files(rules, labels, problems)
    manifest = manifest or Manifest()
    name = manifest.name.text if manifest.name else path.resolve().name
    return Layer(name, path, manifest, statements, tuple(lexicon), tuple(files), path)


def walk(root: Path) -> Iterator[Path]:
    """Yield a pack's files in a fixed order, without hidden ones and those of packs inside it."""
    seen = set()
    for top, folders, names in os.walk(root, onerror=_refuse, followlinks=True):
        folder = Path(top)
        nested = folder != root and any(name in MANIFESTS for name in names)
        if nested or folder.resolve() in seen:
            folders.clear()
            continue
        seen.add(folder.resolve())
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (folder / name for name in sorted(names) if not _is_editors(name))


def _is_named_for_rules(name: str) -> bool:
    """An editor may have added an extension, as in `rules.occ.txt`."""
    return not {".occ", *_YAML}.isdisjoint(Path(name.lower()).suffixes)


def _is_editors(name: str) -> bool:
    return name.startswith((".", "#", "~")) or name.endswith("~")


def _refuse(error: OSError) -> None:
    raise InputError(f"cannot read {error.filename}: {error.strerror}")


def _stray(file: Path) -> Diagnostic:
    hint = "rules go in *.occ, *.yaml or rules/*.yaml, and words in lexicon/*.yaml"
    return Diagnostic("stray-file", "warning", "this file is not read", Position(file, 1), hint)
