"""A pack: its own layer over those that it extends."""

from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from os import PathLike
from os.path import normpath
from pathlib import Path

from occlib.errors import Diagnostic, InputError, suggest
from occlib.language.layer import MANIFESTS, Layer, read_layer
from occlib.language.manifest import ExtractorChoice
from occlib.language.source import read_source
from occlib.language.tree import Extends, Name, Scheme

MAX_LAYERS = 20
PLAIN_SCHEME = "emotions"  # Of a pack without schemes: each emotion is its own label.


@dataclass(frozen=True, slots=True)
class Pack:
    """Everything read from a pack's files. `layers` has the parent first and its own last."""

    layers: tuple[Layer, ...]
    fingerprint: str
    diagnostics: tuple[Diagnostic, ...]

    @property
    def name(self) -> str:
        return self.layers[-1].name

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(file for layer in self.layers for file in layer.files)

    @property
    def extractors(self) -> tuple[ExtractorChoice, ...]:
        """The extractors of the nearest layer that lists any."""
        lists = (layer.manifest.extractors for layer in reversed(self.layers))
        return next((choices for choices in lists if choices is not None), ())

    @property
    def default_scheme(self) -> str:
        """The label scheme that the nearest pack.yaml names, or else the first one."""
        named = [layer.manifest.labels for layer in reversed(self.layers) if layer.manifest.labels]
        named += [
            statement.name
            for layer in self.layers
            for statement in layer.statements
            if isinstance(statement, Scheme)
        ]
        return named[0].text if named else PLAIN_SCHEME


def shipped_packs() -> dict[str, Path]:
    """Return the folders of the packs that come with occlib, by name."""
    folders = sorted(Path(str(files("occlib.packs"))).iterdir())
    return {path.name: path for path in folders if path.is_dir() and path.name[0] not in "._"}


def read_pack(source: str | PathLike[str]) -> Pack:
    """Read a shipped pack by name, or a folder, a pack.yaml or one rule file.

    Whatever is wrong inside the pack is in its `diagnostics`. Only a missing pack raises.
    """
    problems: list[Diagnostic] = []
    path = _locate(source, Path())
    seen = [path.resolve()]
    layers = [read_layer(path, problems)]
    while parent := _parent_of(layers[0], problems):
        try:
            path = _locate(parent.text, layers[0].root)
            if path.resolve() in seen:
                message = f"`{parent.text}` leads back to this pack, which would extend itself"
                problems.append(Diagnostic("cycle", "error", message, parent.position))
                break
            if len(layers) == MAX_LAYERS:
                message = f"packs extend each other more than {MAX_LAYERS} deep"
                problems.append(Diagnostic("too-large", "error", message, parent.position))
                break
            seen.append(path.resolve())
            layers.insert(0, read_layer(path, problems))
        except InputError as error:
            problems.append(Diagnostic("unknown-pack", "error", str(error), parent.position))
            break
    return Pack(tuple(layers), _fingerprint(layers), tuple(problems))


def _locate(source: str | PathLike[str], base: Path) -> Path:
    shipped = shipped_packs()
    if isinstance(source, str) and source in shipped:
        return shipped[source]
    try:
        path = Path(normpath(base / Path(source).expanduser()))
        exists = bool(str(source).strip()) and path.exists()
    except (OSError, RuntimeError) as error:
        raise InputError(f"cannot look for the pack `{source}`: {error}") from error
    if not exists:
        raise InputError(
            f"there is no pack `{source}`: give the path of a folder or an .occ file, "
            f"or a shipped pack ({suggest(str(source), shipped)})"
        )
    return path.parent if path.name.lower() in MANIFESTS else path


def _parent_of(layer: Layer, problems: list[Diagnostic]) -> Name | None:
    parents = [layer.manifest.extends] if layer.manifest.extends else []
    parents += [statement.name for statement in layer.statements if isinstance(statement, Extends)]
    for other in parents[1:]:
        if other != parents[0]:
            message = f"a pack has one parent, and this one extends `{parents[0].text}`"
            problems.append(Diagnostic("duplicate", "error", message, other.position))
    return parents[0] if parents else None


def _fingerprint(layers: list[Layer]) -> str:
    digest = sha256()
    for layer in layers:
        for file in layer.files:
            place = file.relative_to(layer.root).as_posix()
            digest.update(repr((place, read_source(file, []))).encode())
        digest.update(b"\n")
    return digest.hexdigest()[:8]
