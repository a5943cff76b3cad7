import json
import os
import random
import subprocess
import sys
from itertools import count, islice
from pathlib import Path

import pytest

import occlib
from occlib.analyzer import MAX_CHARACTERS
from occlib.errors import InputError, PackError

CASES = Path(__file__).parents[2] / "corpora" / "tuning" / "cases.jsonl"
TEXTS = [json.loads(line)["text"] for line in CASES.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("I passed my exam.", "joy"),
        ("He lied to me", "anger"),
        ("I lied to him", "guilt shame"),
        ("The train leaves at nine", "neutral"),
    ],
)
def test_main_job(occ, text, labels):
    assert occ(text).label in labels.split()


@pytest.mark.parametrize(
    ("text", "status"),
    [
        *((blank, "empty") for blank in ("", " \n", None, float("nan"))),
        ("Zorbs flumpify quarzily.", "no-known-words"),
        ("The train leaves at nine.", "neutral"),
        ("a" * (MAX_CHARACTERS + 1), "too-long"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_status_says_why_there_is_no_emotion(occ, text, status):
    result = occ(text)
    assert (result.status, result.label, result.emotion) == (status, "neutral", None)
    assert f"status: {status}" in str(result.trace)


def test_result_does_not_depend_on_batch_or_neighbours(occ):
    shuffled = random.Random(0).sample(TEXTS, len(TEXTS))
    together = dict(zip(shuffled, occ.pipe(shuffled), strict=True))
    for text in TEXTS:
        assert str(occ(text).trace) == str(together[text].trace)


def test_an_event_is_appraised_on_its_roles_as_on_their_plain_values(occ):
    verdicts = 0
    for record in filter(None, (result.record for result in occ.pipe(TEXTS))):
        for event, verdict in zip(record.events, record.verdicts, strict=True):
            roles = event.roles | record.shared_roles
            slots = [slot for slot in occ.graph.slots if slot.role in roles]
            given = {slot.variable: roles[slot.role].features.get(slot.feature) for slot in slots}
            plain, judged = occ.graph.appraise(given), verdict.appraisal
            assert (judged.values, judged.rows) == (plain.values, plain.rows)
            verdicts += 1
    assert verdicts > 3


def test_result_does_not_depend_on_hash_seed():
    script = (
        "import sys, json, occlib\n"
        "for result in occlib.load().pipe(json.load(sys.stdin)): print(ascii(str(result.trace)))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            input=json.dumps(TEXTS),
            text=True,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first.count("\n") == len(TEXTS)
    assert first == second


def test_pipe_is_lazy(occ):
    endless = (f"I won {number} prizes." for number in count())
    assert [result.label for result in islice(occ.pipe(endless), 3)] == ["joy"] * 3


def test_wrong_calls_say_what_to_do(occ):
    with pytest.raises(InputError, match="several texts"):
        occ.pipe("I won.")
    with pytest.raises(InputError, match="not int"):
        occ(7)
    with pytest.raises(InputError, match="did you mean `five`"):
        occ.with_labels("fiev")


def test_evidence_has_offsets_into_the_original_text(occ):
    text = "  Well…  I DIDN’T   pass the exam"
    for event in occ(text).trace.events:
        for evidence in event.roles.values():
            assert text[evidence.start : evidence.end] == evidence.text
    assert occ(text).trace.decisive.roles["negation"].text == "N’T"


def test_a_repeated_cue_counts_once(occ):
    assert occ("I won. " * 3).scores == occ("I won.").scores


def test_a_new_verb_changes_label_and_trace(occ, write_pack):
    text = "The technician zorked my phone."
    words = "entries:\n  - is: damage\n    verbs: [zork]\n"
    pack = write_pack({"pack.yaml": "format: 1\nextends: occ\n", "lexicon/mine.yaml": words})
    result = occlib.load(pack)(text)
    assert (occ(text).label, result.label) == ("neutral", "anger")
    assert "mine.yaml:3" in str(result.trace)


def test_a_new_row_changes_label_and_trace(write_pack):
    rows = "extends occ\ntable desirability(matter):\n  bond -> undesirable  # a hermit\n"
    result = occlib.load(write_pack({"mine.occ": rows}))("They hugged me.")
    assert result.label == "sadness"
    assert "a hermit" in str(result.trace)


def test_a_bad_pack_raises_with_its_place(write_pack):
    pack = write_pack({"mine.occ": "extends occ\nrule odd: news is godo -> joy\n"})
    with pytest.raises(PackError) as raised:
        occlib.load(pack)
    [problem] = raised.value.diagnostics
    assert (problem.position.line, problem.position.column) == (2, 19)
    assert "`good`" in problem.hint


def test_importing_and_checking_need_no_nltk():
    script = (
        "import sys; from occlib.cli.app import app\n"
        "app(['check'], standalone_mode=False)\n"
        "print(sorted({'nltk', 'numba', 'sklearn'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("[]\n")
