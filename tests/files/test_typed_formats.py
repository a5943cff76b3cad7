"""JSON Lines, Parquet and CoNLL-U, and the ways between the formats."""

import json
from datetime import date
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from occlib.files.reader import open_table

JOY, ANGER = "I passed my exam.", "He lied to me."
WRITTEN = ["csv", "tsv", "xlsx", "jsonl", "parquet"]


def objects(name):
    return [json.loads(line) for line in Path(name).read_text("utf-8").split("\n")[:-1]]


@pytest.mark.parametrize("second", WRITTEN)
@pytest.mark.parametrize("first", WRITTEN)
def test_cells_survive_any_two_formats(label, first, second):
    note = ' a "b",\tc\r\nd\re \x1b[1m _x000A_ <r>&😀 '
    Path("in.jsonl").write_text(json.dumps({"id": "007", "text": JOY, "na": "NA", "note": note}))
    label("in.jsonl", "-o", f"a.{first}")
    label(f"a.{first}", "-o", f"b.{second}")
    with open_table(f"b.{second}") as table:
        [row] = table
        assert list(row.cells[:4]) == ["007", JOY, "NA", note]
        assert row.cell(table.column("occ_label")) == row.cell(table.column("occ_label_2")) == "joy"


def test_a_line_of_json_is_copied_to_the_letter(label):
    lines = [f'{{"n":1.10, "text":"{JOY}","big":1e999,"a":{{"b":[1,null]}},"n":2}}', "{ }"]
    Path("in.jsonl").write_text("\n\n".join(lines))
    first, second = label("in.jsonl").stdout.splitlines()
    assert first.startswith(lines[0][:-1] + ', "occ_emotion"')
    assert json.loads(second)["occ_status"] == "empty"


def test_json_keys_that_come_late_and_nested_values_reach_a_csv(label, grid):
    late = '{"Text": "He lied to me.", "tags": ["é", true], "n": 0.12345678901234567890123}'
    Path("in.jsonl").write_text(f'{{"text": "{JOY}"}}\n' * 600 + late)
    rows = grid(label("in.jsonl", "--format", "csv").stdout_bytes)
    assert rows[0][:4] == ["text", "Text", "tags", "n"]
    assert rows[-1][:4] == ["", ANGER, '["é", true]', "0.12345678901234567890123"]
    assert rows[-1][5] == "anger"


def test_a_json_array_is_read(label):
    Path("in.json").write_text(json.dumps([{"text": JOY}, {"text": None}], indent=2))
    label("in.json", "-o", "out.jsonl")
    assert [row["occ_status"] for row in objects("out.jsonl")] == ["ok", "empty"]


@pytest.mark.parametrize("kind", WRITTEN)
def test_half_a_surrogate_pair_can_be_written(label, kind):
    Path("in.jsonl").write_text('{"text": "I passed my exam. \\ud83d"}')
    label("in.jsonl", "-o", f"out.{kind}")
    with open_table(f"out.{kind}") as table:
        assert [row.text for row in table] in ([JOY + " \ud83d"], [JOY + " \\ud83d"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "a" "b"}', "line 2, column 14: not valid JSON"),
        ('"a"', "row 2: expected an object"),
        ('{"a":' + "[" * 101 + "]" * 101 + "}", "over 100 levels"),
        ('{"a":' + "[" * 100_000, "over 100 levels"),
        ('{"a":' + "1" * 5000 + "}", "number is too long"),
    ],
    ids=["comma", "string", "deep", "very deep", "long number"],
)
def test_bad_json_is_refused_before_any_row(label, line, message):
    Path("in.jsonl").write_text(f'{{"text": "a"}}\n{line}\n')
    result = label("in.jsonl", status=2)
    assert message in result.stderr
    assert not result.stdout


def test_lists_and_objects_are_not_taken_for_texts(label):
    Path("columns.json").write_text(json.dumps({"text": {"0": JOY, "1": ANGER}}))
    Path("wrapped.json").write_text(json.dumps({"data": [{"text": JOY}]}))
    pq.write_table(pa.table({"text": [JOY.split(), None]}), "tokens.parquet")
    for name in "columns.json", "wrapped.json", "tokens.parquet":
        assert "holds lists or objects, not texts" in label(name, status=2).stderr


def test_repeated_and_blank_names_are_made_distinct_where_they_must_be(label):
    Path("in.csv").write_text(f"a,text,a,,a_2\n1,{JOY},2,3,4\n")
    label("in.csv", "-o", "out.jsonl")
    expected = {"a": "1", "text": JOY, "a_3": "2", "column_4": "3", "a_2": "4"}
    assert objects("out.jsonl")[0].items() >= expected.items()


@pytest.fixture
def typed():
    table = pa.table(
        {
            "text": pa.array([JOY, None]).dictionary_encode(),
            "small": pa.array([-1, None], pa.int8()),
            "ratio": pa.array([0.1, 2.5], pa.float32()),
            "price": pa.array([Decimal("1.10"), None], pa.decimal128(5, 2)),
            "at": pa.array([1_700_000_000_123_456_789, None], pa.timestamp("ns", "UTC")),
            "day": [date(2024, 1, 31), None],
            "tags": [[{"k": 1}], []],
            "raw": [b"\xff\x00", None],
            "view": pa.array(["a", None], pa.string_view()),
        },
        metadata={"origin": "survey"},
    )
    pq.write_table(table, "in.parquet", row_group_size=1)
    return pq.read_table("in.parquet")


def test_parquet_keeps_its_types(label, typed):
    label("in.parquet", "-o", "out.parquet")
    out = pq.read_table("out.parquet")
    assert out.select(typed.column_names).schema.equals(typed.schema)
    assert out.select(typed.column_names).to_pylist() == typed.to_pylist()
    assert out.schema.metadata[b"origin"] == b"survey"
    assert out["occ_status"].to_pylist() == ["ok", "empty"]
    assert out["occ_intensity"].type == pa.float64()


def test_parquet_values_are_exact_as_text(label, grid, typed):
    assert grid(label("in.parquet").stdout_bytes)[1][1:7] == [
        "-1",
        "0.1",
        "1.10",
        "2023-11-14 22:13:20.123456789Z",
        "2024-01-31",
        '[{"k": 1}]',
    ]


def test_a_mixed_column_becomes_text_in_parquet(label):
    rows = [
        {"text": JOY, "whole": 2**60, "real": 1, "mixed": 1, "long": 2**60, "huge": 2**70},
        {"text": JOY, "whole": None, "real": 0.5, "mixed": "a", "long": 0.5, "huge": 1},
    ]
    Path("in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    label("in.jsonl", "-o", "out.parquet")
    assert pq.read_table("out.parquet").select(range(1, 6)).to_pydict() == {
        "whole": [2**60, None],
        "real": [1, 0.5],
        "mixed": ["1", "a"],
        "long": [str(2**60), "0.5"],
        "huge": [str(2**70), "1"],
    }


@pytest.mark.parametrize("kind", ["parquet", "xlsx"])
def test_a_damaged_file_is_named(label, kind):
    Path("in.csv").write_text(f"text\n{JOY}\n")
    label("in.csv", "-o", f"whole.{kind}")
    Path(f"cut.{kind}").write_bytes(Path(f"whole.{kind}").read_bytes()[:-40])
    assert f"cannot read cut.{kind}" in label(f"cut.{kind}", status=2).stderr


@pytest.mark.parametrize("name", ["in.conllu", "in.txt"])
def test_conllu_is_labelled_by_its_own_trees(label, grid, name):
    words = ["My my PRP$ 2 nmod:poss", "grandmother grandmother NN 3 nsubj", "died die VBD 0 root"]
    lines = [
        f"{number}\t{form}\t{lemma}\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
        for number, (form, lemma, tag, head, relation) in enumerate(map(str.split, words), 1)
    ]
    Path(name).write_text("# text = My grandmother died\n" + "".join(lines))
    with open_table(name) as table:
        assert [row.input.heads for row in table] == [[1, 2, -1]]
    [_, row] = grid(label(name).stdout_bytes)
    assert (row[0], row[2]) == ("My grandmother died", "sadness")
