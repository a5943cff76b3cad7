"""Following a pack's files, in the ways that editors and people change them."""

import shutil
import time
from pathlib import Path

import pytest

import occlib
from occlib.authoring.texts import Item, Texts
from occlib.pages import workbench
from occlib.pages.tables import MAX_ROWS, lit_tables
from occlib.pages.tree import MAX_WORDS, trees
from occlib.pages.workbench import Workbench


def until(bench, holds):
    deadline = time.monotonic() + 30
    while not holds(state := bench.state):
        assert time.monotonic() < deadline, state
        time.sleep(0.01)
    return state


def labels(text, label):
    return lambda state: not state.is_broken and state.analyzer(text).label == label


def test_a_parent_a_new_file_a_rename_and_a_removal(shop, edit):
    parent = shop()
    child = parent.parent / "child"
    child.mkdir()
    (child / "rules.occ").write_text("extends ../shop")
    bench = Workbench(str(child), None)
    with bench.watching():
        edit(parent / "lexicon/words.yaml", "leak", "crack")
        until(bench, labels("It cracked.", "distress"))
        (child / ".draft").write_text("disable hurt")
        (child / ".draft").rename(child / "more.occ")
        until(bench, labels("It cracked.", "neutral"))
        (child / "more.occ").unlink()
        until(bench, labels("It cracked.", "distress"))


def test_a_pack_that_goes_away_and_comes_back(shop):
    pack = shop()
    bench = Workbench(str(pack), None)
    with bench.watching():
        shutil.move(pack, pack.with_name("away"))
        state = until(bench, lambda state: state.is_broken)
        assert "there is no pack" in state.failure
        assert state.analyzer("It broke.").label == "distress"
        shutil.move(pack.with_name("away"), pack)
        assert until(bench, lambda state: state.findings == []).failure == ""


def test_a_fault_is_mended_in_a_parent_that_the_edit_named(shop, edit):
    first, second = shop(), shop()
    edit(second / "rules.occ", "is bad -> distress", "is bda -> joy")
    child = first.parent / "child.occ"
    child.write_text(f'extends "{first}"')
    bench = Workbench(str(child), None)
    with bench.watching():
        child.write_text(f'extends "{second}"')
        until(bench, lambda state: state.is_broken)
        edit(second / "rules.occ", "bda", "bad")
        until(bench, labels("It broke.", "joy"))


def test_an_edit_during_a_comparison_loses_no_change(shop, edit, monkeypatch):
    pack, compare = shop(), workbench.impact

    def interrupted(*arguments):
        monkeypatch.setattr(workbench, "impact", compare)
        edit(pack / "lexicon/words.yaml", "[arrive]", "[arrive, work]")
        return compare(*arguments)

    monkeypatch.setattr(workbench, "impact", interrupted)
    texts = ["It leaked.", "It broke.", "It works."]
    bench = Workbench(str(pack), None, Texts("file", [Item("", text) for text in texts]))
    with bench.watching():
        edit(pack / "lexicon/words.yaml", "break, leak", "break")
        found = until(bench, lambda state: state.impact).impact
    assert [each.text for each in found.changed] == ["It leaked.", "It works."]


def test_too_many_texts_are_refused(shop):
    texts = Texts("file", [Item("", "a")] * (workbench.MAX_TEXTS + 1))
    with pytest.raises(occlib.InputError, match="more than 50,000 texts"):
        Workbench(str(shop()), None, texts)


def test_it_writes_no_file_even_for_a_child_of_the_default_pack(command, edit, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    command("init mine")
    before = set(Path().rglob("*"))
    bench = Workbench("mine", None)
    with bench.watching():
        edit(Path("mine/lexicon/words.yaml"), "paper chase", "paper chase, rigmarole")
        until(
            bench, lambda state: any(e.text == "rigmarole" for e in state.analyzer.lexicon.entries)
        )
        until(bench, lambda state: state.findings is not None)
    assert set(Path().rglob("*")) == before


def test_a_long_table_is_cut_around_the_row_that_fired(shop):
    pack, values = shop(), [f"v{number}" for number in range(100)]
    rows = "".join(f"  {value} * -> good\n" for value in values)
    (pack / "long.occ").write_text(
        f"variable kind: {' | '.join(values)} from cue.kind\nvariable long: good | bad\n"
        f"table long(kind, news):\n{rows}  otherwise -> bad\n"
    )
    analyzer = occlib.load(pack)
    table = lit_tables(analyzer.graph, analyzer("It broke.").trace.decisive)[-1]
    assert (table.size, len(table.rows), table.inputs) == (
        101,
        MAX_ROWS,
        {"kind": "none", "news": "bad"},
    )
    assert [row.value for row in table.rows if row.fired] == ["bad"]


def test_arcs_that_overlap_run_at_different_heights(shop):
    text = "The old kettle that I sent back last week never arrived at the shop. "
    drawn = trees(occlib.load(shop())(text * 30).trace)
    assert len(drawn) == MAX_WORDS // 15
    arcs = [(*sorted((word.x, word.head_x)), word.top) for word in drawn[0].words if word.head]
    assert len(arcs) == 14
    for left, right, top in arcs:
        assert sum(a < right and left < b and top == level for a, b, level in arcs) == 1
