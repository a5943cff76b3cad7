"""Check the outside data against its manifests, and fetch NLTK's corpora when asked."""

import io
import zipfile
import zlib
from dataclasses import dataclass
from enum import StrEnum
from hashlib import file_digest
from pathlib import Path

from occlib.errors import InputError
from occlib.resources import Resource, nltk_folder


class State(StrEnum):
    """What was found of a resource."""

    VERIFIED = "verified"
    PRESENT = "present"
    """It has no checksum to be held to."""
    DIFFERS = "differs"
    MISSING = "missing"


@dataclass(frozen=True, slots=True)
class Holding:
    """A resource as it is on this computer. `note` says what is wrong, or how to get it."""

    resource: Resource
    state: State
    path: Path | None
    note: str = ""


def inspect(resource: Resource) -> Holding:
    """Look for a resource, and verify what is there."""
    if (path := resource.locate()) is None:
        return Holding(resource, State.MISSING, None, resource.advice)
    if resource.files:
        differing = [
            name
            for name, checksum in resource.files.items()
            if (path / name).is_file() and _sha256(path / name) != checksum
        ]
        if not differing:
            return Holding(resource, State.VERIFIED, path)
        note = f"the checksum differs, so scores may too: {', '.join(differing)}"
        return Holding(resource, State.DIFFERS, path, note)
    # NLTK revises its archives, so each is held only to the checksums inside it.
    if path.is_file() and not _is_whole(path):
        return Holding(resource, State.DIFFERS, path, f"the archive is damaged: {resource.advice}")
    return Holding(resource, State.PRESENT, path)


def download(resource: Resource, index: str | None = None) -> None:
    """Get a corpus through NLTK's downloader, which verifies it against `index`."""
    from nltk.downloader import Downloader

    if not resource.nltk:
        raise InputError(f"occlib does not download `{resource.name}`: {resource.advice}")
    folder = nltk_folder()
    downloader, messages = Downloader(index, folder and str(folder)), io.StringIO()
    try:
        downloader.download(resource.nltk, quiet=True, raise_on_error=True, print_error_to=messages)
    except (OSError, ValueError, SyntaxError) as error:  # A bad index is a SyntaxError of XML's.
        raise InputError(f"NLTK could not download `{resource.name}`: {error}") from error


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _is_whole(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError):
        return False
