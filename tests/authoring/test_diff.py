import json

import pytest

import occlib
from occlib.authoring.diff import diff_packs
from occlib.authoring.impact import impact
from occlib.authoring.texts import Item
from occlib.engine import sieve
from occlib.render.diff import diff_text
from occlib.render.diff_json import diff_json


@pytest.fixture(scope="module")
def old(small):
    return occlib.load(small())


@pytest.mark.parametrize(
    "edit",
    [
        ("  none  *      -> none", "  none  plain -> none\n  none  none -> none"),
        ("news is good -> joy", "news is not bad and news is not none -> joy full  # the same"),
        ("[win, arrive]", "[arrive, win]"),
    ],
)
def test_another_way_to_say_the_same_is_no_difference(small, old, edit):
    found = diff_packs(old, occlib.load(small(edit)))
    assert (bool(found), diff_text(found)) == (False, "The packs say the same.")


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("bad   plain  -> good", "", "good -> none when value is bad and negation is plain"),
        ("news is good -> joy", "news is not bad -> joy", "starts firing when news is none"),
        (
            "fault is other ->",
            "fault is other and news is bad ->",
            "stops firing when fault is other and news is good|none",
        ),
        ("level weak = 0.5", "level weak = 0.4", "now news is bad -> distress 0.4"),
        ("rule stung:", "# rule stung:", "- rule stung"),
        (
            "reproach across",
            "any reproach across",
            "now distress + reproach|anger across cause",
        ),
        ("support = credence", "", "- product support: credence"),
        ("emotion awe", "emotion awe is joy", "~ label of awe in plain"),
        ("from cue.fault", "from cue.blame", "now other from cue.blame"),
        ("cues, modality, discourse", "cues, modality", "~ setting extractors"),
        ("[win, arrive]", "[win, thrive, excel]", '+ "thrive", "excel": luck'),
        ("[win, arrive]", "[win]", '- "arrive": luck'),
        ("is: wrong,", "is: trouble,", '~ "cheat": wrong -> trouble'),
        ("value: bad}", "value: good}", '~ "lose", "cry", "cheat": value bad -> good'),
    ],
)
def test_every_kind_of_edit_is_told(small, old, before, after, said):
    found = diff_packs(old, occlib.load(small((before, after))))
    assert said in " ".join(diff_text(found).split())
    assert any(json.loads(json.dumps(diff_json(found))).values())


def test_compounds_in_another_order(small):
    one, other = "compound a: joy + awe -> anger\n", "compound b: joy + distress -> awe\n"
    packs = (occlib.load(small(child=text)) for text in (one + other, other + one))
    assert [edit.name for edit in diff_packs(*packs).edits] == ["order of compounds"]


def test_a_new_value_alone_changes_no_case(small):
    rule = "rule odd: news is not bad -> awe\n"
    packs = (occlib.load(small(child=rule + more)) for more in ("", "variable news: mixed"))
    found = diff_packs(*packs)
    assert ([edit.name for edit in found.edits], found.tables, found.rules) == (["news"], (), ())


def test_a_table_with_too_many_cases_is_named(small, old, monkeypatch):
    new = occlib.load(small(("bad   plain  -> good", "")))
    monkeypatch.setattr(sieve, "MAX_STEPS", 0)
    assert diff_packs(old, new).unfinished == ("table news",)


def test_gains_and_losses(small, old):
    new = occlib.load(small(("value: bad}", "value: good}")))
    golds = ["SAD.", "ｇｌａｄ", "cross", "", "billing"]
    items = [Item(f"row {n}", "We lost.", gold) for n, gold in enumerate(golds)]
    found = impact(old, new, [*items, "We won.", "", Item("kept", "We cried.", "sad", True)])
    effects = [each.effect for each in found.changed]
    assert effects == ["loss", "gain", "still-wrong", "unjudged", "unjudged"]
    assert (found.texts, found.judged, found.right_before, found.right_after) == (8, 4, 2, 1)
    assert (found.moves, found.left_out) == ({("sad", "glad"): 6}, {"billing": 1})
    assert "We cried" not in diff_text(diff_packs(old, new), found)


def test_the_old_pack_borrows_a_new_scheme(small, old):
    new = occlib.load(small(("plain:\n  sad", "renamed:\n  low")))
    found = impact(old, new, [Item("", "We lost.", "low")])
    assert (found.changed, found.right_before) == ([], 1)


def test_the_command(small, run, tmp_path):
    old, new, file = small(), small(("[win, arrive]", "[arrive]")), tmp_path / "texts.csv"
    file.write_text("Text;Verdict\nWe won.;glad\nWe lost.;sad\n")
    result = run("diff", old, new, file, "--gold-column", "verdict", "--format", "json")
    [changed] = json.loads(result.stdout)["texts"]["changed"]
    assert (changed["where"], changed["effect"], changed["after"]["label"]) == (
        "row 2",
        "loss",
        "neutral",
    )
    for wrong in (["absent.csv"], ["--gold-column", "x"], [file, "--gold-column", "text"]):
        assert run("diff", old, new, *wrong).exit_code == 2


def test_an_extractors_options_are_written_out(small, run):
    new = small(("discourse]", "discourse, {neighbours: {classes: [luck, wrong]}}]"))
    assert "discourse, neighbours (classes: luck, wrong)\n" in run("diff", small(), new).stdout
