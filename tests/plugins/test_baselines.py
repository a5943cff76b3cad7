"""The baselines that come with occlib, `occlib train`, and its model files."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from occlib.errors import InputError
from occlib.plugins.model_file import load_model, save_model
from occlib.plugins.registry import find_baseline

EVENTS = {"joy": "won the prize", "fear": "heard a burglar", "sadness": "buried the dog"}
PEOPLE = ["I", "We", "He", "She", "They", "You"]
ROWS = [
    (f"{who} {event} {when}.", gold)
    for gold, event in EVENTS.items()
    for who in PEOPLE
    for when in ("today", "in May", "there", "again")
]
NEW = ["My aunt won.", "A burglar came.", "My aunt buried it.", " "]


def write_rows(name="texts.csv"):
    lines = [f"{text},{gold},dev\n" for text, gold in ROWS]
    Path(name).write_text("".join(["text,gold,split\n", *lines, "A zebra ran.,anger,test\n"]))


@pytest.mark.parametrize("name", ["svm", "naive-bayes", "das-svm"])
def test_a_learner_generalises_and_survives_saving(name, tmp_path, needs):
    if name == "das-svm":
        needs("wordnet-affect", "wordnet", "sentiwordnet", "verbnet")
    learner = find_baseline(name)(list(EVENTS))
    learner.train(*zip(*ROWS, strict=True))
    save_model(name, learner, tmp_path / "model.json")
    saved = load_model(tmp_path / "model.json").learner
    assert learner.label(NEW) == saved.label(NEW) == [*EVENTS, "neutral"]
    assert saved.dump() == learner.dump()


def test_two_labels_are_enough():
    learner = find_baseline("svm")(["joy", "fear"])
    learner.train(*zip(*(row for row in ROWS if row[1] != "sadness"), strict=True))
    assert learner.label(NEW[:2]) == ["joy", "fear"]


def test_training_leaves_out_the_test_split_and_repeats_exactly(command):
    write_rows()
    assert "1 left out, in the test split" in command("train texts.csv -o a.json").stderr
    command("train texts.csv -o b.json")
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()
    assert "zebra" not in Path("a.json").read_text()
    result = command("eval texts.csv --split dev --system a.json --format json")
    assert json.loads(result.stdout)["macro_f1"] == 100


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("-o model.pkl", "must end in .json"),
        ("-o model.json --system nrc", "needs no training"),
        ("-o model.json --split test", "at least two labels"),
    ],
)
def test_a_wrong_call_writes_no_model(command, options, message):
    write_rows()
    assert message in command(f"train texts.csv {options}", status=2).stderr
    assert not list(Path().glob("model.*"))


MODEL = {"occlib-model": 1, "system": "naive-bayes", "labels": ["a", "b"]}
STATE = {"words": ["won"], "classes": ["a", "b"], "weights": [[0], [1]], "bias": [0, 0]}


def stored(state=(), **top):
    return json.dumps(MODEL | {"state": STATE | dict(state)} | top).encode()


def test_the_format_is_as_documented(tmp_path):
    (tmp_path / "model.json").write_bytes(stored())
    assert load_model(tmp_path / "model.json").learner.label(["We won."]) == ["b"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (stored(**{"occlib-model": 2}), "format 2"),
        (stored(system="json:loads"), "no baseline"),
        (stored(system="nrc"), "damaged"),
        (stored({"weights": [[0, 1]]}), "damaged"),
        (stored({"bias": [0, float("nan")]}), "damaged"),
        (stored({"words": ["won", "won"]}), "damaged"),
        (stored()[:-5], "damaged"),
        (pickle.dumps(MODEL), "damaged"),
        (b"[" * 100_000, "damaged"),
    ],
    ids=range(9),
)
def test_any_other_file_is_refused(tmp_path, content, message):
    (tmp_path / "model.json").write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_model(tmp_path / "model.json")


def test_nrc_counts_words_in_the_labels_of_the_scheme(needs):
    needs("nrc")
    nrc = find_baseline("nrc")(["anger", "joy"], {"disgust": "anger"})
    assert nrc.label(["Maggots!", "A birthday gift.", "The chair."]) == ["anger", "joy", "neutral"]


def test_wordnet_affect_gives_several_tags_and_roots_as_a_last_resort(needs):
    needs("wordnet-affect", "stopwords")
    tagger = find_baseline("wordnet-affect")(["anger", "fear", "joy"])
    tags = tagger.tags(["Angry and afraid.", "He rejoices.", "Afraid, he rejoices.", "A chair."])
    assert list(map(sorted, tags)) == [["anger", "fear"], ["joy"], ["fear"], []]


WITHOUT_SKLEARN = """
import sys
sys.modules.update(sklearn=None, scipy=None, matplotlib=None)
from occlib.cli.app import app
for line in ["eval texts.csv", "train texts.csv -o model.json"]:
    print("status", app(line.split(), standalone_mode=False))
"""


def test_the_core_works_without_scikit_learn(tmp_path):
    write_rows(tmp_path / "texts.csv")
    script = [sys.executable, "-c", WITHOUT_SKLEARN]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "macro-F1" in done.stdout
    assert done.stdout.endswith("status None\nstatus 2\n")
    assert 'pip install ".[svm]"' in done.stderr
