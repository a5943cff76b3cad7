import re
from pathlib import Path

import pytest

import occlib
from occlib import lint
from occlib.lint.catalogue import CHECKS
from occlib.lint.definition import over_occ, with_lexicon
from occlib.lint.manual import manual

ROOT = Path(__file__).parents[2]
each_check = pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.code)


@pytest.fixture
def codes(write_pack):
    return lambda sample: [finding.code for finding in lint.check(write_pack(sample))]


@each_check
def test_the_bad_example_gives_its_finding_alone(write_pack, check):
    findings = lint.check(write_pack(check.bad))
    assert [(each.code, each.severity) for each in findings] == [(check.code, check.severity)]


@each_check
def test_the_good_example_gives_none(write_pack, check):
    assert lint.check(write_pack(check.good)) == []


def test_the_manual_is_up_to_date():
    assert (ROOT / "docs/checks.md").read_text(encoding="utf-8") == manual() + "\n"


def test_every_code_in_the_source_has_an_entry():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("occlib/**/*.py"))
    used = set(re.findall(r'(?:Diagnostic|\.error|\.refusal)\(\s*"([a-z-]+)"', source))
    assert {"syntax", "conflict"} <= used <= {check.code for check in CHECKS}


TABLE = "variable a: x|y\nvariable b: z\n{}table b(a):{}\n  x -> z"


@pytest.mark.parametrize(
    ("above", "after", "expected"),
    [
        ("", "", ["gap"]),
        ("", "  # ignore[gap] y is rare", []),
        ("# ignore[gap]\n# y is rare\n", "", []),
        ("", "  # ignore[gap, shadowed-row]", ["unused-ignore"]),
        ("", "  # ignore[gaps]", ["gap", "unused-ignore"]),
    ],
)
def test_silencing(codes, above, after, expected):
    assert codes(TABLE.format(above, after)) == expected


def test_a_waived_conflict_loads_and_the_earlier_row_wins(write_pack):
    pack = write_pack(
        "variable a: x|y\nvariable b: p|q\ntable b(a):\n x -> p\n * -> q # ignore[conflict]"
    )
    assert lint.check(pack) == []
    assert occlib.load(pack).decide({"a": "x"})["b"] == "p"


def test_another_error_cannot_be_silenced(codes):
    text = TABLE.format("", "") + "\n  w -> z  # ignore[unknown-value]"
    assert codes(text) == ["unknown-value", "unused-ignore"]


def test_an_error_in_one_table_hides_nothing_in_another(codes):
    text = TABLE.format("", "") + "\nvariable c: z\nvariable d: z\ntable c(a):\n  w -> z"
    assert codes(text) == ["gap", "unused-variable", "unknown-value"]


def test_a_childs_new_value_opens_a_gap_in_its_parent(write_pack):
    parent = "variable a: x\nvariable b: z\nvariable idle: z\ntable b(a):\n  x -> z"
    folder = write_pack({"parent.occ": parent, "child.occ": "extends parent.occ\nvariable a: y"})
    [gap] = lint.check(folder / "child.occ")
    assert gap.hint.startswith("under `table b(a):`, add `y  -> z`")


SLOT = (
    "variable effect: {} from cue.{}\nemotion joy\nemotion glee\nrule r: effect is good -> joy\n{}"
)
WIN = "entries: [{{event: yes, effect: {}, verbs: [win]}}]"
GLEE = "rule s: effect is good -> glee"


@pytest.mark.parametrize(
    ("rules", "effect", "expected"),
    [
        (SLOT.format("good", "effect", GLEE), "good", []),
        (SLOT.format("good|bad", "effect", GLEE), "good", ["unproduced-value"]),
        (SLOT.format("good", "effect", GLEE), "god", ["unknown-feature", "unproduced-value"]),
        (SLOT.format("good", "efect", GLEE), "good", ["unknown-feature", "unfilled-variable"]),
        (
            SLOT.format("good", "effect", "variable x: y\nrule s: x is y -> glee"),
            "good",
            ["unfilled-variable"],
        ),
        (
            SLOT.format("good", "effect", "compound joy + joy across cause -> glee"),
            "good",
            ["never-fires"],
        ),
    ],
)
def test_rules_against_the_lexicon(codes, rules, effect, expected):
    assert codes(with_lexicon(rules, WIN.format(effect))) == expected


def test_entries_over_the_default_pack(write_pack):
    findings = lint.check(
        write_pack(
            over_occ("""
        classes:
          gadget: {is: thing}
        entries:
          - is: damage
            verbs: [brick, broke, bricks, fry <gadget>, going under, break]
          - marks: intnet
            words: [whoopsie]
    """)
        )
    )
    assert [each.hint for each in findings] == [
        *("write `break`", "write `brick`", "add some words to the class"),
        "did you mean `intent`?",
    ]


def test_a_search_that_is_cut_short_says_so(codes, monkeypatch):
    monkeypatch.setattr("occlib.engine.sieve.MAX_STEPS", 10)
    rules = "".join(f"rule r{number}: a is x -> joy\n" for number in range(20))
    assert codes(f"variable a: x|y\nemotion joy\n{rules}") == ["too-large"]
