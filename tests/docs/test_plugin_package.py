"""The examples of docs/baselines.md, with its outside package installed."""

import json
import sys
import tomllib
from pathlib import Path

import pytest

TICKETS = "text,gold\n" + "".join(
    f"Parcel {n} is LATE.,anger\nOrder {n} is lost.,anger\nThanks for gift {n}.,joy\n"
    for n in range(5)
)


@pytest.fixture(autouse=True)
def _with_the_package(page, tmp_path, monkeypatch):
    """Write the page's files, and the record of the package that an installer would leave."""
    page("baselines.md").write_files()
    Path("tickets.csv").write_text(TICKETS)
    project = tomllib.loads(Path("pyproject.toml").read_text())["project"]
    record = Path("occlib_shouting-1.0.dist-info")
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n{name} = {target}\n"
            for group, points in project["entry-points"].items()
            for name, target in points.items()
        )
    )
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("shouting", None)


def test_the_commands_succeed(follow):
    assert follow("baselines.md").statuses == [0] * 5


def test_an_outside_baseline_is_scored_saved_and_used(command):
    report = json.loads(command("eval tickets.csv --system commonest --format json").stdout)
    assert report["confusion"] == {"anger": {"anger": 10}, "joy": {"anger": 5}}
    command("train tickets.csv --system commonest -o model.json")
    rows = command("label tickets.csv --system model.json --format jsonl").stdout.splitlines()
    assert [json.loads(row)["occ_label"] for row in rows] == ["anger"] * 15


def test_an_outside_extractor_feeds_a_pack(command):
    lines = command("label tickets.csv --rules loud --format jsonl").stdout.splitlines()
    shouted, quiet = map(json.loads, lines[:2])
    assert (shouted["occ_label"], shouted["occ_evidence"]) == ("anger", "LATE")
    assert quiet["occ_label"] == "neutral"


def test_a_plugin_that_cannot_be_imported_is_named(command):
    Path("shouting.py").write_text("import a_missing_library\n")
    assert "cannot be loaded" in command("eval tickets.csv --system commonest", status=2).stderr
    assert "cannot be loaded" in command("check loud", status=1).stdout
