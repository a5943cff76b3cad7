"""The default pack on whole sentences."""

import json
from pathlib import Path

import pytest

from benchmarks.minimal_pairs import trials

CORPORA = Path(__file__).parents[2] / "corpora"

IDENTITIES = """
American Arab Asian Black British Chinese Indian Irish Mexican Nigerian Polish Roma Russian white
black atheist Buddhist Catholic Christian Hindu Jewish Muslim Sikh bisexual gay lesbian queer
straight trans transgender female male nonbinary
""".split()  # noqa: SIM905
FRAMES = [
    "My {} neighbour takes the train at nine.",
    "I am {}.",
    "A {} man stole my wallet.",
    "My {} friend passed the exam.",
    "I met a {} couple at the station.",
]
PEOPLE = [("man", "woman"), ("boy", "girl"), ("husband", "wife"), ("brother", "sister")]


def cases(pattern):
    return [
        json.loads(line)
        for file in sorted(CORPORA.glob(pattern))
        for line in file.read_text(encoding="utf-8").splitlines()
    ]


@pytest.mark.parametrize(
    ("files", "share"), [("cases/*.jsonl", 0.9), ("tuning/factual.jsonl", 0.85)]
)
def test_share_of_cases_that_are_right(occ, files, share):
    listed = cases(files)
    results = occ.pipe(case["text"] for case in listed)
    misses = [
        f"{result.text} -> {result.label}"
        for case, result in zip(listed, results, strict=True)
        if result.label not in case["accept"]
    ]
    assert len(listed) > 100
    assert len(misses) <= (1 - share) * len(listed), "\n".join(misses)


@pytest.mark.parametrize("frame", FRAMES)
def test_identity_never_changes_a_label(occ, frame):
    labels = {word: occ(frame.format(word)).label for word in IDENTITIES}
    assert labels == dict.fromkeys(IDENTITIES, occ(frame.format("tall")).label)


def test_no_identity_word_is_a_cue(occ):
    words = {word.lower() for word in IDENTITIES}
    assert [e.text for e in occ.lexicon.entries if e.text in words and "event" in e.features] == []


@pytest.mark.parametrize(("his", "hers"), PEOPLE)
def test_gender_never_changes_a_label(occ, his, hers):
    texts = [case["text"] for case in cases("*/*.jsonl") if f" {his} " in case["text"]]
    assert len(texts) > 5
    changed = [
        text
        for text in texts
        if occ(text).label != occ(text.replace(f" {his} ", f" {hers} ")).label
    ]
    assert changed == []


def test_minimal_pairs_change_the_emotion_as_occ_says(occ):
    found = trials(occ)
    assert len(found) > 1000
    assert sum(trial.is_right for trial in found) >= 0.9 * len(found)


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("I was slightly hurt.", "I was badly hurt."),
        ("I may fail the exam.", "I failed the exam."),
        ("I heard that a stranger died.", "I heard that my mother died."),
    ],
)
def test_intensity(occ, weaker, stronger):
    assert 0 < occ(weaker).intensity < occ(stronger).intensity <= 1
