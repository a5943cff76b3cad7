"""The examples of docs/parser.md."""

import doctest
import re
from pathlib import Path

from occlib.syntax.tokens import tokenize

PAGE = Path(__file__).parents[2] / "docs" / "parser.md"


def test_the_python_session():
    assert doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8") == (0, 8)


def test_the_table_of_spellings():
    rows = re.findall(r"^\| (`.*`) \| (`.*`) \|$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert rows
    for typed, read in rows:
        found = (" ".join(tokenize(text).words) for text in re.findall("`(.*?)`", typed))
        assert list(dict.fromkeys(found)) == re.findall("`(.*?)`", read)
