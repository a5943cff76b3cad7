"""CSV and plain text as people save them."""

import csv
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from occlib import InputError
from occlib.files import dialect
from occlib.files.reader import open_table

CLEAN = 'id,text,note\n007,I passed my exam.,NA\n008,"He lied, at the café; it’s true.",null\n'
CELLS = [["007", "I passed my exam.", "NA"], ["008", "He lied, at the café; it’s true.", "null"]]


def read(content, name="in.csv", **hints):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    with open_table(name, **hints) as table:
        rows = list(table)
        assert table.size == len(rows)
        return list(table.columns), [list(row.cells) for row in rows], [row.text for row in rows]


def joined(separator, quote='"'):
    rows = [["id", "text", "note"], *CELLS]
    return "".join(separator.join(quote + cell + quote for cell in row) + "\n" for row in rows)


SAVED = {
    "semicolons": joined(";"),
    "tabs": joined("\t", ""),
    "pipes": joined("|", ""),
    "space after the comma": joined(", "),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": joined("\t", "").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "blank lines": "\n" + CLEAN.replace("\n", "\n \n"),
    "rows of separators": CLEAN.replace("\n", "\n,,\n"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "title": "Survey of 2024\n\n" + CLEAN,
    "title that is a column's name": "Comments\n" + CLEAN,
    "title with commas": "Survey, wave 2, final\n" + joined(";"),
    "padded title": "Survey,,\n,,\n" + CLEAN,
    "details of the export": "Exported,2024-01-31\nDescription,All of the answers\n\n" + CLEAN,
    "groups above the header": "Who,What,\n" + CLEAN,
    "sep line": "sep=;\n" + joined(";"),
    "sep line for an odd separator": "sep=^\n" + joined("^", ""),
}


@pytest.mark.parametrize("name", ["in.csv", "in.txt", "in"])
@pytest.mark.parametrize("saved", SAVED)
def test_a_messy_file_reads_as_the_clean_one(saved, name):
    assert read(SAVED[saved], name)[:2] == (["id", "text", "note"], CELLS)


TEXTS = {
    "padded name": ("id,Text \n1,I won\n", ["I won"]),
    "text before the usual names": ("comment,text\nIt is a long one,I won\n", ["I won"]),
    "usual name": ("id,Comment\n1,great\n2,\n", ["great", ""]),
    "only prose": ("who,Q7\nMary Ann Smith,I passed my exam\n", ["I passed my exam"]),
    "question for a name": ("id,Tell us what happened.\n1,I won a cup\n", ["I won a cup"]),
    "name with a comma": ('id;"What, if anything?"\n1;I won a cup\n', ["I won a cup"]),
    "index of pandas": (",story\n0,I won a cup\n1,I lost a cup\n", ["I won a cup", "I lost a cup"]),
    "title over odd names": ("Wave 2\nn;story\n1;I won, at last\n", ["I won, at last"]),
    "a cell that says text": ("n,via,story\n1,text,I won a cup\n", ["I won a cup"]),
    "a row that could be a header": (
        "via,story\nmail,I won a cup at the fair\ntext,Thanks\nmail,I lost the cup\n",
        ["I won a cup at the fair", "Thanks", "I lost the cup"],
    ),
    "years for names": ("2023,2024,text\n1,2,I won\n", ["I won"]),
    "no header": ("1,I won a cup\n2,I lost a cup\n", ["I won a cup", "I lost a cup"]),
    "no header, with labels": (
        "I won a cup.,joy\nI lost it.,sad\n",
        ["I won a cup.", "I lost it."],
    ),
    "one column": ("text\nWell, I won\nNo, I lost\n", ["Well, I won", "No, I lost"]),
    "one column, tight commas": ("text\nwell,I won\nno,I lost\n", ["well,I won", "no,I lost"]),
    "one column, semicolons": ("text\nI won; he lost\nA; b\n", ["I won; he lost", "A; b"]),
    "one column, quoted": ('text\n"a, b"\n"c\nd"\ne, f\n', ["a, b", "c\nd", "e, f"]),
    "one column, speech": ('text\n"No", he said\n"Go" on\n', ['"No", he said', '"Go" on']),
    "one column, blanks": ('text\na\n\nb\n""\n\n\n', ["a", "", "b", ""]),
    "one column, title": ("Wave 2\n\ntext\nWell, I won\n", ["Well, I won"]),
    "one column, coded name": ("Q1\nWell, I won a cup\n", ["Well, I won a cup"]),
    "one column, longer name": ("Customer feedback\nI won\n", ["I won"]),
    "one column, no header": ("Well, I won.\nNo, I lost.\n", ["Well, I won.", "No, I lost."]),
    "one column, short first": ("Great!\nI lost, sadly\n", ["Great!", "I lost, sadly"]),
    "one column, odd name": ("story\nI won a cup, at last\n", ["I won a cup, at last"]),
    "one column, question": ("What happened?\nI won\n", ["I won"]),
    "one column, own question": ("Why did I lose?\nI won\n", ["Why did I lose?", "I won"]),
    "one column, sep line": ("sep=,\ntext\nWell, I won\n", ["Well, I won"]),
    "title as wide as the table": ("Made on 3 May, by Ann\nid,text\n1,I won\n", ["I won"]),
    "details over odd names": ("Made,2024-01-01\n\nn,story\n1,I won a cup\n", ["I won a cup"]),
    "odd row after a blank one": ("n,text\n1,a\n\nn/a,b\n3,c\n", ["a", "b", "c"]),
    "no header, no numbers": ("Al,I won a cup\nBo,I lost it\n", ["I won a cup", "I lost it"]),
    "one column, no comment": ("No comment\nI lost\n", ["No comment", "I lost"]),
    "one column, thousands": (
        "I won 1,000 euros\nI lost 2,500\n",
        ["I won 1,000 euros", "I lost 2,500"],
    ),
    "one column, a text says text": ("I won.\ntext\nI lost.\n", ["I won.", "text", "I lost."]),
    "blank names": (",text,,,\na,I won,b,c,d\ne,I lost,f,g,h\n", ["I won", "I lost"]),
    "unquoted comma": ("id,text,n\n1,I won, at last,5\n2,No,6\n", ["I won, at last", "No"]),
    "unclosed quote": ('id,text\n1,"I won\n2,I lost\n3,"a, b"\n', ['"I won', "I lost", "a, b"]),
    "quotes in raw tsv": ('id\ttext\n1\t"No" he said\n2\t5" wide\n', ['"No" he said', '5" wide']),
    "quotes that pair up across raw tsv": (
        'id\ttext\n1\t"I won\n2\tI lost\n3\tby 5"\n4\t"a\nb"\n',
        ['"I won', "I lost", 'by 5"', "a\nb"],
    ),
    "beside a closed question": (
        "Q1,Q2\nNeither good nor bad,I won a cup\nNeither good nor bad,I lost a cup\n",
        ["I won a cup", "I lost a cup"],
    ),
    "mostly no answer": (
        "id,Q2\n" + "1,no\n" * 9 + "2,I won a cup at the fair\n",
        ["no"] * 9 + ["I won a cup at the fair"],
    ),
    "spaces and a question": (
        "id, What happened?\n1, I won a cup\n2, I lost a cup\n",
        ["I won a cup", "I lost a cup"],
    ),
    "one column, title and question": ("Wave 2\n\nHow was your day?\nI won\n", ["I won"]),
    "one column, a text asks": ("I won.\n\nDid you?\nNo\n", ["I won.", "", "Did you?", "No"]),
    "short row": ("id,n,text\n1\n2,3,I won\n", ["", "I won"]),
    "only a header": ("id,text\n", []),
    "emoji": ("text\n" + "😀" * 5000 + "\n", ["😀" * 5000]),
    "short utf-8": ("text\n€5\n", ["€5"]),
    "nul": ("id,text\n1,I passed\0\n", ["I passed\0"]),
    "line separators of unicode": ("text\na\u2028b\x0cc\x85d\n", ["a\u2028b\x0cc\x85d"]),
    "huge cell": ('id,text\n1,"' + "word\n" * 60_000 + '"\n', ["word\n" * 60_000]),
}


@pytest.mark.parametrize("case", TEXTS)
def test_the_texts_are_found(case):
    content, texts = TEXTS[case]
    assert read(content)[2] == texts


@pytest.mark.parametrize(
    "lines",
    [
        ["Well, I won.", "No, I lost."],
        ["Thanks, feedback, and all", "I lost"],
        ["I\xa0won.", "He\xa0lied,\xa0sadly."],
        ['"No', 'he said"', "", "{so} it goes"],
        ["text", "I won"],
        ["Thanks,John", "I won a cup, at last"],
        ["I won;he lost", "fine;ok"],
        ["I won", "bad,slow", "rude,late"],
        ["Well,I won a cup"],
        ["Sadly, no", "Well, yes", "Oh, no"],
    ],
)
def test_a_text_file_is_a_text_a_line(lines):
    assert read("\n".join(lines) + "\n\n", "in.txt")[2] == lines


def test_no_cell_of_a_ragged_file_is_lost():
    columns, cells, _ = read("id,text,,id\n1,I won.,a,b,c\n2,I lost.\n")
    assert columns == ["id", "text", "", "id", ""]
    assert cells == [["1", "I won.", "a", "b", "c"], ["2", "I lost.", "", "", ""]]


def test_a_row_that_a_line_break_may_have_cut_is_reported():
    Path("in.csv").write_text("id,text,n\n1,I won\nat last,5\n")
    with open_table("in.csv") as table:
        assert table.notes == ["a short row is filled with blank cells (first on line 2)"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_the_first_accent_may_come_late(encoding):
    content = "text\n" + "I won a cup\n" * 20_000 + "café\n"
    assert read(content.encode(encoding))[2][-1] == "café"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_a_character_may_straddle_the_sample(encoding, shift):
    texts = ["a" * (shift + 1), *["😀" * 50 + "ok"] * 400]
    assert read("\n".join(["text", *texts]).encode(encoding))[2] == texts


def test_hints_overrule_what_would_be_found():
    assert read("text\nпривет\n".encode("koi8-r"), encoding="koi8-r")[2] == ["привет"]
    assert read("a,text\n1,2\n", text_column=" A")[2] == ["1"]
    assert read("text,text\na,b\n", text_column="2")[2] == ["b"]
    assert read("text\nI won\n", header_row=0)[2] == ["text", "I won"]
    assert read("Title\nStories\nI won\n", header_row=2)[2] == ["I won"]
    assert read("What happened?\nWell, I won\n", text_column="what happened?")[2] == ["Well, I won"]


def test_another_column_is_found_whatever_its_case_and_spaces():
    Path("in.csv").write_text("Gold Label ,text\njoy,I won\n")
    with open_table("in.csv") as table:
        assert [row.cell(table.column("gold_label")) for row in table] == ["joy"]


REFUSED = {
    "two candidates": ("why,how\nI won a cup,I ran very fast\n", {}, "columns are `why`, `how`"),
    "no candidate": ("a,b\n1,2\n", {}, "give --text-column"),
    "only a closed question": (
        "Q1,Q2\nNeither good nor bad,ok\nNeither good nor bad,slow\n",
        {},
        "give --text-column",
    ),
    "only an odd header": ("id,What happened?\n", {}, "columns are `id`, `What happened\\?`"),
    "damaged utf-8": ("text\nI didn’t win\ncut ".encode() + b"\xf0\x9f\n", {}, "0xF0 after"),
    "wrong name": ("a,text\n1,2\n", {"text_column": "txt"}, "no column `txt`.*`a`, `text`"),
    "repeated name": ("b,b\nx,y\n", {"text_column": "b"}, "give its number, 1 or 2"),
    "text cut by a comma": ("id,text\n1,ok\n2,I paid 1,000 euros\n", {}, "line 3: 3 cells"),
    "row names of R": ('"id","text"\n"1",7,"I won."\n', {}, "line 2: 3 cells"),
    "quote over commas": ('id,text\n1,"a,b\n2,c\n', {}, "line 2: a quote is not closed"),
    "space after a quote": ('id,text\n1,"a\nb" \n', {}, "line 2: a quote is not closed"),
    "empty": ("", {}, "is empty"),
    "blank": ("\n\n", {}, "is empty"),
    "old excel": (b"\xd0\xcf\x11\xe0\xa1\xb1", {}, "save it as .xlsx"),
    "unmarked utf-16": (CLEAN[:20].encode("utf-16-le"), {}, "--encoding utf-16-le"),
    "wrong encoding": (CLEAN.encode("cp1252"), {"encoding": "utf8"}, "0xE9 after .*caf"),
    "no such encoding": (CLEAN, {"encoding": "base64"}, "not an encoding"),
    "sheet of a csv": (CLEAN, {"sheet": "1"}, "not one"),
    "header past the end": (CLEAN, {"header_row": 9}, "no row 9"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_doubtful_file_is_refused_with_the_cause(case):
    content, hints, message = REFUSED[case]
    with pytest.raises(InputError, match=message):
        read(content, **hints)


def test_a_quote_is_followed_only_up_to_the_limit(monkeypatch):
    monkeypatch.setattr(dialect, "MAX_QUOTED_CELL", 50)
    with pytest.raises(InputError, match="opens on line 2 is not closed"):
        read('id,text\n1,"I won\n' + "2,I lost\n" * 20)


CELL = st.text(",;\t|\"' \r\n\\=é😀ab0", max_size=8)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(CELL, CELL), max_size=6), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_is_read_back(rows, separator):
    rows = [[str(number), *cells] for number, cells in enumerate(rows)]
    with Path("in.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([["id", "text", "note"], *rows])
    with open_table("in.csv") as table:
        assert [row.cells for row in table] == rows
