import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc

TEXTS = ["I passed my exam.", "", "He lied to me."]
LABELS = ["good", "neutral", "bad"]


@pytest.fixture(scope="module")
def nlp(diary):
    nlp = spacy.blank("en")
    nlp.add_pipe("occlib", config={"pack": str(diary), "labels": "valence"})
    return nlp


@pytest.mark.parametrize("processes", [1, 2])
def test_a_stream_is_labelled_in_order(nlp, processes):
    docs = nlp.pipe(TEXTS * 50, n_process=processes, batch_size=40)
    assert [doc._.occ_label for doc in docs] == LABELS * 50


def test_a_saved_document_keeps_its_label(nlp):
    doc = Doc(nlp.vocab).from_bytes(nlp(TEXTS[2]).to_bytes())
    assert (doc._.occ_label, doc._.occ_status) == ("bad", "ok")


def test_a_saved_pipeline_loads_through_the_entry_point(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    script = "import spacy, sys; print(spacy.load(sys.argv[1]).get_pipe('occlib').analyzer)"
    shown = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert shown.endswith("labels valence>\n")
