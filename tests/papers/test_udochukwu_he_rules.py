"""The pack's tables against the paper's, and what its checks find. None of this needs data."""

import json
import os
import subprocess
import sys
from itertools import product

import pytest

import occlib
from occlib.engine.sieve import Budget
from occlib.lint.checks.gap import gaps

PACK = "udochukwu-he"
TENSES, POLARITIES = ("future", "present", "past"), ("positive", "negative", "neutral")
INPUTS = ("direction", "tense", "overall-polarity", "event-polarity")
EVENTS = {
    ("self", "future", "positive", "positive"): "hope",
    ("self", "future", "negative", "negative"): "fear",
    ("self", "present", "positive", "positive"): "joy",
    ("self", "present", "negative", "negative"): "distress",
    ("self", "past", "positive", "positive"): "satisfaction",
    ("self", "past", "negative", "negative"): "fears-confirmed",
    ("self", "past", "positive", "negative"): "relief",
    ("self", "past", "negative", "positive"): "disappointment",
    **{("other", tense, "positive", "positive"): "happy-for" for tense in TENSES},
    **{("other", tense, "negative", "positive"): "resentment" for tense in TENSES},
    **{("other", tense, "positive", "negative"): "gloating" for tense in TENSES},
    **{("other", tense, "negative", "negative"): "sorry-for" for tense in TENSES},
}
ACTIONS = {
    ("self", "positive"): "pride",
    ("self", "negative"): "shame",
    ("other", "positive"): "admiration",
    ("other", "negative"): "reproach",
}
COMPOUNDS = {
    ("joy", "pride"): "gratification",
    ("distress", "shame"): "remorse",
    ("joy", "admiration"): "gratitude",
    ("distress", "reproach"): "anger",
}
CELLS = list(product(("self", "other"), TENSES, POLARITIES, POLARITIES))


@pytest.fixture(scope="module")
def pack():
    return occlib.load(PACK)


def emotions(pack, values):
    return {each.emotion for each in pack.graph.appraise(values).conclusions}


def test_the_event_table_is_the_printed_one_in_every_cell(pack):
    assert len(pack.graph.tables["event-emotion"].rows) == 12
    decided = {c: pack.decide(dict(zip(INPUTS, c, strict=True)))["event-emotion"] for c in CELLS}
    assert decided == {cell: EVENTS.get(cell) for cell in CELLS}


@pytest.mark.parametrize("cell", list(product(("self", "other"), POLARITIES)))
def test_the_action_table_is_the_printed_one(pack, cell):
    values = {"direction": cell[0], "action-polarity": cell[1]}
    assert pack.decide(values)["action-emotion"] == ACTIONS.get(cell)


@pytest.mark.parametrize("polarity", POLARITIES)
def test_only_the_compounds_and_the_prose_rules_change_what_the_tables_give(pack, polarity):
    revised = (
        {"sorry-for": "resentment", "admiration": "reproach"} if polarity == "negative" else {}
    )
    for pair in product(set(EVENTS.values()), ACTIONS.values()):
        event, action = (revised.get(emotion, emotion) for emotion in pair)
        expected = {COMPOUNDS[event, action]} if (event, action) in COMPOUNDS else {event, action}
        given = {"event-emotion": pair[0], "action-emotion": pair[1], "subject-polarity": polarity}
        assert emotions(pack, given) == expected


def test_the_mapping_is_the_papers(pack):
    printed = {
        "fear": "fear fears-confirmed",
        "joy": "joy happy-for satisfaction admiration pride",
        "anger": "anger reproach",
        "sadness": "distress sorry-for disappointment shame",
        "disgust": "resentment",
    }
    assert pack.scheme.name == "five"
    assert pack.scheme.label_of == {e: label for label, own in printed.items() for e in own.split()}


def test_the_gaps_that_are_found_are_exactly_the_papers(pack):
    regions = gaps(pack.graph.tables["event-emotion"], Budget())
    found = [cell for region in regions for cell in product(*(region[name] for name in INPUTS))]
    assert sorted(found) == sorted(set(CELLS) - EVENTS.keys())
    assert sum("neutral" not in cell for cell in found) == 4


def test_check_reports_the_papers_faults_with_no_data_and_no_extra(tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['nltk', 'afinn', 'textblob']))\n"
        "from occlib.cli.app import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "check", PACK, "--format", "json"],
        env=os.environ | {"OCCLIB_DATA": str(tmp_path), "NLTK_DATA": str(tmp_path)},
        capture_output=True,
        text=True,
        check=True,
    )
    found = json.loads(done.stdout)

    def named(code):
        return sorted(each["message"].split("`")[1] for each in found if each["code"] == code)

    six = ["gloating", "gratification", "gratitude", "hope", "relief", "remorse"]
    assert named("unlabelled-emotion") == six
    assert named("gap") == ["action-emotion", *["event-emotion"] * 4]
    others = [each["code"] for each in found if each["code"] not in ("gap", "unlabelled-emotion")]
    assert others == ["never-fires"] * 2
