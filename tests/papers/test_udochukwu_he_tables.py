"""`occlib paper udochukwu-he`: Table 2 on the corpora, and Table 3 on texts of our own."""

import json
from collections import Counter

import pytest

import occlib
from occlib.evaluation.corpus import Sample
from occlib.evaluation.udochukwu_he import rerun

TEXTS = {
    "joy": "I won a wonderful award",
    "fear": "I will suffer a terrible defeat",
    "anger": "He cheated her",
    "sadness": "She suffered a terrible defeat",
    "disgust": "She did not win the award",
}


def test_table_2_has_the_papers_totals(command, needs):
    needs("isear", "semeval", "alm", "wordnet-affect")
    report = json.loads(command("paper udochukwu-he --counts --format json").stdout)

    def totals(corpus, side):
        return [row[side]["total"] for row in report["table_2"][corpus].values()]

    for side in ("printed", "reproduced"):
        assert totals("semeval", side) == [362, 160, 66, 202, 26, 184]
        assert totals("alm", side) == [406, 121, 174, 247, 92]
    assert totals("isear", "reproduced") == [1094, *totals("isear", "printed")[1:]]
    assert report["table_3"] == {}


@pytest.fixture
def _own_texts(needs, monkeypatch, write_pack):
    """Ten texts of each label, of which two are test rows. In those, joy and anger are swapped.

    The pack in the place of `occ` knows one word.
    """
    needs("wordnet", "sentiwordnet", "afinn", "mpqa", "framenet", "nrc")
    swapped = TEXTS | {"joy": TEXTS["anger"], "anger": TEXTS["joy"]}
    samples = [
        Sample(f"{gold}{n}", f"{texts[gold]} in {1990 + n}.", gold, split)
        for gold in TEXTS
        for n in range(10)
        for texts, split in [(swapped, "test") if n < 2 else (TEXTS, "dev")]
    ]
    totals = Counter(sample.gold for sample in samples)
    datasets = [rerun.Dataset(name, totals, samples) for name in ("isear", "alm")]
    monkeypatch.setattr(rerun, "read_datasets", lambda: datasets)
    small = {
        "pack.yaml": "name: small\nextractors: [cues]",
        "rules.occ": "variable bad: yes from cue.bad\nemotion joy\nrule only: bad is yes -> joy",
        "labels.yaml": "five: {joy: [joy]}\nalm: {joy: [joy]}",
        "lexicon/words.yaml": "entries: [{event: yes, bad: yes, verbs: [cheat]}]",
    }
    monkeypatch.setattr("occlib.cli.paper_udochukwu.DEFAULT_PACK", write_pack(small))


@pytest.mark.usefixtures("_own_texts")
def test_table_3_scores_the_tuned_pack_on_the_test_rows_alone(command):
    table = json.loads(command("paper udochukwu-he --format json").stdout)["table_3"]
    whole, held = table["isear"]["reproduced"], table["isear"]["test_rows"]
    assert {system: own["n"] for system, own in whole.items()} == dict.fromkeys(
        ("nrc", "naive-bayes", "udochukwu-he"), 50
    )
    rule = whole["udochukwu-he"]
    assert rule["classes"] == {"joy": 80, "fear": 100, "anger": 80, "sadness": 100, "disgust": 100}
    assert (rule["average"], rule["without_fear"]) == (92, 90)
    assert {system: (own["n"], own["average"]) for system, own in held.items()} == {
        "udochukwu-he": (10, 60),
        "small": (10, 20),
    }
    assert list(table["alm"]["reproduced"]["nrc"]["classes"]) == ["joy", "fear", "anger", "sadness"]


@pytest.mark.usefixtures("_own_texts")
def test_the_text_puts_printed_beside_reproduced(command):
    text = command("paper udochukwu-he --no-occ").stdout
    average = next(line for line in text.splitlines() if line.startswith("average")).split()
    assert (average[1::2], average[-1]) == (["21.5", "52.5", "51.3"], "92.0")
    assert "The printed rows of NB average 51.2, not 56.0." in text
    assert "test rows" not in text


def test_the_default_pack_has_the_schemes_of_the_comparison(occ):
    for name in ("five", "alm"):
        theirs = occlib.load("udochukwu-he", name).scheme
        assert set(occ.with_labels(name).scheme.labels) == set(theirs.labels)
