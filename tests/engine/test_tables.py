import pickle
from itertools import combinations, product
from random import Random

import pytest

from occlib import lint
from occlib.errors import InputError

VERDICT = """
    variable size: small | large
    variable risk: low | medium | high
    variable verdict: accept | review | refuse

    table verdict(size, risk):
      small  *           -> accept
      large  low|medium  -> review  as second-look   # worth a second look
      large  high        -> refuse
"""


def test_decide_returns_every_variable(graph_of):
    given = {"size": "large", "risk": "low"}
    assert graph_of(VERDICT).decide(given) == {**given, "verdict": "review"}
    assert given == {"size": "large", "risk": "low"}


@pytest.mark.parametrize("missing", [{}, {"risk": None}, {"risk": "none"}])
def test_only_a_wildcard_matches_a_missing_value(graph_of, missing):
    graph = graph_of(VERDICT)
    assert graph.decide({"size": "small", **missing})["verdict"] == "accept"
    assert graph.decide({"size": "large", **missing})["verdict"] is None


def test_a_given_value_overrules_its_table(graph_of):
    assert graph_of(VERDICT).decide({"size": "small", "verdict": "refuse"})["verdict"] == "refuse"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"sise": "large"}, "there is no variable `sise`: did you mean `size`?"),
        ({"size": "Large"}, "`size` has no value `Large`: did you mean `large`?"),
        ({"size": ["large"]}, "`size` cannot be the list"),
        ({"size": True}, "`size` cannot be the bool True"),
        ("size", "expected variables and their values, not str"),
    ],
)
def test_decide_refuses_what_the_pack_does_not_declare(graph_of, given, message):
    with pytest.raises(InputError) as raised:
        graph_of(VERDICT).decide(given)
    assert message in str(raised.value)


def test_an_appraisal_records_the_row_and_the_gaps(graph_of):
    graph = graph_of(VERDICT)
    row = graph.appraise({"size": "large", "risk": "low"}).rows["verdict"]
    assert (row.table, row.name, row.position.line) == ("verdict", "second-look", 7)
    assert (row.text, row.reason) == ("large low|medium", "worth a second look")
    stray = graph.appraise({"size": "large", "risk": "cosmic", "colour": "red"})
    assert (stray.values, stray.gaps) == ({"size": "large"}, ("verdict",))


def test_a_declared_gap_is_no_gap_and_masks_no_row(graph_of):
    graph = graph_of(VERDICT.replace("      small", '      gap large * "ask"\n      small'))
    assert graph.decide({"size": "large", "risk": "high"})["verdict"] == "refuse"
    appraisal = graph.appraise({"size": "large"})
    assert (appraisal.gaps, appraisal.rows["verdict"].reason) == ((), "ask")


def test_the_diagram_is_reduced(graph_of):
    root = (
        graph_of("""
        variable a: x | y
        variable b: x | y
        variable c: x | y
        variable out: hit | miss
        table out(a, b, c) first:
          *  *  x  -> hit
          x  x  x  -> miss
          otherwise -> miss
    """)
        .tables["out"]
        .diagram.root
    )
    assert root == ("c", {"x": 0, "y": 2, None: 2})


def test_a_graph_pickles(graph_of):
    graph = pickle.loads(pickle.dumps(graph_of(VERDICT)))
    assert graph.decide({"size": "small"})["verdict"] == "accept"


def test_a_long_chain_of_tables(write_pack, graph_of):
    text = "variable v0: a|b\n" + "".join(
        f"variable v{n}: a|b\ntable v{n}(v{n - 1}):\n a -> b\n b -> a\n" for n in range(1101, 0, -1)
    )
    assert graph_of(text).decide({"v0": "a"})["v1101"] == "b"
    assert lint.check(write_pack(text)) == []


def table(inputs, values, rows):
    names = [f"v{number}" for number in range(inputs)]
    lines = [f"variable {name}: {'|'.join(values)}" for name in names]
    lines += "variable out: yes", f"table out({', '.join(names)}) first:"
    return "\n".join(lines + [f"  {' '.join(row)} -> yes" for row in rows])


def test_twelve_inputs_and_500_tangled_rows(graph_of, write_pack):
    random = Random(1)
    rows = [random.choices("*abcde", [5, 1, 1, 1, 1, 1], k=12) for _ in range(500)]
    graph = graph_of(text := table(12, "abcde", rows))
    assert {each.code for each in lint.check(write_pack(text))} == {"shadowed-row"}
    for _ in range(100):
        case = random.choices("abcde", k=12)
        hits = (all(c in ("*", v) for c, v in zip(row, case, strict=True)) for row in rows)
        first = next((number for number, hit in enumerate(hits) if hit), -1)
        values = {f"v{number}": value for number, value in enumerate(case)}
        assert graph.tables["out"].diagram.first(values) == first


def test_a_table_too_intricate_to_check_is_refused(compile_pack, monkeypatch):
    monkeypatch.setattr("occlib.engine.sieve.MAX_STEPS", 2000)
    # Twelve inputs cannot all differ over eleven values, and no short proof says so.
    rows = [
        [value if place in pair else "*" for place in range(12)]
        for pair, value in product(combinations(range(12), 2), "abcdefghijk")
    ]
    [problem] = compile_pack(table(12, "abcdefghijk", rows))[1]
    assert (problem.code, problem.severity) == ("too-large", "error")


def test_too_many_inputs_or_alternatives_are_refused(compile_pack):
    assert [each.code for each in compile_pack(table(101, "ab", []))[1]] == ["too-large"]
    condition = " and ".join(f"(v{n} is a or v{n + 30} is a)" for n in range(30))
    text = table(60, "ab", []) + f"\nemotion joy\nrule wide: {condition} -> joy"
    assert [each.code for each in compile_pack(text)[1]] == ["too-large"]
