"""The one runner of the examples in README.md and docs/.

| A block of | Is |
|---|---|
| anything, named as "```csv a.csv" or by a first line "# a.occ" | written to that file |
| `console` | run: each line after `$ ` with its output below, or else every line |
| `pycon` | run by doctest, with the names of the page's earlier blocks |
| `sh` | not run: it installs something, serves, or needs a corpus |
"""

import doctest
import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
FILE_COMMENT = re.compile(r"# (\S+\.\w+)\n")


class Ran(NamedTuple):
    status: int
    output: str
    shown: str


class Followed(NamedTuple):
    commands: list[Ran]
    python_examples: int

    @property
    def statuses(self):
        return [each.status for each in self.commands]


class Page(str):
    """The text of a page."""

    def blocks(self, wanted):
        return [text for language, _, text in BLOCK.findall(self) if language == wanted]

    def write_files(self):
        """Write the last version of each file, and return the paths."""
        return [path for _, name, text in BLOCK.findall(self) if (path := write_file(name, text))]


def write_file(name, text):
    if not (name or (comment := FILE_COMMENT.match(text))):
        return None
    path = Path(name or comment[1])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def commands_in(block):
    """Return each command with the output that is shown for it."""
    parts = re.split(r"^\$ ", block, flags=re.MULTILINE)[1:] or block.splitlines()
    return [part.partition("\n")[::2] for part in parts]


def assert_shows(output, shown):
    """Each shown line is a line of the output, in order. `...` is anything, and spaces are one."""
    lines = iter(" ".join(line.split()) for line in output.splitlines())
    for line in (" ".join(line.split()) for line in shown.splitlines() if line != "..."):
        pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
        assert any(re.fullmatch(pattern, each) for each in lines), f"{line!r} is not in\n{output}"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def page(pytestconfig):
    def read(name):
        folder = pytestconfig.rootpath / ("" if name == "README.md" else "docs")
        return Page((folder / name).read_text(encoding="utf-8"))

    return read


@pytest.fixture
def follow(page, run):
    """Go through a page from the top, as a reader would."""

    def run_command(line, shown):
        words, piped = shlex.split(line, comments=True), None
        if words[0] == "echo":
            _, piped, _, *words = words
        assert words[0] == "occlib"
        result = run(*words[1:], input=piped)
        assert_shows(result.output, shown)
        return Ran(result.exit_code, result.output, shown)

    def follow_(name):
        commands, names, runner = [], {}, doctest.DocTestRunner(verbose=False)
        for language, file, text in BLOCK.findall(page(name)):
            if language == "console":
                commands += [run_command(*each) for each in commands_in(text)]
            elif language == "pycon":
                examples = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
                assert runner.run(examples, clear_globs=False).failed == 0
                names = examples.globs
            else:
                write_file(file, text)
        return Followed(commands, runner.tries)

    return follow_
