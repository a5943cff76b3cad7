"""What a report holds, and what it must not."""

import gzip
import json
from base64 import b64decode
from pathlib import Path

import pytest
from lxml import html

import occlib
from occlib.pages.groups import MAX_GROUPS, Groups


@pytest.fixture
def report(command, shop, write_csv, tmp_path):
    """Return the report on some rows: its document, its table, and all of it unpacked."""

    def write(rows, options="", pack=None):
        file = write_csv(tmp_path / "reviews.csv", *rows)
        command(f"report -o r.html {options}", file, "--rules", pack or shop())
        source = Path("r.html").read_text(encoding="utf-8")
        page = html.fromstring(source)
        data = json.loads(page.findtext(".//*[@id='data']") or '{"rows": [], "bundles": []}')
        traces = [json.loads(gzip.decompress(b64decode(each))) for each in data["bundles"]]
        return page, data["rows"], source + str(traces)

    return write


def table(page, section):
    rows = page.get_element_by_id(section).find(".//table").iter("tr")
    return [[" ".join(cell.text_content().split()) for cell in row] for row in rows]


def test_the_counts(report):
    page, rows, _ = report(
        [
            ["text", "gold", "product"],
            ["The kettle arrived.", "Joy", "Kettle"],
            ["The kettle broke.", "distress", "kettle "],
            ["It never arrived.", "joy", "Lamp"],
            ["The kettle hums.", "", ""],
            ["", "", "Lamp"],
        ],
        "--by product",
    )
    assert table(page, "spread")[1:] == [
        ["distress", "2", "40.0%", "", "distress 2"],
        ["joy", "1", "20.0%", "", "joy 1"],
        ["neutral", "2", "40.0%", "", "no-known-words 1 empty 1"],
    ]
    assert table(page, "groups")[1:] == [
        ["Kettle", "2", "50%", "50%", "0%"],
        ["Lamp", "2", "50%", "0%", "50%"],
        ["(blank)", "1", "0%", "0%", "100%"],
    ]
    assert table(page, "gold") == [
        ["Gold", "distress", "joy", "neutral", "Precision", "Recall", "F1"],
        ["distress", "1", "0", "0", "50.0", "100.0", "66.7"],
        ["joy", "1", "1", "0", "100.0", "50.0", "66.7"],
    ]
    assert table(page, "rules")[1] == ["rule hurt shop/rules.occ:14", "2", "2"]
    assert table(page, "unknown")[1][1:] == ["3", "1"]
    assert [row[0] for row in rows] == ["2", "3", "4", "5", "6"]


def test_no_other_column_and_no_path_gets_out(report, shop, tmp_path):
    pack = shop()
    # A column named `category` is taken for gold labels.
    rows = [["customer", "text", "category"], ["Zelda", "It broke.", "debtor"]]
    *_, everything = report(rows, pack=pack)
    assert "shop/lexicon/words.yaml:3" in everything
    home = Path(occlib.__file__).parents[1]
    for secret in "Zelda", "customer", "debtor", "category", tmp_path.name, pack.parent.name, home:
        assert str(secret) not in everything


def test_a_pack_of_one_file_is_named_without_its_folder(report, shop):
    child = shop().parent / "mine.occ"
    child.write_text(
        "extends ./shop\nemotion awe\nlevel much = 2\nrule wow: news is good -> awe much"
    )
    *_, everything = report([["text"], ["It arrived."]], pack=child)
    assert ">mine.occ:4<" in everything
    assert child.parent.name not in everything


def test_a_table_that_concludes_is_ranked_by_its_rows(report, shop, edit):
    pack = shop()
    tabled = "variable felt: joy | distress\ntable felt(news):\n  good -> joy\n  bad -> distress\n"
    edit(pack / "rules.occ", "rule glad: news is good -> joy", f"{tabled}conclude felt")
    page, rows, _ = report([["text"], ["It arrived."]], pack=pack)
    assert table(page, "rules")[1:] == [["table felt: good -> joy shop/rules.occ:15", "1", "1"]]
    assert rows[0][-1] == [0]


def test_a_sample_is_announced_spread_out_and_repeatable(report):
    rows = [["text"], *([f"Parcel {number} arrived."] for number in range(300))]
    page, listed, everything = report(rows, "--rows 30")
    numbers = [int(row[0]) for row in listed]
    assert len(numbers) == 30
    assert numbers == sorted(numbers)
    assert {number // 101 for number in numbers} == {0, 1, 2}
    assert table(page, "spread")[1][:2] == ["joy", "300"]
    assert "all 300 texts" in page.get_element_by_id("sampled").text
    assert "sample of 30." in page.get_element_by_id("sampled").text
    assert report(rows, "--rows 30")[2] == everything
    assert "random sample" not in report(rows[:31], "--rows 30")[2]


def test_a_report_can_leave_out_every_word(report):
    page, _, everything = report([["text"], ["The samovar broke."]], "--rows 0")
    assert table(page, "spread")[1][:2] == ["distress", "1"]
    assert "samovar" not in everything


def test_a_test_split_is_counted_and_not_listed(report):
    rows = [["text", "split"], ["It arrived.", "dev"], ["It broke suddenly today.", "test"]]
    _, listed, everything = report(rows)
    assert [row[1] for row in listed] == ["It arrived."]
    assert "suddenly" not in everything
    assert "The test split (1 text) is counted" in everything


def test_a_file_without_rows(report):
    assert "The file has no texts." in report([["text", "month"]], "--by month")[2]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("in.csv -o in.csv", "ends in .html"),
        ("in.html -o in.html", "would replace its own texts"),
        ("in.csv -o out.html --by colour", "has no column `colour`"),
        ("in.csv -o out.html --by text", "holds the texts"),
        ("in.csv -o nowhere/out.html", "cannot write"),
        ("isear -o out.html --by month", "no columns to group by"),
    ],
)
def test_a_wrong_call_loses_nothing(command, shop, line, message):
    files = [Path("in.csv"), Path("in.html"), Path("out.html")]
    for file in files:
        file.write_text("text\nIt broke.\n")
    assert message in command(f"report {line} --rules", shop(), status=2).stderr
    assert {file: file.read_text() for file in Path().iterdir()} == dict.fromkeys(
        files, "text\nIt broke.\n"
    )


@pytest.mark.parametrize(
    ("values", "names"),
    [
        (["Café", "cafe\u0301.", "ＣＡＦÉ"], ["Café"]),
        (["March", "jan", "February"], ["jan", "February", "March"]),
        (["week 10", "week 2", "", "-3", "1.5"], ["-3", "1.5", "week 2", "week 10", "(blank)"]),
        (["2024-01-02T10:00:00", "2024-01-02 11:00", "2024-01-01"], ["2024-01-01", "2024-01-02"]),
        (
            [f"2024-0{m}-{d}" for m in (2, 1, 3) for d in range(10, 28)],
            ["2024-01", "2024-02", "2024-03"],
        ),
    ],
)
def test_groups_are_in_their_natural_order(values, names):
    groups = Groups()
    for value in values:
        groups.add(value, "joy")
    assert [group.name for group in groups.gathered()] == names
    assert sum(group.labels.total() for group in groups.gathered()) == len(values)


def test_the_rarest_values_are_gathered_without_their_names():
    groups = Groups()
    for value in [*map(str, range(100)), "99"]:
        groups.add(value, "joy")
    *kept, rest = groups.gathered()
    assert len(kept) == MAX_GROUPS - 1
    assert (kept[-1].name, rest.name, rest.labels.total()) == ("99", "(61 other values)", 61)
