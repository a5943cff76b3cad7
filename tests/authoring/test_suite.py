import json

import pytest

from occlib.authoring.suite import run_suite
from occlib.render.lines import title


@pytest.mark.parametrize(
    ("example", "holds", "actual"),
    [
        ('"We won." -> joy', True, "joy"),
        ('"We won." -> distress | joy', True, "joy"),
        ('"We won." -> neutral', False, "joy"),
        ('"It is noon." -> neutral', True, "neutral"),
        ('"He cheated." -> reproach', False, "anger"),
        ('"He cheated." -> any reproach', True, "anger"),
        ('"We never won." -> news is bad and fault is none', True, "news is bad and fault is none"),
        ('"We won and he cheated." -> news is good and fault is other', False, None),
        ('"It is noon." -> news is none', False, "no event"),
        ("value is good -> news is not bad", True, "news is good"),
        ("value is good and news is bad -> distress", True, "distress"),
        ("value is good and news is none -> neutral", True, "neutral"),
        ("value is bad and fault is other -> distress", False, "anger"),
    ],
)
def test_what_an_example_means(small, example, holds, actual):
    [outcome] = run_suite(small(examples=f"example {example}")).outcomes
    assert outcome.holds == holds
    assert actual in (None, outcome.actual)


def test_coverage_counts_what_is_outweighed_or_consumed_but_not_a_failed_example(small):
    examples = 'example "He cheated." -> anger\nexample "We won." -> anger'
    assert list(map(title, run_suite(small(examples=examples)).covered)) == [
        "table news: bad none -> bad",
        "table credence: none -> full",
        "rule hurt",
        "rule stung",
        "rule blamed",
        "compound distress+reproach",
    ]


def test_a_compound_across_a_link_is_covered(small):
    suite = run_suite(small(examples='example "I cried because he meddled." -> anger'))
    assert "compound caused" in map(title, suite.covered)


@pytest.mark.parametrize(
    ("examples", "options", "status", "said"),
    [
        ('example "We won." -> joy', [], 0, "1 example: 1 passed"),
        ('example "We won." -> joy', ["--require-coverage"], 1, "rule blamed"),
        ('example "We won." -> anger', [], 1, 'got  joy, from "won" by glad'),
        ('example "We danced." -> joy', [], 1, "unknown words: danced"),
        ('example "We won." -> anger known-failure', ["--strict"], 0, "1 known to fail"),
        ('example "We won." -> joy known-failure', [], 0, "NOW PASSES"),
        ('example "We won." -> joy known-failure', ["--strict"], 1, "NOW PASSES"),
        ("# none", [], 1, "no examples"),
        ('example "We won." -> jyo', [], 1, "did you mean `joy`?"),
        ("example value is good and value is bad -> joy", [], 1, "gives `value` one value"),
    ],
)
def test_exit_statuses(small, run, examples, options, status, said):
    pack = small(examples=examples)
    result = run("test", pack, *options)
    assert (result.exit_code, said in result.stdout) == (status, True)
    assert json.loads(run("test", pack, *options, "--format", "json").stdout)["passed"] != status


PARENT = """
example "We won." -> joy
example "We lost." -> distress
example "We never lost." -> distress known-failure
example "We arrived." -> anger
"""
CHILD = """
table news(negation):
  * -> bad
example "We cried." -> distress
"""


def test_a_child_is_covered_on_its_own_lines_and_told_what_it_changed(small):
    suite = run_suite(small(examples=PARENT, child=CHILD))
    assert (len(suite.outcomes), len(suite.covered), suite.uncovered) == (1, 1, ())
    assert suite.inherited == 4
    assert [(c.after.example.text, c.before.actual, c.after.actual) for c in suite.changes] == [
        ("We won.", "joy", "distress"),
        ("We never lost.", "joy", "distress"),
    ]
    assert (suite.passes(require_coverage=True), suite.passes(strict=True)) == (True, False)


def test_a_child_accepts_a_change_by_restating_the_example(small):
    suite = run_suite(small(examples=PARENT, child=CHILD + 'example "We won." -> distress'))
    assert suite.passes(strict=True)


def test_a_childs_own_scheme_changes_no_example_of_its_parent(small):
    child = small(examples=PARENT, child='example "We won." -> neutral')
    (child / "labels.yaml").write_text("gloom: {sad: [distress]}")
    (child / "pack.yaml").write_text("labels: gloom")
    suite = run_suite(child)
    assert (suite.passes(), suite.changes) == (True, ())
