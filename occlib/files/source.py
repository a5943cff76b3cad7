"""The bytes of a file or pipe, and their decoding."""

import codecs
import io
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from charset_normalizer import from_bytes

from occlib.errors import InputError
from occlib.files.formats import STANDARD_STREAM

_BLOCK = 1 << 16
_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
_UTF8_ACCENT_QUOTE_OR_EMOJI = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80|\xf0\x9f")


class Source:
    """A file or a pipe. A pipe is saved to a temporary file once its `path` is asked for."""

    def __init__(self, file: Path, encoding: str | None, cleanup: ExitStack) -> None:
        piped = str(file) == STANDARD_STREAM
        self.name = "standard input" if piped else str(file)
        self._file = file
        self._stated_encoding = encoding
        self._cleanup = cleanup
        try:
            stream = sys.stdin.buffer if piped else cleanup.enter_context(file.open("rb"))
            self.head = _read_block(stream)
        except OSError as error:
            raise InputError(f"cannot read {self.name}: {error.strerror}") from error
        self._pipe: IO[bytes] | None = stream if piped or not file.is_file() else None

    @cached_property
    def path(self) -> Path:
        """A file with these bytes, which can be read more than once."""
        if self._pipe is None:
            return self._file
        saved = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="occlib-"))) / "input"
        with saved.open("wb") as copy:
            shutil.copyfileobj(self._open(), copy)
        self._pipe = None
        return saved

    @cached_property
    def encoding(self) -> str:
        """The encoding that the user gave, or the first of ours that fits."""
        if self._stated_encoding is not None:
            return _checked(self._stated_encoding)
        sample = self._sample()
        # Every reading is let through and our order decides, because the library's own ranking
        # takes a short or emoji-laden UTF-8 file for UTF-16.
        fits = from_bytes(sample, cp_isolation=list(_ENCODINGS), threshold=1e9)
        names = {name for fit in fits for name in fit.could_be_from_charset}
        for name, spelling in _ENCODINGS.items():
            if name in names:
                # Windows-1252 fits damaged UTF-8 too, and would garble it. `lines` names the byte.
                damaged = name == "cp1252" and _UTF8_ACCENT_QUOTE_OR_EMOJI.search(sample)
                return "UTF-8" if damaged else spelling
        raise InputError(
            f"{self.name} is not text in UTF-8, UTF-16 or Windows-1252: give its --encoding"
        )

    @property
    def is_pipe(self) -> bool:
        """Tell whether `lines` can be called only once."""
        return self._pipe is not None

    def first_lines(self) -> list[str]:
        """Return the lines at the start, without using up a pipe."""
        text = self.head.decode(self.encoding, errors="ignore").removeprefix("\ufeff")
        if text.count("\0") * 4 > len(text):
            raise InputError(
                f"{self.name} is not a text file; if it is UTF-16 with no byte-order mark, "
                "give --encoding utf-16-le"
            )
        lines = io.StringIO(text, newline="").readlines()
        return lines if len(self.head) < _BLOCK or len(lines) == 1 else lines[:-1]

    def lines(self) -> Iterator[str]:
        """Yield the lines, each with the line end that it has."""
        with io.TextIOWrapper(self._open(), self.encoding, newline="") as text:
            try:
                if first := text.readline().removeprefix("\ufeff"):
                    yield first
                yield from text
            except UnicodeError as error:
                raise InputError(
                    f"{self.name} is not all {self.encoding} ({_fault(error)}): "
                    "give its --encoding, or save it as UTF-8"
                ) from error

    def _open(self) -> io.BufferedReader:
        if self._pipe is None:
            return self.path.open("rb")
        return io.BufferedReader(_Rewound(self.head, self._pipe))

    def _sample(self) -> bytes:
        """Return the first block that is not plain ASCII, since only such a one tells anything."""
        if self.is_pipe:
            return self.head
        with self._open() as stream:
            blocks = iter(lambda: _read_block(stream), b"")
            return next((block for block in blocks if not block.isascii()), b"")


class _Rewound(io.RawIOBase):
    """A pipe with the bytes already taken from it put back."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _read_block(stream: IO[bytes]) -> bytes:
    block = bytearray(stream.read(_BLOCK))
    # Two ASCII bytes end a whole character in each of our encodings.
    while len(block) >= _BLOCK and not block[-2:].isascii() and (more := stream.read(1024)):
        block += more
    return bytes(block)


def _checked(encoding: str) -> str:
    try:
        b"a".decode(encoding, errors="ignore")
    except (LookupError, ValueError) as error:
        raise InputError(
            f"`{encoding}` is not an encoding; try utf-8, utf-16 or windows-1252"
        ) from error
    return "UTF-8" if codecs.lookup(encoding).name == "utf-8" else encoding


def _fault(error: UnicodeError) -> str:
    if not isinstance(error, UnicodeDecodeError):
        return str(error)
    before = error.object[max(error.start - 30, 0) : error.start].decode(errors="ignore")
    return f"the byte 0x{error.object[error.start]:02X} after {before!r}"
