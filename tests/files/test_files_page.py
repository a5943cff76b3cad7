"""The commands and limits of docs/files.md."""

import re
import shlex
from pathlib import Path

import pytest
from openpyxl import Workbook

from occlib.analyzer import MAX_CHARACTERS
from occlib.files import dialect, jsonl, labelling, workbook
from occlib.files.reader import open_table

PAGE = (Path(__file__).parents[2] / "docs/files.md").read_text(encoding="utf-8")
TEXT = "I passed my exam."


def test_the_commands_run(command):
    book = Workbook()
    book.active.append(["text"])
    book.active.append([TEXT])
    book.save("survey.xlsx")
    Path("tickets.csv").write_text(f"id,body\n1,{TEXT}\n")
    lines = re.findall(r"^occlib (label .*)", PAGE, re.MULTILINE)
    assert len(lines) == 2
    for line in lines:
        command(line)
        with open_table(shlex.split(line)[-1]) as table:
            assert [row.cell(table.column("occ_label")) for row in table] == ["joy"]


@pytest.mark.parametrize(
    "limit",
    [
        f"{MAX_CHARACTERS:,} characters in a text",
        f"{dialect.MAX_QUOTED_CELL:,} characters in a quoted cell",
        f"{jsonl.MAX_DEPTH} levels of nesting, or {jsonl.MAX_KEYS:,} keys",
        f"{workbook.MAX_UNPACKED_BYTES / 1e9:g} GB of unpacked workbook",
        f"{workbook.MAX_ROWS:,} rows",
        f"over {labelling.MAX_REPEATED_TEXT:,} characters",
    ],
)
def test_the_stated_limits_are_the_real_ones(limit):
    assert limit in PAGE
