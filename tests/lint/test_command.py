import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

GOLDEN = Path(__file__).with_name("golden")
GAPPED = "variable a: x|y\nvariable b: z\ntable b(a):\n  x -> z"


@pytest.fixture
def check(run):
    return partial(run, "check")


@pytest.mark.parametrize("case", sorted(GOLDEN.glob("*.occ")), ids=lambda path: path.stem)
def test_golden_messages(check, case, monkeypatch):
    """To renew one: `occlib check NAME.occ > NAME.txt` in the folder."""
    monkeypatch.chdir(GOLDEN)
    assert check(case.name).stdout == case.with_suffix(".txt").read_text(encoding="utf-8")


def test_exit_statuses(check, write_pack):
    clean, warned, broken = map(write_pack, [GAPPED + "\n  y -> z", GAPPED, "variable a"])
    assert [check(pack).exit_code for pack in (clean, warned, broken, "absent")] == [0, 0, 1, 2]
    assert [check(pack, "--strict").exit_code for pack in (clean, warned)] == [0, 1]
    assert json.loads(check(clean, "--format", "json").stdout) == []


@pytest.mark.parametrize(("name", "status"), [("a.csv", 2), ("a.txt", 2), ("a.OCC.txt", 0)])
def test_a_file_of_texts_is_not_read_as_rules(check, write_pack, name, status):
    result = check(write_pack({name: GAPPED}) / name, status=status)
    assert ("is not a pack" in result.stderr) == bool(status)


def test_json(check, write_pack, monkeypatch):
    monkeypatch.chdir(write_pack(GAPPED))
    [finding] = json.loads(check(".", "--format", "json").stdout)
    assert finding.pop("message").startswith("no row of `b` matches when a is y; add `y  -> z`")
    assert finding == {
        "code": "gap",
        "severity": "warning",
        "file": "rules.occ",
        "line": 3,
        "column": 7,
    }


def test_an_annotation_stays_on_its_line(check, write_pack, monkeypatch):
    monkeypatch.chdir(write_pack({"a,b.yaml": '"50%\\n::error::x": 1'}))
    [line] = check(".", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=a%2Cb.yaml,line=1,col=2,")
    assert "title=unknown-key::a rule file has no key `50%25%0A::error::x`" in line


def test_a_file_cannot_drive_the_terminal(check, write_pack):
    report = check(write_pack("variable \x1b[2J: x")).stdout
    assert "\x1b" not in report
    assert "variable \\x1b[2J: x" in report


def python(*arguments, **streams):
    return subprocess.run([sys.executable, *map(str, arguments)], text=True, **streams)


def test_a_closed_pipe_is_quiet(write_pack):
    reader, writer = os.pipe()
    os.close(reader)
    done = python(
        "-m", "occlib", "check", write_pack(GAPPED), stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_ctrl_c_is_quiet(check, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("occlib.lint.check", interrupt)
    result = check()
    assert (result.exit_code, result.output) == (130, "")


def test_check_imports_nothing_heavy():
    code = (
        "import sys; from occlib.cli.app import app; app(['check'], standalone_mode=False);"
        "print({'nltk', 'numpy', 'numba', 'sklearn'} & sys.modules.keys())"
    )
    assert python("-c", code, capture_output=True).stdout.splitlines()[-1] == "set()"
