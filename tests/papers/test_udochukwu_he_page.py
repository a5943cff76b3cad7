"""The examples of docs/udochukwu-he.md."""

import re
from pathlib import Path

import pytest

from occlib.authoring.suite import run_suite

PAGE = (Path(__file__).parents[2] / "docs/udochukwu-he.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def _with_the_lexicons(needs):
    needs("wordnet", "sentiwordnet", "afinn", "mpqa", "framenet", "pattern")


def test_the_commands_print_what_the_page_shows(command):
    [lines], [shown] = blocks("console"), blocks("text")
    printed = " ".join(command(line.removeprefix("occlib ")).stdout for line in lines.splitlines())
    assert " ".join(shown.split()) in " ".join(printed.split())


def test_the_child_pack_reads_the_papers_example(write_pack):
    files = {re.match(r"# four/(\S+)\n", text)[1]: text for text in blocks("yaml|occ")}
    assert run_suite(write_pack(files)).passes()
