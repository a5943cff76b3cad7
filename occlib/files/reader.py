"""Open any file of texts. Every command that reads texts comes through here."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os import PathLike
from pathlib import Path

from occlib.errors import InputError
from occlib.extras import require
from occlib.files.delimited import read_delimited
from occlib.files.dialect import ONE_COLUMN, guess_dialect
from occlib.files.formats import BY_EXTENSION, Format
from occlib.files.jsonl import read_jsonl
from occlib.files.layout import TEXT
from occlib.files.names import fold
from occlib.files.plain import read_lines, read_parsed
from occlib.files.source import Source
from occlib.files.table import Hints, Table

_SIGNATURES = {b"PK\x03\x04": Format.XLSX, b"PAR1\x15": Format.PARQUET}
_FOREIGN = {
    b"\xd0\xcf\x11\xe0": "an old Office file or has a password: save it as .xlsx or .csv",
    b"\x1f\x8b": "compressed: unpack it first",
    b"%PDF-": "a PDF: save its text as .txt",
}
_JSON_OBJECT = re.compile(r'\s*(\[\s*)?\{\s*"')
_CONLLU_TOKEN = re.compile(r"1(-\d+)?(\t[^\t]+){9}")


@contextmanager
def open_table(
    file: str | PathLike[str],
    text_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header_row: int | None = None,
) -> Iterator[Table]:
    """Open a file of texts, or standard input for `-`. Raises `InputError` with the way out."""
    path, hints = Path(file), Hints(text_column, sheet, encoding, header_row)
    with ExitStack() as cleanup:
        source = Source(path, encoding, cleanup)
        kind = _format_of(source, path.suffix.lower(), hints)
        if sheet is not None and kind is not Format.XLSX:
            raise InputError(f"--sheet is for workbooks, and {source.name} is not one")
        table = _read(source, hints, kind)
        if kind not in _SIGNATURES.values() and encoding is None and source.encoding != "UTF-8":
            table.notes.insert(0, f"read as {source.encoding} (see --encoding)")
        name = table.columns[table.text_column]
        if text_column is None and fold(name) != TEXT:
            table.notes.append(f"the texts are in the column `{name or table.text_column + 1}`")
        yield table


def _format_of(source: Source, extension: str, hints: Hints) -> Format:
    if not source.head:
        raise InputError(f"{source.name} is empty")
    for signature, kind in _SIGNATURES.items():
        if source.head.startswith(signature):
            return kind
    for signature, advice in _FOREIGN.items():
        if source.head.startswith(signature):
            raise InputError(f"{source.name} is {advice}")
    named = BY_EXTENSION.get(extension)
    if named in _SIGNATURES.values():
        raise InputError(
            f"{source.name} is damaged, or is not the {extension} file that it is named"
        )
    lines = source.first_lines()
    if not any(line.strip() for line in lines) and sum(map(len, lines)) < 1000:
        raise InputError(f"{source.name} is empty")
    return named or _format_by_content(lines, extension, hints)


def _format_by_content(lines: list[str], extension: str, hints: Hints) -> Format:
    if _JSON_OBJECT.match("".join(lines[:5])):
        return Format.JSONL
    if _CONLLU_TOKEN.match(next((line for line in lines if not line.startswith("#")), "")):
        return Format.CONLLU
    guess = guess_dialect(lines, hints)
    if guess.dialect.separator != ONE_COLUMN:
        is_table = guess.certain or hints.text_column is not None or hints.header_row is not None
    else:
        headed = hints.text_column is not None or extension != ".txt"
        is_table = bool(hints.header_row or (guess.layout.named and headed))
    if not is_table:
        return Format.LINES
    return Format.TSV if guess.dialect.separator == "\t" else Format.CSV


def _read(source: Source, hints: Hints, kind: Format) -> Table:
    match kind:
        case Format.CSV | Format.TSV:
            return read_delimited(source, hints, kind)
        case Format.JSONL:
            return read_jsonl(source, hints)
        case Format.LINES:
            return read_lines(source, hints)
        case Format.CONLLU:
            return read_parsed(source, hints)
        case Format.XLSX:
            require("openpyxl", "xlsx")
            from occlib.files.workbook import read_workbook

            return read_workbook(source, hints)
        case Format.PARQUET:
            require("pyarrow", "parquet")
            from occlib.files.parquet import read_parquet

            return read_parquet(source, hints)
