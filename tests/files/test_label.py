"""The `occlib label` command."""

import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from occlib.analyzer import MAX_CHARACTERS
from occlib.files import labelling
from occlib.files.columns import RESULT_COLUMNS
from occlib.files.reader import open_table
from occlib.files.table import Output
from occlib.files.writer import write_file
from occlib.plugins.model_file import save_model
from occlib.plugins.registry import find_baseline

JOY, ANGER, SADNESS = "I passed my exam.", "He lied to me.", "My grandmother died."
NEUTRAL = "The train leaves at nine."
OURS = [
    f"occ_{name}"
    for name in ["emotion", "label", "intensity", "status", "rule", "evidence", "pack"]
]
DIARY = Path(__file__).parents[1] / "packs" / "diary"
COMMAND = [sys.executable, "-m", "occlib", "label", "--rules", DIARY]

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, modes or a pseudo-terminal")


def test_every_row_comes_out_with_its_label(label, grid):
    Path("in.csv").write_text(f"id,text\n007,{JOY}\n008,\nNA,{ANGER}\nnull,{NEUTRAL}\n")
    result = label("in.csv", "-o", "out.csv")
    header, *rows = grid(Path("out.csv").read_bytes())
    assert header == ["id", "text", *OURS]
    assert [(row[0], row[3]) for row in rows] == [
        ("007", "joy"),
        ("008", "neutral"),
        ("NA", "anger"),
        ("null", "neutral"),
    ]
    assert rows[1][5] == "empty"
    assert rows[0][7] == "passed"
    assert not result.stdout
    assert "Labelled 4 rows in out.csv\n  labels    neutral 2, joy 1, anger 1" in result.stderr


@pytest.mark.parametrize(
    "piped",
    [
        f"{JOY}\n{ANGER}\n",
        f"text\n{JOY}\n{ANGER}\n",
        f"id;story\n1;{JOY}\n2;{ANGER}\n".encode("utf-16"),
        f'{{"text": "{JOY}"}}\n{{"text": "{ANGER}"}}\n',
    ],
)
def test_standard_input_is_recognised(label, piped):
    lines = label("-", "--format", "json", input=piped).stdout.splitlines()
    assert [json.loads(line)["occ_label"] for line in lines] == ["joy", "anger"]


def test_our_columns_never_replace_the_users(label, grid):
    Path("in.csv").write_text(f"text,OCC_Label ,occ_rule_2\n{JOY},mine,too\n")
    header, row = grid(label("in.csv").stdout_bytes)
    assert header[3:] == [name + "_3" for name in OURS]
    assert row[1:3] == ["mine", "too"]


def test_a_file_labelled_in_place_keeps_its_title_and_separator(label):
    Path("in.csv").write_bytes(f"Café survey\r\n\r\nn;text\r\n1,5;{JOY}\r\n".encode("cp1252"))
    label("in.csv", "-o", "in.csv")
    title, blank, header, row = Path("in.csv").read_text("utf-8").splitlines()
    assert (title, blank) == ("\ufeffCafé survey", "")
    assert header.startswith("n;text;occ_emotion;")
    assert row.startswith(f"1,5;{JOY};")


def test_only_converted_or_added_text_is_escaped(label, grid):
    cells = ["=1+1", " @SUM(A1)", "-2+3", "+x", "-5", "a=b"]
    escaped = ["'=1+1", "' @SUM(A1)", "'-2+3", "'+x", "-5", "a=b"]
    Path("in.csv").write_text("\n".join(["text", *cells]))
    Path("in.txt").write_text("\n".join(cells))
    kept = grid(label("in.csv", "--per", "sentence").stdout_bytes)[1:]
    assert [row[0] for row in kept] == cells
    assert kept[0][8] == "'=1+1"
    assert [row[0] for row in grid(label("in.txt").stdout_bytes)[1:]] == escaped


def test_sentences_come_with_offsets(label):
    text = f"{JOY}  {SADNESS}"
    Path("in.csv").write_text(f"id,text\n1,{text}\n2,\n")
    lines = label("in.csv", "--per", "sentence", "--format", "jsonl").stdout.splitlines()
    rows = [json.loads(line) for line in lines]
    assert [(row["id"], row["occ_label"]) for row in rows] == [
        ("1", "joy"),
        ("1", "sadness"),
        ("2", "neutral"),
    ]
    assert [row["text"][row["occ_start"] : row["occ_end"]] for row in rows] == [JOY, SADNESS, ""]
    assert [row["occ_sentence"] for row in rows] == [JOY, SADNESS, ""]


@pytest.mark.parametrize("kind", ["csv", "jsonl", "parquet", "xlsx"])
def test_a_long_text_is_not_repeated_beside_each_sentence(label, kind):
    text = " ".join([JOY] * 200)
    Path("long.csv").write_text(f"id,text\n1,{text}\n")
    label("long.csv", "-o", f"in.{kind}")
    label(f"in.{kind}", "--per", "sentence", "-o", f"out.{kind}")
    with open_table(f"out.{kind}") as table:
        assert [(row.cell(0), row.text) for row in table] == [("1", text)] + [("1", "")] * 199


def test_the_trace_is_carried_by_json_lines(label):
    row = json.loads(label("-", "--trace", input=JOY).stdout)
    assert (row["occ_trace"]["format"], row["occ_trace"]["label"]) == (1, "joy")
    assert "needs JSON Lines" in label("-", "--trace", "-o", "out.csv", status=2).stderr


def test_long_and_odd_texts_are_read_whole_and_an_endless_one_is_passed_over(label):
    texts = [
        f"{NEUTRAL} " * 4000 + SADNESS,
        "😀" * 5000,
        "and so on " * 1700 + "my grandmother died",
        "a" * (MAX_CHARACTERS + 1),
        JOY,
    ]
    Path("in.txt").write_text("\n".join(texts), "utf-8")
    label("in.txt", "-o", "out.parquet")
    out = pq.read_table("out.parquet").to_pydict()
    assert out["text"] == texts
    assert [out["occ_label"][place] for place in (0, 2, 4)] == ["sadness", "sadness", "joy"]
    assert [status == "too-long" for status in out["occ_status"]] == [0, 0, 0, 1, 0]


def test_jobs_give_the_same_bytes(label, monkeypatch):
    monkeypatch.setattr(labelling, "_CHUNK_ROWS", 7)
    texts = [JOY, ANGER, "", SADNESS, NEUTRAL] * 30
    Path("in.csv").write_text("id,text\n" + "".join(f"{n},{t}\n" for n, t in enumerate(texts)))
    assert label("in.csv", "--jobs", "2").stdout_bytes == label("in.csv").stdout_bytes


def test_a_saved_model_labels_in_place_of_the_pack(label, grid):
    learner = find_baseline("naive-bayes")(["praise", "complaint"])
    learner.train(["good food", "bad food"] * 3, ["praise", "complaint"] * 3)
    save_model("naive-bayes", learner, Path("model.json"))
    Path("in.csv").write_text("id,text\n1,bad\n2,\n3,good\n")
    rows = grid(label("in.csv", "--system", "model.json").stdout_bytes)[1:]
    assert [(row[3], row[5]) for row in rows] == [
        ("complaint", "ok"),
        ("neutral", "empty"),
        ("praise", "ok"),
    ]
    assert rows[0][8].startswith("naive-bayes@")
    assert "need a pack" in label("in.csv", "--system", "model.json", "--trace", status=2).stderr


def test_memory_does_not_grow_with_the_rows():
    def peak(count):
        Path("in.csv").write_text("id,text\n" + f"1,{JOY}\n" * count)
        cells = [[["joy"] * len(RESULT_COLUMNS)]]
        tracemalloc.start()
        with open_table("in.csv") as table:
            rows = labelling.label_rows(table, lambda texts: cells * len(texts), labelling.Tally())
            write_file(Output(table, RESULT_COLUMNS, rows), Path("out.csv"))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(20_000) < 1.2 * peak(4_000)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.csv"], "cannot read missing.csv: No such file"),
        (["."], "cannot read ."),
        (["in.csv", "-o", "out.xls"], "must end in .csv"),
        (["in.csv", "-o", "no/out.csv"], "cannot write no/out.csv"),
        (["in.csv", "-o", "out.csv", "--format", "tsv"], "does not agree"),
        (["in.csv", "--system", "svm"], "must be trained first"),
        (["in.csv", "--text-column", "\x1b[2J"], "no column `\\x1b[2J`"),
    ],
)
def test_a_wrong_call_is_explained(label, arguments, message):
    Path("in.csv").write_text(f"text\n{JOY}\n")
    assert message in label(*arguments, status=2).stderr


@posix
def test_an_output_keeps_its_mode_and_its_link(label):
    Path("private.csv").write_text(f"text\n{JOY}\n")
    Path("private.csv").chmod(0o600)
    Path("link.csv").symlink_to("private.csv")
    label("link.csv", "-o", "link.csv")
    assert "occ_label" in Path("private.csv").read_text()
    assert Path("private.csv").stat().st_mode & 0o777 == 0o600


@posix
@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, "2"), (signal.SIGTERM, "1")])
def test_an_interrupted_run_leaves_the_file_as_it_was(stop, jobs):
    content = "text\n" + f"{JOY}\n" * 200_000
    Path("in.csv").write_text(content)
    with subprocess.Popen(
        [*COMMAND, "in.csv", "-o", "in.csv", "--jobs", jobs],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(p.stat().st_size for p in Path().glob(".*.part")):
            time.sleep(0.05)
        process.send_signal(stop)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 128 + stop
    assert [path.name for path in Path().iterdir()] == ["in.csv"]
    assert Path("in.csv").read_text() == content


@posix
def test_an_endless_pipe_ends_quietly_when_its_reader_does():
    script = f'yes "{JOY}" | "$@" - | head -2'
    done = subprocess.run(["sh", "-c", script, "sh", *COMMAND], capture_output=True, check=True)
    assert done.stdout.splitlines()[1].startswith(JOY.encode())
    assert b"Error" not in done.stderr


def on_a_terminal(*arguments):
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*COMMAND, *arguments], stdout=terminal, stderr=terminal, env=environment
    ):
        os.close(terminal)
        shown = b""
        try:
            while data := os.read(screen, 4096):
                shown += data
        except OSError:  # How Linux reports that the other end has closed.
            pass
    os.close(screen)
    return shown.decode()


@posix
def test_a_terminal_gets_progress_and_no_control_characters():
    Path("in.csv").write_text("text\nI won\x1b]0;title\x07\x9b2J\n", "utf-8")
    printed = on_a_terminal("in.csv")
    assert "I won\\x1b]0;title\\x07\\x9b2J" in printed
    assert "\x1b" not in printed
    assert "1/1" in on_a_terminal("in.csv", "-o", "out.csv")
