"""Write labelled rows in any of the table formats."""

import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from occlib.errors import InputError
from occlib.extras import require
from occlib.files.delimited import write_delimited
from occlib.files.destination import replacing
from occlib.files.formats import BY_EXTENSION, Format
from occlib.files.jsonl import write_jsonl
from occlib.files.table import Output
from occlib.render.terminal import printable

TEXT_FORMATS = (Format.CSV, Format.TSV, Format.JSONL)
_LIBRARIES = {Format.XLSX: ("openpyxl", "lxml"), Format.PARQUET: ("pyarrow",)}


def output_format(path: Path) -> Format:
    """Return the format that the extension of `path` names, if it can be written."""
    extension = path.suffix.lower()
    kind = BY_EXTENSION.get(extension)
    if kind is None or extension in (".conllu", ".json", ".xlsm"):
        raise InputError(
            f"cannot write {path}: its name must end in .csv, .tsv, .xlsx, .jsonl or .parquet"
        )
    for library in _LIBRARIES.get(kind, ()):
        require(library, kind.value)
    return kind


def write_file(output: Output, path: Path, in_place: bool = False) -> None:
    """Write `path` whole or not at all. `in_place` says that it is the file being read."""
    kind = output_format(path)
    with replacing(path) as file:
        if kind is Format.PARQUET:
            from occlib.files.parquet import write_parquet

            write_parquet(output, file)
        elif kind is Format.XLSX:
            _write_workbook(output, file, in_place)
        else:
            _write_text(output, _encoding_to(file), kind, in_place)


def print_rows(output: Output, kind: Format) -> None:
    """Write to standard output, in UTF-8. A terminal gets control characters spelled out."""
    # A labeller that cannot start must fail before the header is printed.
    first = list(islice(output.rows, 1))
    output = replace(output, rows=chain(first, output.rows))
    sys.stdout.flush()
    write = _encoding_to(sys.stdout.buffer)
    shown = (lambda text: write(printable(text))) if sys.stdout.isatty() else write
    _write_text(output, shown, kind, in_place=False)
    sys.stdout.buffer.flush()


def _encoding_to(file: BinaryIO) -> Callable[[str], object]:
    # JSON can hold half of a surrogate pair, which UTF-8 cannot.
    return lambda text: file.write(text.encode(errors="backslashreplace"))


def _write_text(
    output: Output, write: Callable[[str], object], kind: Format, in_place: bool
) -> None:
    if kind is Format.JSONL:
        write_jsonl(output, write)
    else:
        write_delimited(output, write, kind, in_place)


def _write_workbook(output: Output, file: BinaryIO, in_place: bool) -> None:
    from occlib.files.workbook_copy import can_copy, copy_workbook
    from occlib.files.workbook_new import new_workbook

    if can_copy(output):
        copy_workbook(output, file)
    elif in_place:
        raise InputError(
            f"these rows need a new workbook, and the rest of {output.table.name} would be lost: "
            "give -o another name"
        )
    else:
        new_workbook(output, file)
