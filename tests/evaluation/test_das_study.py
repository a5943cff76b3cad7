"""`occlib paper das-bandyopadhyay`."""

import csv
import json
from pathlib import Path

import pytest

from occlib.evaluation.das.clusters import cluster
from occlib.evaluation.das.figures import draw
from occlib.evaluation.das.tagging import score_tags
from occlib.evaluation.isear import read_survey
from occlib.evaluation.metrics import ClassScore

PAPER = "paper das-bandyopadhyay"
ROWS = [
    {"EMOT": 2, "INTS": 4, "TEMPER": -1, "SIT": "A storm."},
    {"EMOT": 2, "INTS": 4, "TEMPER": -1, "SIT": "=SUM(A1) was on the wall."},
    {"EMOT": 1, "INTS": 2, "TEMPER": 1, "SIT": "A party."},
    {"EMOT": 7, "INTS": 0, "TEMPER": 0, "SIT": "[ No response.]"},
]


def filled(counts):
    return {emotion: count for emotion, count in counts.items() if count}


def test_the_twelve_clusters_count_by_emotion(command, write_isear):
    result = command(f"{PAPER} --counts --format json", write_isear(ROWS))
    clusters = json.loads(result.stdout)["clusters"]
    assert [own["figure"] for own in clusters.values()] == [*range(1, 10), None, None, None]
    assert {own["meanings"][0]: filled(own["counts"]) for own in clusters["INTS"]["cells"]} == {
        "not very": {},
        "moderately intense": {"joy": 1},
        "intense": {},
        "very intense": {"fear": 2},
    }
    assert filled(clusters["INTS ~ WHEN"]["unanswered"]) == {"guilt": 1}


def test_a_bar_is_as_high_as_its_count(write_isear):
    figure = draw(cluster(read_survey(write_isear(ROWS)).statements, ("INTS", "TEMPER")))
    bars = {
        (axes.get_title("left"), tick.get_text(), series.get_label()): bar.get_height()
        for axes in figure.axes
        for series in axes.containers
        for tick, bar in zip(axes.get_xticklabels(), series, strict=True)
    }
    assert filled(bars) == {
        ("felt temperature (TEMPER): cold", "very intense", "fear"): 2,
        ("felt temperature (TEMPER): warm", "moderately intense", "joy"): 1,
    }


def test_plots_and_statements_are_written(command, write_isear):
    options = "--counts --cluster temper --cluster 'INTS ~ ERGO' --figures out --export out"
    assert (
        "Statements by TEMPER (Figure 6)" in command(f"{PAPER} {options}", write_isear(ROWS)).stdout
    )
    names = {"figure-6-temper.png", "ints-ergo.png", "temper.csv", "ints-ergo.csv"}
    assert {file.name for file in Path("out").iterdir()} == names
    assert Path("out/ints-ergo.png").read_bytes().startswith(b"\x89PNG")
    rows = csv.DictReader(Path("out/temper.csv").read_text().splitlines())
    assert [(row["TEMPER"], row["TEMPER_meaning"], row["text"]) for row in rows] == [
        ("-1", "cold", "A storm."),
        ("-1", "cold", "'=SUM(A1) was on the wall."),
        ("0", "none", "[ No response.]"),
        ("1", "warm", "A party."),
    ]


def test_temper_is_refused_from_a_copy_without_signs(command, write_isear):
    path = write_isear([row | {"TEMPER": 1} for row in ROWS], delimiter="|")
    result = command(f"{PAPER} --counts", path)
    assert "TEMPER" not in result.stdout
    assert "ERGO ~ TROPHO" in result.stdout
    assert "cold (-1) reads as warm" in result.stderr
    assert "minus signs" in command(f"{PAPER} --cluster ergo,temper", path, status=2).stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--cluster intz", "did you mean `ints`?"),
        ("--cluster ints,ints", "two different ones"),
        ("", "at least 5 respondents"),
    ],
)
def test_a_wrong_call_gets_the_way_out(command, write_isear, options, message):
    assert message in command(f"{PAPER} {options}", write_isear(ROWS), status=2).stderr


def test_the_papers_measures_differ_from_the_usual_ones():
    golds = ["joy"] * 4 + ["fear"] * 2
    scores = score_tags(golds, [["joy"], ["joy", "fear"], ["fear"], [], ["fear"], []])
    assert (scores.by_paper["joy"].precision, scores.by_paper["joy"].recall) == (200 / 3, 75)
    assert scores.usual["fear"] == ClassScore(100 / 3, 50, pytest.approx(40), 2)
    assert scores.confusion["joy", "fear"] == 2


def test_tables_1_to_3(command, write_isear, needs):
    needs("wordnet-affect", "stopwords", "wordnet", "sentiwordnet", "verbnet")
    events = ["I was very happy", "I was afraid", "He cheated", "She died", "It stank", "I fled"]
    rows = [
        {"ID": writer, "EMOT": code, "INTS": 1 + writer % 2, "SIT": f"{event} after {writer} days."}
        for writer in range(30)
        for code, event in enumerate(events, 1)
    ]
    line = f"{PAPER} --cluster ints {write_isear(rows).name}"
    found = json.loads(command(f"{line} --format json").stdout)
    assert filled(found["confusion"]["fear"]) == {"fear": 30}
    assert filled(found["confusion"]["sadness"]) == {"neutral": 30}
    for name in ("svm", "svm_without_clues"):
        assert found["systems"][name]["mean"] == {
            "precision": 100,
            "recall": 100,
            "f1": 100,
            "n": 150,
        }
    cells = found["clusters"]["INTS"]["cells"]
    assert [cell["svm"] and cell["svm"]["n"] for cell in cells] == [75, 75, None, None]
    text = " ".join(command(line).stdout.split())
    assert "SVM with clues 70.04 65.3 68.03 100.0 100.0 100.0" in text
    assert "Table 3, by value of INTS INTS P R F statements not very 100.0 100.0 100.0 75" in text
