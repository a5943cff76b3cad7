"""Keep a large lexicon or set of rules on disk as it was read, for the next process.

What is saved is used only if its seal matches the files, the code that reads them and its own
bytes. What is stale, damaged or half written is simply read afresh.
"""

import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from platformdirs import user_cache_path

from occlib.language.source import read_source

MAX_SAVED = 8
"""Beyond this many, those saved longest ago are removed."""

_PACKAGE = Path(__file__).parents[1]
_READING_CODE = ("errors.py", "language/*.py", "lexicon/*.py", "syntax/*.py", "syntax/data/lemmas*")
_SEAL_SIZE = sha256().digest_size


def _code_digest() -> bytes:
    digest = sha256(sys.version.encode() + (files("occlib.grammar") / "occ.lark").read_bytes())
    for pattern in _READING_CODE:
        for path in sorted(_PACKAGE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.digest()


# Taken on import, since the code on disk may change while this process lives.
_CODE = _code_digest()


Memory = dict[Path, tuple[bytes, object]]
"""By the file that would hold it, a key and what was put."""

_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


@contextmanager
def saving_to(memory: Memory) -> Iterator[None]:
    """Within this block and thread, save to `memory` and write nothing to disk."""
    token = _memory.set(memory)
    try:
        yield
    finally:
        _memory.reset(token)


class Shelf:
    """The place for what was read from one list of files, as they are now."""

    def __init__(self, layers: list[list[Path]]) -> None:
        self._layers = layers
        name = sha256(ascii([[path.absolute() for path in layer] for layer in layers]).encode())
        self._path = user_cache_path("occlib") / f"{name.hexdigest()[:16]}.saved"
        self._key = self._current_key()

    def _current_key(self) -> bytes:
        digest = sha256(_CODE + ascii(self._layers).encode())
        for layer in self._layers:
            for path in layer:
                text = read_source(path, [])
                digest.update(sha256(b"\xff" if text is None else text.encode()).digest())
        return digest.digest()

    def take(self) -> object:
        """Return what was put here for the same files, or None."""
        if (kept := (_memory.get() or {}).get(self._path)) and kept[0] == self._key:
            return kept[1]
        with suppress(OSError):
            saved = self._path.read_bytes()
            seal, body = saved[:_SEAL_SIZE], saved[_SEAL_SIZE:]
            if seal == sha256(self._key + body).digest():
                return pickle.loads(body)
        return None

    def put(self, value: object) -> None:
        """Save `value`, unless a file changed while it was being read or nothing can be written."""
        if self._current_key() != self._key:
            return
        if (memory := _memory.get()) is not None:
            memory[self._path] = self._key, value
            for path in list(memory)[:-MAX_SAVED]:
                del memory[path]
            return
        with suppress(OSError):
            folder = self._path.parent
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
            self._path.write_bytes(sha256(self._key + body).digest() + body)
            saved = sorted(folder.glob("*.saved"), key=lambda path: -path.stat().st_mtime_ns)
            for path in saved[MAX_SAVED:]:
                path.unlink()
