"""The examples of docs/language.md."""

import doctest
import re
from pathlib import Path

import pytest

from occlib import lint
from occlib.authoring.suite import run_suite

PAGE = (Path(__file__).parents[2] / "docs/language.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


FILES = {
    named[1] if (named := re.match(r"# (\S+)\n", text)) else f"unnamed-{number}.occ": text
    for number, text in enumerate(blocks("occ|yaml"))
}
PACKS = sorted({name.partition("/")[0] for name in FILES})


@pytest.fixture(autouse=True)
def _among_the_files(write_pack, monkeypatch):
    monkeypatch.chdir(write_pack(FILES))


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_passes_the_checks(pack):
    assert lint.check(pack) == []


@pytest.mark.parametrize("pack", [pack for pack in PACKS if pack in FILES])
def test_its_examples_hold(pack):
    assert run_suite(pack).passes()


def test_the_python_sessions():
    session = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "page", None, 0)
    assert doctest.DocTestRunner().run(session) == (0, 5)
