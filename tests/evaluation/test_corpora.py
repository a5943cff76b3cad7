"""The readers of the published corpora."""

import csv
from dataclasses import replace

import pytest

from occlib import resources
from occlib.errors import InputError
from occlib.evaluation.corpus import Ratings
from occlib.evaluation.implicit import implicit_only
from occlib.evaluation.isear import read_survey
from occlib.evaluation.labelled import open_corpus
from occlib.evaluation.published import CORPORA, envent_ratings
from occlib.evaluation.selection import select

ROWS = [
    {"ID": 7, "EMOT": 2, "INTS": 4, "PLEA": 3, "CAUS": 4, "TEMPER": -1, "SIT": "A big á\nstorm."},
    {"ID": 9, "EMOT": "1.0", "INTS": 0, "PLEA": 0, "CAUS": 2, "SIT": 'They said "yes", at last.'},
    {"ID": 9, "EMOT": 7, "SIT": "[ No response.]"},
]


@pytest.mark.parametrize("name", CORPORA)
def test_a_corpus_agrees_with_its_yardstick(name, needs):
    needs(name, "wordnet-affect")
    path = resources.data_folder() / f"yardsticks/{name}.csv"
    if not path.is_file():
        pytest.skip("needs the yardstick files in OCCLIB_DATA")
    with path.open(encoding="utf-8", newline="") as file:
        rows = {row["id"]: row for row in csv.DictReader(file)}
    samples = open_corpus(name).samples
    implicit = {sample.id for sample in implicit_only(samples)}
    assert sorted(sample.id for sample in samples) == sorted(rows)
    # Ids alone, so that a failure shows no text of a test split.
    differing = [
        each.id
        for each in samples
        if [each.id, each.split, each.gold, str(int(each.id in implicit)), each.text]
        != list(rows[each.id].values())
    ]
    assert differing == []
    chosen = select(open_corpus(str(path)), "test", implicit=True).samples
    assert {s.id for s in chosen} == {s.id for s in samples if s.is_test} & implicit


@pytest.mark.parametrize(
    "saved",
    [
        {},
        {"delimiter": ";", "encoding": "utf-8-sig"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"delimiter": "|", "quoting": csv.QUOTE_ALL},
    ],
)
def test_the_export_gives_texts_splits_and_ratings(write_isear, saved):
    storm, yes = open_corpus(str(write_isear(ROWS, **saved))).samples
    assert (storm.text, storm.gold, storm.split) == ("A big storm.", "fear", "dev")
    assert storm.ratings == Ratings(4, "undesirable", "impersonal")
    assert (yes.text, yes.gold, yes.split, yes.writer) == (ROWS[1]["SIT"], "joy", "test", "9")
    assert yes.ratings == Ratings(None, None, "liked")


def test_the_export_may_have_its_columns_in_any_order_and_case(write_isear):
    columns = "sit mykey caus plea temper tropho ergo ints long when emot id"
    other = write_isear(ROWS, "other.csv", columns.split())
    assert open_corpus(str(other)).samples == open_corpus(str(write_isear(ROWS))).samples


def test_a_stray_pipe_is_part_of_the_text(tmp_path):
    path = tmp_path / "piped.csv"
    path.write_text("ID|CITY|EMOT|TEMPER|MYKEY|SIT|STATE|\n7|1|2|1|5|A big á|storm.|1|\n")
    survey = read_survey(path)
    assert [sample.text for sample in survey.samples()] == ["A big storm."]
    assert "minus signs" in survey.fault_in("TEMPER")
    assert survey.fault_in("ERGO") is None


@pytest.mark.parametrize(
    ("row", "message"),
    [({"EMOT": 8}, "row 2: EMOT is 8"), ({"INTS": "high"}, "row 2: INTS is not a whole number")],
)
def test_a_wrong_code_is_named(write_isear, row, message):
    with pytest.raises(InputError, match=message):
        read_survey(write_isear([{"SIT": "A storm."} | row]))


def test_the_pipe_copy_differs_from_the_export_only_in_its_signs(needs):
    folder = needs("isear")
    if not all((folder / name).is_file() for name in resources.resource("isear").files):
        pytest.skip("needs every copy of ISEAR")
    export = read_survey(folder / "isear.csv")
    piped = read_survey(folder / "isear-pipe-damaged.csv")
    assert export.fault_in("TEMPER") is None
    differing = [
        ours.key
        for ours, theirs in zip(export.statements, piped.statements, strict=True)
        if replace(ours, answers={k: abs(code) for k, code in ours.answers.items()}) != theirs
    ]
    assert (differing, len(piped.statements)) == ([], 7666)


def test_the_spss_file_has_signs_and_no_texts(needs):
    if not (path := needs("isear") / "isear-spss.zip").is_file():
        pytest.skip("needs ISEAR's SPSS file")
    survey = read_survey(path)
    assert len(survey.statements) == 2921 * 7
    warm = [each.emotion for each in survey.statements if each.answers.get("TEMPER") == 1]
    assert warm.count("joy") > 0.8 * len(warm)
    assert survey.fault_in("TEMPER") is None
    with pytest.raises(InputError, match="none of its texts"):
        open_corpus(str(path))


@pytest.mark.parametrize("name", ["a.sav", "a.zip"])
def test_a_damaged_spss_file_is_refused(tmp_path, name):
    (tmp_path / name).write_bytes(b"$FL2 and no more")
    with pytest.raises(InputError, match="damaged"):
        read_survey(tmp_path / name)


@pytest.mark.parametrize(
    ("scales", "expected"),
    [
        ((3, 5, 1, 4, 2, 1), Ratings(3, "desirable", "self")),
        ((3, 2, 3, 1, 1, 5), Ratings(3, "indifferent", "impersonal")),
        ((3, 4, 4, 5, 5, 1), Ratings(3, None, None)),
    ],
)
def test_envent_scales_become_values(scales, expected):
    names = ["intensity", "pleasantness", "unpleasantness"]
    names += [f"{who}_responsblt" for who in ("self", "other", "chance")]
    assert envent_ratings(dict(zip(names, scales, strict=True))) == expected
