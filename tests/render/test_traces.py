"""The text and JSON forms of a trace, and docs/traces.md."""

import doctest
import json
import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest
from typer.testing import CliRunner

import occlib
from occlib import trace as trace_module
from occlib.analyzer import MAX_CHARACTERS
from occlib.cli.app import app
from occlib.render.trace_json import trace_json

GOLDEN = Path(__file__).with_name("golden")
PAGE = (Path(__file__).parents[2] / "docs/traces.md").read_text(encoding="utf-8")
CASES = {
    "compound.txt": ["He lied to me, but I never lost."],
    "denied.txt": ["I did not win."],
    "repeat-verbose.txt": ["I won and I won.", "--verbose"],
    "no-label.txt": ["I lost.", "--labels", "cheer"],
    "no-known-words.txt": ["Purple onions."],
    "gap.txt": ["I retired."],
    "empty.txt": [" "],
    "control-characters.txt": ["I won. \x1b[2J\x07"],
    "compound.json": ["He lied to me, but I never lost.", "--format", "json"],
    "gap.json": ["I retired yesterday.", "--format", "json"],
    "empty.json": [" ", "--format", "json"],
}


@pytest.fixture(autouse=True)
def _beside_the_pack(diary, monkeypatch):
    monkeypatch.chdir(diary.parent)


def run(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("case", CASES)
def test_golden_traces(case):
    """To renew one: `occlib explain ARGUMENTS --rules diary > FILE` in tests/packs."""
    expected = (GOLDEN / case).read_text(encoding="utf-8")
    assert run("explain", *CASES[case], "--rules", "diary") == expected


def test_a_labelled_row_carries_the_same_trace(tmp_path):
    (tmp_path / "in.txt").write_text(CASES["compound.json"][0])
    row = json.loads(run("label", str(tmp_path / "in.txt"), "--trace", "--rules", "diary"))
    assert row["occ_trace"] == json.loads((GOLDEN / "compound.json").read_bytes())


def test_a_refused_text_says_why():
    trace = occlib.load("diary")("a" * (MAX_CHARACTERS + 1)).trace
    assert str(trace).endswith("the text is too long to be read   status: too-long")


def test_offsets_and_sums_can_be_checked_from_the_json():
    text = "🎉 I won, I won. She lied to me and I did not pass."
    trace = trace_json(occlib.load("diary")(text).trace)
    cues = [event["roles"]["cue"] for event in trace["events"]]
    assert [text[cue["start"] : cue["end"]] for cue in cues] == ["won", "won", "lied to", "pass"]
    felt = [emotion for event in trace["events"] for emotion in event["emotions"]]
    counted = [(each["label"], each["support"]) for each in felt if each["counted"]]
    assert sorted(counted) == sorted(trace["scores"].items())
    assert trace["scores"] == {"anger": 1, "joy": 1, "sadness": 0.5}
    assert [event["decisive"] for event in trace["events"]] == [False, False, True, False]


def test_the_pages_examples_run_as_shown():
    sessions = re.findall(r"^```console\n\$ occlib (.*?)\n(.*?)^```", PAGE, re.DOTALL | re.M)
    assert len(sessions) == 2
    for command, shown in sessions:
        assert run(*shlex.split(command)) == shown
    session = doctest.DocTestParser().get_doctest(PAGE, {}, "page", None, 0)
    assert doctest.DocTestRunner().run(session) == (0, 8)


def documented(heading):
    """Return the names in the first column of the table under a heading."""
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return set(re.findall(r"`([\w-]+)`", "".join(re.findall(r"^\|.*?\|", section, re.M))))


def test_the_page_names_every_key_and_status():
    trace = json.loads((GOLDEN / "compound.json").read_bytes())
    event = trace["events"][0]
    assert documented("Trace") == trace.keys()
    assert documented("Event") == event.keys()
    assert documented("Evidence") == event["roles"]["cue"].keys()
    assert documented("Row") == event["tables"]["desirability"].keys()
    assert documented("Emotion") == event["emotions"][0].keys()
    assert documented("Statuses") == {status.value for status in occlib.Status}


@pytest.mark.parametrize("name", ["Trace", "EventTrace", "Evidence", "SlotValue", "Felt"])
def test_the_page_names_every_attribute(name):
    row = re.search(rf"^\| `{name}`.*", PAGE, re.M)[0]
    assert all(f"`{field.name}`" in row for field in fields(getattr(trace_module, name)))
