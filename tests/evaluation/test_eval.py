"""The `occlib eval` command, with a pack of a few words."""

import json
from pathlib import Path

import pytest

PACK = {
    "pack.yaml": "extractors: [cues]\nlabels: two\n",
    "labels.yaml": "two: {joy: [joy], sadness: [distress]}\n",
    "lexicon/words.yaml": """\
entries:
  - {event: yes, effect: good, verbs: [win]}
  - {event: yes, effect: bad, verbs: [lose, fail]}
  - {event: yes, effect: odd, verbs: [drift]}
""",
    "rules.occ": """\
variable effect: good | bad | odd from cue.effect
variable desirability: desirable | undesirable
table desirability(effect):
  good -> desirable
  bad  -> undesirable
emotion joy
emotion distress
rule glad: desirability is desirable -> joy
rule sad: desirability is undesirable -> distress
""",
}
TEXTS = """\
id,text,gold,split,implicit
a,We won.,Joy,dev,1
b,We lost.,sadness,dev,0
c,We sang.,joy,dev,1
d,We drifted.,sadness,dev,1
e,We lost weight.,joy,dev,1
f,"We lost, we failed and we won.",joy,dev,1
g,We fumed.,anger,dev,1
h,We won a secret.,sadness,test,1
i,We lost a secret.,sadness,test,0
"""


@pytest.fixture
def evaluate(command, write_pack):
    Path("texts.csv").write_text(TEXTS)
    pack = write_pack(PACK)

    def run(options="", source="texts.csv", status=0):
        return command(f"eval {options} --rules", pack, source, status=status)

    return run


@pytest.fixture
def report(evaluate):
    return lambda options="", **more: json.loads(
        evaluate(f"{options} --format json", **more).stdout
    )


def test_each_miss_is_blamed_on_its_stage(report):
    found = report("--split dev --errors")
    assert {miss["id"]: miss["stage"] for miss in found["errors"]} == {
        "c": "no-known-word",
        "d": "gap",
        "e": "wrong-row",
        "f": "outvoted",
    }
    assert (found["n"], found["left_out"]) == (6, {"anger": 1})
    assert found["macro_f1"] == pytest.approx(40)
    assert found["confusion"]["joy"] == {"joy": 1, "neutral": 1, "sadness": 2}


def test_the_text_report(evaluate):
    text = evaluate("--split dev --errors").stdout
    assert "dev split, 6 texts, labels `two`\n1 left out, not in `two`: anger 1" in text
    assert "macro-F1   40.0" in text
    assert 'e: sadness, not joy [wrong-row]\n  We lost weight.\n  "lost" by sad' in text


@pytest.mark.parametrize(
    ("options", "n"),
    [("", 8), ("--implicit", 6), ("--split TEST", 2), ("--split test --implicit", 1)],
)
def test_rows_are_chosen_by_their_columns(report, options, n):
    assert report(options)["n"] == n


def test_without_the_column_implicit_is_worked_out(report, needs):
    needs("wordnet-affect")
    Path("own.csv").write_text("text,label\nWe won.,joy\nWe won and REJOICED.,joy\n")
    assert report("--implicit", source="own.csv")["n"] == 1


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_text_of_a_test_split_is_listed(evaluate, form):
    everything = evaluate(f"--errors --format {form}").output
    assert "weight" in everything
    assert "secret" not in everything
    assert "never lists" in evaluate(f"--errors --split test --format {form}", status=2).stderr


def test_a_pack_is_compared_with_a_baseline_trained_off_the_test_split(report):
    found = report("--split test --against naive-bayes")
    against = found["against"]
    assert against["training"] == "trained on 6 dev texts"
    assert against["difference"] == pytest.approx(found["macro_f1"] - against["macro_f1"])
    assert against["interval"][0] <= against["difference"] <= against["interval"][1]


def test_a_learner_is_cross_validated_where_nothing_is_set_aside(report):
    found = report("--split dev --implicit --system naive-bayes")
    assert (found["n"], found["training"]) == (6, "5-fold cross-validation on 7 texts")


def test_appraisals_come_from_the_writers_ratings(report, evaluate, write_isear):
    rows = [
        {"EMOT": 1, "PLEA": 1, "SIT": "We won."},
        {"EMOT": 4, "PLEA": 3, "SIT": "We lost."},
        {"EMOT": 4, "PLEA": 3, "SIT": "They won."},
        {"EMOT": 4, "PLEA": 3, "SIT": "We sang."},
    ]
    found = report("--appraisals", source=write_isear(rows))["appraisals"]
    assert found["intensity"] == {"rho": None, "n": 3, "rated": 4}
    assert found["desirability"]["accuracy"] == pytest.approx(200 / 3)
    assert "always undesirable" in evaluate("--appraisals", "survey.csv").stdout


@pytest.mark.parametrize(
    ("options", "source", "message"),
    [
        ("", "iser", "did you mean `isear`?"),
        ("--split tst", "texts.csv", "did you mean `test`?"),
        ("--system svn", "texts.csv", "did you mean `svm`?"),
        ("--gold-column split", "texts.csv", "no label of the scheme `two`"),
        ("--gold-column text", "texts.csv", "cannot hold both"),
        ("--gold-column gold", "isear", "has fixed columns"),
        ("--appraisals", "texts.csv", "no ratings"),
        ("--appraisals --system svm", "texts.csv", "is for packs"),
    ],
)
def test_a_wrong_call_gets_the_way_out(evaluate, options, source, message):
    assert message in evaluate(options, source, status=2).stderr


def test_a_listed_text_cannot_drive_the_terminal(evaluate):
    Path("own.csv").write_text("text,gold\nWe \x1b[2J sang.,joy\n")
    assert r"We \x1b[2J sang." in evaluate("--errors", "own.csv").stdout


@pytest.mark.parametrize("trained_in", ["", "--labels two"])
def test_a_schemes_capitals_lose_no_row(command, write_pack, trained_in):
    pack = write_pack(PACK | {"labels.yaml": "two: {Glad: [joy], SAD: [distress]}"})
    Path("a.csv").write_text("text,gold\nWe won.,Glad\nThey won.,glad\nWe lost.,sad\n")
    command(f"train a.csv -o model.json {trained_in} --rules", pack)
    report = json.loads(
        command("eval a.csv --against model.json --format json --rules", pack).stdout
    )
    assert report["confusion"] == {"Glad": {"Glad": 2}, "SAD": {"SAD": 1}}
    alone = json.loads(command("eval a.csv --system model.json --format json").stdout)
    assert report["against"]["macro_f1"] == alone["macro_f1"] == 100
