"""The HTML trace, which the notebook, the report and the live page share."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

import occlib
from occlib.render.highlights import MAX_SHOWN, pieces
from occlib.render.steps import steps, weighing
from occlib.render.terminal import printable


@pytest.fixture(scope="module")
def analyzer(shop):
    return occlib.load(shop())


def shown(result):
    return html.fromstring(f"<div>{result._repr_html_()}</div>").find_class("occ-trace")[0]


def texts(element, name):
    return [each.text_content() for each in element.find_class(name)]


def test_the_evidence_is_marked_and_the_chain_leads_to_the_label(analyzer):
    result = analyzer("The parcel never arrived.")
    trace = shown(result)
    marks = [(mark.get("class"), mark.text) for mark in trace.find_class("occ-text")[0]]
    assert marks == [("occ-role", "never"), ("occ-cue", "arrived")]
    chain = trace.find("table")
    claims = ["arrived cue", "never negation", "news = bad", "distress", "distress"]
    assert texts(chain, "occ-claim") == claims
    assert "a <b>good</b> thing does not happen" in texts(chain, "occ-reason")
    assert result.trace._repr_html_() == result._repr_html_()


def test_the_chain_is_the_terminals(occ):
    result = occ("My neighbour scratched my car.")
    chain, event = shown(result).find("table"), result.trace.decisive
    reasons = [step.reason for step in steps(event)]
    assert texts(chain, "occ-reason")[: len(reasons)] == reasons
    assert set(filter(None, texts(chain, "occ-place"))) == set(
        re.findall(r"occ/\S+:\d+", str(result.trace))
    )
    assert all(line in chain.text_content() for line in weighing(event))


def test_a_notebook_does_not_keep_the_folder_of_the_pack(analyzer):
    places = texts(shown(analyzer("It broke.")).find("table"), "occ-place")
    assert places == ["words.yaml:3", "rules.occ:8", "rules.occ:14"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("The zebra sneezed.", "the pack knows none of these words"), (None, "the text is empty")],
)
def test_a_neutral_text_says_why(analyzer, text, reason):
    trace = shown(analyzer(text))
    assert reason in texts(trace, "occ-verdict")[0]
    assert [mark.text for mark in trace.iter("mark")] == (["zebra", "sneezed"] if text else [])


def test_no_two_signs_of_a_formula_share_an_element(analyzer):
    result = analyzer(r"It broke after $5 and $6, \(x\) and \begin{a}\end{a}.")
    signs = [text for text in shown(result).itertext() if re.search(r"[$\\]", text)]
    assert set(signs) == {"$", "\\"}
    assert texts(shown(result), "occ-text") == [result.text]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"<>&\"'$\\\u202e\x00\ud83d😀", " it broke ", "<b>", "&lt;"])))
def test_any_text_stays_text(analyzer, parts):
    text = "It arrived " + "".join(parts)
    [paragraph] = shown(analyzer(text)).find_class("occ-text")
    assert paragraph.text_content() == printable(text)
    assert {each.tag for each in paragraph.iter()} <= {"p", "mark", "span"}


def test_a_long_text_is_cut_around_its_evidence(analyzer):
    filler = "It is a box. " * 400
    result = analyzer(f"{filler}It broke. {filler}")
    found = pieces(result.trace)
    assert [piece.text for piece in found if piece.kind] == ["broke"]
    assert found[0].text == found[-1].text == "…"
    assert sum(len(piece.text) for piece in found[1:-1]) == MAX_SHOWN
    assert "10,410 characters, of which 2,000 are shown" in shown(result).text_content()


def test_nothing_of_the_pages_is_imported_until_it_is_needed():
    heavy = "{'jinja2', 'starlette', 'uvicorn'} & sys.modules.keys()"
    code = f"import sys, occlib.analyzer, occlib.cli.app; assert not {heavy}"
    subprocess.run([sys.executable, "-c", code], check=True)
