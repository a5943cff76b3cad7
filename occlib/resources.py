"""Find the corpora and lexicons that occlib uses but does not ship. Nothing here downloads."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml

from occlib.errors import InputError, suggest
from occlib.extras import how_to_install

DATA_VARIABLE = "OCCLIB_DATA"


@dataclass(frozen=True, slots=True)
class Resource:
    """A manifest in `corpora/`. One of `folder`, `nltk` and `module` says where the data lives."""

    name: str
    title: str
    credit: str
    licence: str
    source: str
    folder: str = ""
    """Under the data folder."""
    files: Mapping[str, str] = field(default_factory=dict)
    """The SHA-256 of each file in `folder`."""
    any_file: bool = False
    """True where the files are forms of the same data, so that one of them will do."""
    nltk: str = ""
    """Its id in NLTK's downloader."""
    module: str = ""
    extra: str = ""
    """The extra of occlib that installs `module`."""
    labels: str = ""
    """For a labelled corpus, the scheme that it is scored in."""
    split: str = ""

    def locate(self) -> Path | None:
        """Return its folder (from NLTK, possibly a zip file), or None if it is missing."""
        if self.nltk:
            return _locate_in_nltk(self.nltk)
        if self.module:
            spec = find_spec(self.module)
            return Path(spec.origin).parent if spec and spec.origin else None
        if (root := data_folder()) is None:
            return None
        enough = any if self.any_file else all
        folder = root / self.folder
        return folder if enough((folder / name).is_file() for name in self.files) else None

    @property
    def absence(self) -> str:
        """What to tell a user who lacks it."""
        return f"`{self.name}` ({self.title}) is missing: {self.advice}"

    @property
    def advice(self) -> str:
        """How to get it, in a line."""
        if self.nltk:
            return f"run `occlib data --download {self.name}`"
        if self.module:
            return how_to_install(self.extra)
        names = (" or " if self.any_file else ", ").join(self.files)
        if root := data_folder():
            return f"get it from {self.source} and put {names} in {root / self.folder}"
        return (
            f"get it from {self.source}, set {DATA_VARIABLE} to a folder, "
            f"and put {names} in {self.folder} under it"
        )


def data_folder() -> Path | None:
    """Return the folder that `OCCLIB_DATA` names, if it is set."""
    named = os.environ.get(DATA_VARIABLE)
    return Path(named).expanduser() if named else None


@cache
def manifests() -> dict[str, Resource]:
    """Return every resource, by name."""
    found = {}
    for file in sorted(resources.files("occlib.corpora").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            name = file.name.removesuffix(".yaml")
            keys = yaml.safe_load(file.read_text(encoding="utf-8"))
            del keys["format"]
            found[name] = Resource(name, **{key.replace("-", "_"): keys[key] for key in keys})
    return found


def resource(name: str) -> Resource:
    """Return the manifest of `name`."""
    if name not in manifests():
        raise InputError(f"there is no resource `{name}`: {suggest(name, manifests())}")
    return manifests()[name]


def find(name: str) -> Path:
    """Return where a resource is, or raise `InputError` with the way to get it."""
    wanted = resource(name)
    if (path := wanted.locate()) is None:
        raise InputError(wanted.absence)
    return path


def need(*names: str) -> None:
    """Raise `InputError` with the way to get each of the resources that is missing."""
    missing = [each for each in map(resource, dict.fromkeys(names)) if each.locate() is None]
    if missing:
        raise InputError("\n".join(each.absence for each in missing))


def nltk_corpus(name: str) -> Any:
    """Return NLTK's reader of `wordnet`, `sentiwordnet`, `framenet`, `verbnet` or `stopwords`."""
    import nltk.corpus

    find(name)
    if name == "sentiwordnet":
        find("wordnet")  # It has only the numbers of WordNet's synsets.
    reader = getattr(nltk.corpus, name)
    reader.ensure_loaded()
    return reader


def nltk_folder() -> Path | None:
    """Return the place for NLTK's corpora in the data folder, having told NLTK to look there."""
    import nltk.data

    if (root := data_folder()) is None:
        return None
    folder = root.absolute() / "nltk_data"
    if str(folder) not in nltk.data.path:
        nltk.data.path.append(str(folder))
    return folder


def _locate_in_nltk(package: str) -> Path | None:
    import nltk.data

    nltk_folder()
    places = (
        Path(root) / "corpora" / name
        for root in nltk.data.path
        for name in (package, f"{package}.zip")
    )
    return next((place for place in places if os.access(place, os.R_OK)), None)
