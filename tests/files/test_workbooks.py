import json
import re
import sys
from datetime import date, datetime
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet.table import Table

JOY, ANGER, SADNESS = "I passed my exam.", "He lied to me.", "My grandmother died."
SHEET = "xl/worksheets/sheet%d.xml"


def save(name="in.xlsx", **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)
    return book


def parts(name):
    with ZipFile(name) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


def edit(part, change):
    """Make the workbook's XML as a program other than openpyxl would write it."""
    found = parts("in.xlsx")
    changed = change(found[part].decode()).encode()
    assert changed != found[part]
    with ZipFile("in.xlsx", "w") as archive:
        for name, data in (found | {part: changed}).items():
            archive.writestr(name, data)


@pytest.fixture
def _messy():
    book = save(
        Notes=[["Notes"], ["Exported on Monday by the survey tool."]],
        Answers=[
            ["Staff survey"],
            [],
            [None, "Id", "Comment ", "Day", "Twice"],
            [None, 7, JOY, date(2024, 1, 31), "=B4*2"],
            [],
            [None, 8, None, datetime(2024, 2, 1, 9, 30), "=B6*2"],
            [None, 9, ANGER],
        ],
    )
    sheet = book["Answers"]
    sheet.merge_cells("A1:E1")
    sheet["B4"].number_format = "000"
    for cell in "E3", "G4", "Z4":
        sheet[cell].font = Font(bold=True)
    sheet.add_table(Table(displayName="Answers", ref="B3:E7"))
    chart = BarChart()
    chart.add_data(Reference(sheet, 2, 4, 2, 7))
    sheet.add_chart(chart)
    book.save("in.xlsx")
    edit(SHEET % 2, lambda xml: re.sub(r"(B4\*2</f>)<v ?(/>|></v>)", r"\1<v>14</v>", xml))


@pytest.mark.usefixtures("_messy")
def test_a_messy_workbook_becomes_a_clean_table(label, grid):
    result = label("in.xlsx")
    assert [row[:4] + row[7:8] for row in grid(result.stdout_bytes)] == [
        ["Id", "Comment ", "Day", "Twice", "occ_status"],
        ["007", JOY, "2024-01-31", "14", "ok"],
        ["8", "", "2024-02-01T09:30:00", "'=B6*2", "empty"],
        ["9", ANGER, "", "", "ok"],
    ]
    assert "read the sheet `Answers`" in result.stderr


@pytest.mark.usefixtures("_messy")
def test_a_workbook_labelled_in_place_keeps_everything(label):
    before = parts("in.xlsx")
    label("in.xlsx", "-o", "in.xlsx")
    after = parts("in.xlsx")
    assert {name for name in before if before[name] != after[name]} == {
        SHEET % 2,
        "xl/tables/table1.xml",
    }
    sheet = load_workbook("in.xlsx")["Answers"]
    assert [cell.value for cell in sheet["G"]][2:] == ["occ_label", "joy", None, "neutral", "anger"]
    assert (sheet["A1"].value, sheet["E4"].value) == ("Staff survey", "=B4*2")
    assert (sheet["B4"].value, sheet["B4"].number_format) == (7, "000")
    assert sheet["G3"].font.bold
    assert sheet["Z4"].font.bold
    assert load_workbook("in.xlsx", data_only=True)["Answers"]["E4"].value == 14
    table = sheet.tables["Answers"]
    assert table.ref == table.autoFilter.ref == "B3:L7"
    assert table.column_names == [cell.value for cell in sheet[3][1:12]]


@pytest.mark.usefixtures("_messy")
def test_a_workbook_is_not_replaced_by_its_sentences(label):
    before = Path("in.xlsx").read_bytes()
    assert (
        "would be lost" in label("in.xlsx", "--per", "sentence", "-o", "in.xlsx", status=2).stderr
    )
    assert Path("in.xlsx").read_bytes() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: re.sub(r'<dimension ref="[^"]*"', '<dimension ref="A1"', xml),
        lambda xml: re.sub(r' r="[A-Z]\d+"| r="[12]"', "", xml),
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: xml.replace('<row r="4"', '<row r="3" spans="1:1"/><row r="4"'),
    ],
    ids=["wrong size", "no references", "prefixes", "an element for a blank row"],
)
def test_sheets_of_other_programs(label, change):
    save(Data=[["text"], [JOY], [], [ANGER]])
    edit(SHEET % 1, change)
    label("in.xlsx", "-o", "out.xlsx")
    rows = load_workbook("out.xlsx", read_only=True).active.values
    assert [(row[0], row[4]) for row in rows] == [
        ("text", "occ_status"),
        (JOY, "ok"),
        (None, "empty"),
        (ANGER, "ok"),
    ]


def save_merged(rows, *ranges):
    book = save(Data=rows)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save("in.xlsx")


def test_our_columns_stand_clear_of_merged_cells(label):
    save_merged([["Survey"], ["id", "text"], [1, JOY]], "A1:Z1", "B3:D3")
    label("in.xlsx", "-o", "out.xlsx")
    sheet = load_workbook("out.xlsx").active
    assert [cell.value for cell in sheet["E"]] == [None, "occ_emotion", "joy"]


@pytest.mark.parametrize(
    ("header", "ranges"),
    [
        ([["id", "text", "Marks"], [None, None, "a", "b"]], ["A1:A2", "B1:B2", "C1:D1"]),
        ([["id", "Answers"], [None, "text", "a", "b"]], ["A1:A2", "B1:D1"]),
    ],
)
def test_a_header_of_two_tiers_is_one_header(label, grid, header, ranges):
    save_merged([*header, [1, JOY, 4, 5]], *ranges)
    rows = grid(label("in.xlsx").stdout_bytes)
    assert [row[:4] for row in rows] == [["id", "text", "a", "b"], ["1", JOY, "4", "5"]]
    label("in.xlsx", "-o", "out.xlsx")
    sheet = load_workbook("out.xlsx").active
    assert [cell.value for cell in sheet["F"]] == [None, "occ_label", "joy"]


@pytest.mark.parametrize("ranges", [["C1:C3"], ["C1:C3", "A1:B1"]])
def test_a_note_merged_down_the_side_takes_no_rows(label, grid, ranges):
    save_merged([["text", None, "Wave 2"], [JOY], [ANGER]], *ranges)
    assert [row[0] for row in grid(label("in.xlsx").stdout_bytes)] == ["text", JOY, ANGER]


@pytest.mark.parametrize(("last", "hidden"), [("XFD", [(9, 16_384)]), ("C", [])])
def test_our_columns_are_not_hidden(label, last, hidden):
    book = save(Data=[["text"], [JOY]])
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.active.column_dimensions["B"].max = column_index_from_string(last)
    book.save("in.xlsx")
    label("in.xlsx", "-o", "out.xlsx")
    columns = load_workbook("out.xlsx").active.column_dimensions.values()
    assert [(each.min, each.max) for each in columns if each.hidden] == hidden


def test_a_doubtful_sheet_must_be_named(label, grid):
    save(Spring=[["text"], [JOY]], Autumn=[["text"], [SADNESS]])
    assert "`Spring`, `Autumn`" in label("in.xlsx", status=2).stderr
    assert "no sheet `Winter`" in label("in.xlsx", "--sheet", "Winter", status=2).stderr
    for sheet in " autumn", "2":
        assert grid(label("in.xlsx", "--sheet", sheet).stdout_bytes)[1][2] == "sadness"


def test_text_is_never_written_as_a_formula_and_numbers_are_not_rounded(label):
    row = {"text": "=1+1", "=name": "#N/A", "id": 12345678901234567890, "x": 0.1 + 0.2, "n": 7}
    Path("in.jsonl").write_text(json.dumps(row))
    label("in.jsonl", "-o", "out.xlsx")
    header, cells = load_workbook("out.xlsx").active.rows
    assert {cell.data_type for cell in header} == {"s"}
    assert [(cell.value, cell.data_type) for cell in cells[:5]] == [
        ("=1+1", "s"),
        ("#N/A", "s"),
        ("12345678901234567890", "s"),
        (0.1 + 0.2, "n"),
        (7, "n"),
    ]


def test_a_cell_too_long_for_a_workbook_is_not_cut(label):
    Path("in.csv").write_text(f"text,note\n{JOY},{'a' * 40_000}\n")
    assert "row 2 has a cell of 40,000" in label("in.csv", "-o", "out.xlsx", status=2).stderr
    assert [path.name for path in Path().iterdir()] == ["in.csv"]


def test_a_missing_extra_gives_the_install_command(label, monkeypatch):
    save(Data=[["text"], [JOY]])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert 'pip install ".[xlsx]"' in label("in.xlsx", status=2).stderr
