"""Rule files as people save and mistype them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from occlib import lint
from occlib.errors import InputError
from occlib.language.pack import read_pack
from occlib.render.diagnostics import diagnostics_text

OCC = """\
level weak = 0.5
variable size: small | large from cue.size required
variable risk: low | medium
             | high optional
variable verdict: accept | refuse
variable felt: emotion
variable sure: level
table verdict(size, risk) first:
  small  not high|none  -> accept as easy  # nothing to lose
  large  low|medium
                        -> accept
  gap large high "ask"
  otherwise -> refuse
emotion joy
emotion relief is joy
rule glad: verdict is accept and not (size is large or risk is low)
           -> relief weak  # it went through
conclude felt weak
compound both: any joy + relief across cause -> joy 2
support = sure * sure
disable easy
example "He said \\"#1\\"." -> any joy | neutral known-failure "quotes"
example size is small and risk is low -> verdict is accept
"""
YAML = """\
levels: {weak: 0.5}
variables:
  size: {values: [small, large], from: cue.size, optional: no}
  risk: {values: low | medium | high, optional: yes}
  verdict: [accept, refuse]
  felt: emotion
  sure: level
tables:
  verdict:
    inputs: [size, risk]
    first: true
    rows:
      - small  not high|none  -> accept as easy  # nothing to lose
      - large  low|medium     -> accept
      - gap large high "ask"
      - otherwise -> refuse
emotions:
  joy:
  relief: joy
rules:
  glad:
    when: verdict is accept and not (size is large or risk is low)
    then: relief
    level: weak  # it went through
conclude: felt weak
compounds:
  - {name: both, parts: [any joy, relief], across: cause, then: joy, level: 2}
support: sure * sure
disable: [easy]
examples:
  - {text: 'He said "#1".', then: any joy | neutral, known-failure: quotes}
  - {when: size is small and risk is low, then: verdict is accept}
"""


def statements(path):
    pack = read_pack(path)
    assert pack.diagnostics == ()
    return pack.layers[-1].statements


def test_yaml_and_occ_give_the_same_tree(write_pack):
    tree = statements(write_pack(OCC))
    assert statements(write_pack({"rules.yaml": YAML})) == tree
    assert len(tree) == 16
    assert tree[-2].text == 'He said "#1".'


@pytest.mark.parametrize(("name", "text"), [("rules.occ", OCC), ("rules.yaml", YAML)])
@pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="crlf"),
        pytest.param(lambda text: "\ufeff" + text, id="bom"),
        pytest.param(lambda text: text.replace("\n", "  \n"), id="trailing spaces"),
        pytest.param(lambda text: text.replace("\n", "\n\n"), id="blank lines"),
        pytest.param(lambda text: text.rstrip(), id="no last newline"),
    ],
)
def test_a_file_means_the_same_however_it_is_saved(tmp_path, write_pack, name, text, save):
    (tmp_path / name).write_bytes(save(text).encode())
    assert statements(tmp_path / name) == statements(write_pack(OCC))


@pytest.mark.parametrize("space", ["\t", "\xa0 "])
def test_tabs_and_no_break_spaces_are_spaces(write_pack, space):
    assert statements(write_pack(OCC.replace("  ", space))) == statements(write_pack(OCC))


def test_rows_need_no_indent(graph_of):
    graph = graph_of("variable a: x\nvariable b: y\ntable b(a):\nx -> y\nemotion joy")
    assert (graph.decide({"a": "x"})["b"], graph.emotions) == ("y", ("joy",))


@pytest.mark.parametrize(
    "word",
    ["rule", "table", "level", "first", "gap", "as", "is", "from", "example", "support", "2", "1st",
     "größe", "not-yet", "any", "and", "optional", "emotion"],
)  # fmt: skip
def test_a_value_may_be_any_word(graph_of, word):
    graph = graph_of(f"""
        variable a: {word} | other
        variable b: other | {word}
        variable c: {word} | other
        emotion joy
        table c(a, b):
          {word} {word} -> {word}
          other|{word} other -> other  # why: 1 + 1
        rule r: c is {word} and a is not other|none -> joy
    """)
    appraisal = graph.appraise({"a": word, "b": word})
    assert (appraisal.values["c"], len(appraisal.conclusions)) == (word, 1)


def test_every_syntax_error_is_found_in_one_run(write_pack):
    text = "variable a x\nvariable b: y\ntable b(a):\n  x ->\n  x => y\nemotoin joy"
    findings = lint.check(write_pack(text))
    assert [(each.code, each.position.line) for each in findings] == [
        ("syntax", line) for line in (1, 4, 5, 6)
    ]


BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)
)


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"rules.yaml": BOMB}, "too-large"),
        ({"rules.yaml": "rules: " + "[" * 500 + "]" * 500}, "too-large"),
        ({"rules.yaml": "rules: &a [*a]"}, "syntax"),
        ({"rules.yaml": "rules: !!python/object/apply:print [1]"}, "syntax"),
        ({"rules.yaml": "levels: {a: 1, a: 2}"}, "duplicate"),
        ({"a.occ": "rule r: " + "(" * 5000 + "a is b" + ")" * 5000 + " -> joy"}, "too-large"),
        ({"pack.yaml": "extends: ."}, "cycle"),
        ({"pack.yaml": "extends: b", "b/pack.yaml": "extends: .."}, "cycle"),
        ({"pack.yaml": "labels: five"}, "unknown-name"),
    ],
)
def test_refusals(write_pack, files, code):
    assert [each.code for each in lint.check(write_pack(files)) if each.severity == "error"] == [
        code
    ]


@pytest.mark.parametrize(("line", "cause"), [("b:\xa01", "no-break space"), ("\tb: 1", "tabs")])
def test_yaml_names_a_space_that_it_forbids(write_pack, line, cause):
    [finding] = lint.check(write_pack({"rules.yaml": f"levels: {{a: 1}}\n{line}\nrules:"}))
    assert (finding.position.line, cause in finding.hint) == (2, True)


def test_a_missing_or_empty_pack_is_a_wrong_call(tmp_path):
    for source in (tmp_path, tmp_path / "absent.occ", "", "a\0b"):
        with pytest.raises(InputError):
            read_pack(source)


def test_the_fingerprint_follows_the_content_alone(write_pack):
    one, same, other = (read_pack(write_pack(text)).fingerprint for text in (OCC, OCC, OCC + "#"))
    assert one == same != other


SCRAPS = [
    *"()[]{}|:*\"'#,+=.\t\n\\“→\0\x0c\u2028é",
    "->",
    "  ",
    "not ",
    " is ",
    "none",
    "\n  ",
    "- ",
    "&a ",
    "",
]
EDITS = st.lists(
    st.tuples(st.integers(0, 1000), st.integers(0, 12), st.sampled_from(SCRAPS)),
    min_size=1,
    max_size=4,
)


@pytest.mark.parametrize(
    ("name", "text"), [("rules.occ", OCC), ("rules.yaml", YAML)], ids=["occ", "yaml"]
)
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(edits=EDITS)
def test_a_mangled_file_gives_findings_and_no_traceback(write_pack, name, text, edits):
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    findings = lint.check(write_pack({name: text}))
    assert all(each.position.line >= 1 and each.position.column >= 1 for each in findings)
    assert diagnostics_text(findings).count("-->") >= len(findings)


@pytest.mark.parametrize(
    "example",
    [
        "example size is small\n  and risk is low -> verdict is accept",
        "example size is small and risk is low\n  -> verdict is accept",
        'example size is small -> verdict is refuse\n  known-failure "too small"',
    ],
)
def test_an_example_after_a_table_goes_on_over_lines(graph_of, example):
    graph = graph_of(
        "variable size: small | large\nvariable risk: low | high\n"
        "variable verdict: accept | refuse\n"
        f"table verdict(size):\n  small -> accept\n{example}\n  large -> refuse\n"
    )
    assert [row.value for row in graph.tables["verdict"].rows] == ["accept", "refuse"]
