"""The text and JSON forms of a trace."""

import json
from pathlib import Path

import pytest

import occlib
from occlib.analyzer import MAX_CHARACTERS
from occlib.render.trace_json import trace_json

GOLDEN = Path(__file__).with_name("golden")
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


@pytest.mark.parametrize("case", CASES)
def test_golden_traces(run, case):
    """To renew one: `occlib explain ARGUMENTS --rules diary > FILE` in tests/packs."""
    expected = (GOLDEN / case).read_text(encoding="utf-8")
    assert run("explain", *CASES[case], "--rules", "diary", status=0).stdout == expected


def test_a_labelled_row_carries_the_same_trace(run, tmp_path):
    (tmp_path / "in.txt").write_text(CASES["compound.json"][0])
    row = json.loads(run("label", tmp_path / "in.txt", "--trace", "--rules", "diary").stdout)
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
