"""The text of a pack's files."""

from pathlib import Path

from occlib.errors import Diagnostic, Position

MAX_CHARACTERS = 5_000_000


def read_source(path: Path, problems: list[Diagnostic]) -> str | None:
    """Return a file's text with plain newlines, or None after reporting why it cannot be read."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            if len(text := file.read(MAX_CHARACTERS + 1)) <= MAX_CHARACTERS:
                return text
        code, hint = "too-large", "split it into several files"
        message, line = f"the file is longer than {MAX_CHARACTERS:,} characters", 1
    except UnicodeDecodeError as error:
        code, hint = "unreadable", "save it with the encoding UTF-8"
        message, line = "the file is not UTF-8 text", error.object.count(b"\n", 0, error.start) + 1
    except OSError as error:
        code, hint = "unreadable", ""
        message, line = f"the file cannot be read: {error.strerror}", 1
    problems.append(Diagnostic(code, "error", message, Position(path, line), hint))
    return None
