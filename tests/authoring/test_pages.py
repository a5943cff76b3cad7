"""The tutorial and the references, each followed from an empty folder."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import occlib
from occlib import lint
from occlib.authoring.suite import run_suite

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def assert_shows(output, shown):
    """Each shown line is a line of the output, in order. `...` is anything, and spaces are one."""
    lines = iter(" ".join(line.split()) for line in output.splitlines())
    for line in (" ".join(line.split()) for line in shown if line != "..."):
        pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
        assert any(re.fullmatch(pattern, each) for each in lines), f"{line!r} is not in\n{output}"


@pytest.fixture
def follow(run, tmp_path, monkeypatch):
    """Write a page's files and run its commands, in order. Return the commands' exit statuses."""
    monkeypatch.chdir(tmp_path)

    def follow_(name):
        statuses, python = [], ""
        for language, file, text in BLOCK.findall(page(name)):
            if file:
                Path(file).parent.mkdir(parents=True, exist_ok=True)
                Path(file).write_text(text, encoding="utf-8")
            elif language == "pycon":
                python += text
            else:
                for command, *shown in map(str.splitlines, text.split("$ occlib ")[1:]):
                    result = run(*shlex.split(command))
                    assert_shows(result.output, shown)
                    statuses.append(result.exit_code)
        session = doctest.DocTestParser().get_doctest(python, {}, name, None, 0)
        assert doctest.DocTestRunner().run(session).failed == 0
        return statuses

    return follow_


def test_the_tutorial(follow):
    assert follow("tutorial.md") == [0, 0, 0, 1, 0, 1, 0, 0, 0, 0]
    assert ",impatience,upset," in Path("labelled.csv").read_text(encoding="utf-8-sig")


def test_the_tools_page(follow):
    assert follow("tools.md") == [0, 0, 0, 0]


def test_the_lexicon_page(follow):
    follow("lexicon.md")
    assert lint.check("lab") == []
    outcomes = run_suite("lab").outcomes
    assert len(outcomes) == page("lexicon.md").count("\nexample ")
    assert [(each.example.text, each.actual) for each in outcomes if not each.holds] == []


def test_the_lexicon_page_names_what_the_default_pack_has():
    analyzer = occlib.load()
    _, classes, extractors = re.split("## (?:Classes of the|What the).*", page("lexicon.md"))
    named = re.findall(r"`([\w-]+)`", "".join(re.findall(r"^\|.*", classes, re.MULTILINE)))
    assert named
    assert set(named) <= analyzer.lexicon.classes.keys()
    rows = dict(re.findall(r"^\| `([\w-]+)` \| (.*?) \|", extractors, re.MULTILINE))
    read = {name: values for each in analyzer.extractors for name, values in each.reads.items()}
    assert rows.keys() == read.keys() | {choice.name for choice in analyzer.pack.extractors}
    for feature, values in read.items():
        assert all(f"`{value}`" in rows[feature] for value in values), feature


def test_the_page_on_reports(follow):
    assert follow("pages.md") == [0, 0]
    assert "The courier lost my parcel." in Path("report.html").read_text(encoding="utf-8")
