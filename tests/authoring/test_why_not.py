import json
from itertools import product
from random import Random

import pytest

import occlib
from occlib.authoring import routes
from occlib.authoring.why_not import why_not
from occlib.render.why_not import why_not_text


@pytest.fixture(scope="module")
def analyzer(small):
    return occlib.load(small())


def changes(route):
    return {change.variable: change.after for change in route.remedy.changes}


@pytest.mark.parametrize(
    ("text", "target", "reason", "said"),
    [
        ("We won.", " Joy", "found", "the text's emotion"),
        ("We won.", "glad", "found", "the text's label"),
        ("We won, we lost and we cried.", "joy", "outvoted", "sad outvotes glad by 2 to 1"),
        ("We won and we lost.", "glad", "outvoted", "glad ties with sad at 1"),
        ("He cheated and she meddled.", "reproach", "outvoted", "within the label cross, anger"),
        ("We won.", "neutral", "outvoted", "support for glad"),
        ("He cheated.", "sad", "consumed", "with reproach (rule blamed) became anger"),
        ("I cried because he meddled.", "reproach", "consumed", "became anger"),
        ("We inherited.", "joy", "no-support", "credence is nil (only a rumour"),
        ("We won.", "awe", "no-rule", "concludes it"),
        ("We danced.", "joy", "no-event", "to the lexicon: danced"),
        ("", "joy", "no-event", "the text is empty"),
        ("We lost and danced.", "joy", "not-fired", "unknown words: danced"),
    ],
)
def test_reasons(analyzer, text, target, reason, said):
    answer = why_not(analyzer, text, target)
    assert answer.reason == reason
    assert said in why_not_text(answer)


def test_an_emotion_that_the_scheme_leaves_out(small):
    analyzer = occlib.load(small(("  glad: [joy]\n", "")))
    assert why_not(analyzer, "We won.", "joy").reason == "unlabelled"


def test_a_failed_cell_has_its_value_row_and_words(analyzer):
    [route] = why_not(analyzer, "We never won.", "joy").routes
    [cell] = route.failed
    assert (route.source.name, cell.variable, cell.wanted) == ("glad", "news", ("good",))
    assert (cell.actual, cell.row.text.split()) == ("bad", ["good", "plain"])
    assert [each.text for each in cell.evidence] == ["won", "never"]
    assert [(each.variable, each.after) for each in route.remedy.consequences] == [("news", "good")]


@pytest.mark.parametrize(
    ("text", "target", "source", "expected", "label", "classes"),
    [
        ("We won.", "anger", "distress+reproach", {"value": "bad", "fault": "other"}, "cross", 1),
        ("He cheated.", "distress", "hurt", {"fault": None}, "sad", 1),
        ("We inherited.", "joy", "glad", {"rumour": None}, "glad", 1),
        ("We lost and we cried.", "joy", "glad", {"value": "good"}, "sad", 1),
    ],
)
def test_the_smallest_change(analyzer, text, target, source, expected, label, classes):
    route = why_not(analyzer, text, target).routes[0]
    assert (route.source.name, changes(route), route.remedy.label) == (source, expected, label)
    assert len(route.remedy.classes) == classes


def test_a_compound_across_a_link(small):
    analyzer = occlib.load(small(("compound distress + reproach -> anger\n", "")))
    route = why_not(analyzer, "I cried because he won.", "anger").routes[0]
    assert (route.source.name, route.cue.text, changes(route)) == (
        "caused",
        "won",
        {"fault": "other"},
    )


def test_a_name_that_is_both_is_the_label_until_the_text_has_it(small):
    analyzer = occlib.load(small(("cross:", "anger:")))
    assert why_not(analyzer, "We won.", "anger").emotions == ("reproach", "anger")
    assert why_not(analyzer, "He meddled.", "anger").emotions == ("anger",)


def test_a_search_that_is_cut_short_says_so_and_still_names_a_rule(analyzer, monkeypatch):
    monkeypatch.setattr(routes, "SEARCH_STEPS", 1)
    answer = why_not(analyzer, "We won.", "anger")
    assert (answer.is_exhaustive, answer.routes[0].remedy) == (False, None)
    assert [cell.variable for cell in answer.routes[0].failed] == ["news", "fault"]
    assert "limit" in why_not_text(answer)


def test_the_command(small, run):
    options = "--rules", small(), "--why-not"
    trace = json.loads(run("explain", "We won.", *options, "anger", "--format", "json").stdout)
    route = trace["why_not"]["routes"][0]
    assert (trace["emotion"], [each["name"] for each in route["through"]]) == (
        "joy",
        ["hurt", "blamed"],
    )
    assert route["remedy"]["classes"] == ["wrong"]
    wrong = run("explain", "We won.", *options, "angr")
    assert (wrong.exit_code, "did you mean `anger`?" in wrong.stderr) == (2, True)
    assert run("explain", "We won.", *options, "joy", "--format", "conllu").exit_code == 2
    assert "\x1b" not in run("explain", "We \x1b[2J lost.", *options, "joy").stdout


SLOTS = "pqrs"
VALUES = ["a", "b", None]
EMOTIONS = ["e0", "e1", "e2", "e3"]


def random_pack(random):
    def cell():
        return random.choice(["a", "b", "none", "not a", "a|b"])

    def table(name, values):
        inputs = random.sample(names, 2)
        rows = (f"  {cell()}  {random.choice([cell(), '*'])} -> {value}" for value in values)
        return f"table {name}({', '.join(inputs)}) first:", *rows

    names = list(SLOTS)
    lines = [f"variable {name}: a|b from cue.{name}" for name in SLOTS]
    lines += "level nil = 0", "variable w: level", "variable felt: emotion", "support = w"
    lines += ("conclude felt", *(f"emotion {name}" for name in EMOTIONS[:3]), "emotion e3 is e0")
    for name in ("t0", "t1", "t2"):
        lines += f"variable {name}: a|b", *table(name, random.choices("ab", k=3))
        names.append(name)
    lines += *table("w", ["nil"]), *table("felt", random.choices(EMOTIONS, k=1))
    for number in range(6):
        tests = " and ".join(f"{name} is {cell()}" for name in random.sample(names, 2))
        lines.append(f"rule r{number}: {tests} -> {random.choice(EMOTIONS)} {number + 1}")
    for number in range(2):
        one, other, whole = random.sample(EMOTIONS, 3)
        lines.append(f"compound c{number}: {random.choice(['', 'any'])} {one} + {other} -> {whole}")
    return "\n".join(lines)


def test_the_change_is_as_small_as_brute_force_finds(write_pack):
    cases = [dict(zip(SLOTS, each, strict=True)) for each in product(VALUES, repeat=len(SLOTS))]
    sizes = set()
    for seed in range(120):
        random = Random(seed)
        start = random.choice(cases)
        features = "".join(f"{name}: {value}, " for name, value in start.items() if value)
        files = {
            "pack.yaml": "extractors: [cues]",
            "rules.occ": random_pack(random),
            "lexicon/words.yaml": f"entries: [{{{features}event: yes, words: [zap]}}]",
        }
        analyzer = occlib.load(write_pack(files))
        appraisals = [(case, analyzer.graph.appraise(case)) for case in cases]
        for emotion in EMOTIONS:
            good = [
                case
                for case, found in appraisals
                if found.support and any(each.emotion == emotion for each in found.conclusions)
            ]
            answer = why_not(analyzer, "zap", emotion)
            found = [changes(route) for route in answer.routes if route.remedy]
            fewest = min((len(case.items() - start.items()) for case in good), default=None)
            sizes.add(fewest)
            assert answer.is_exhaustive
            assert (answer.reason in ("found", "outvoted")) == (fewest == 0), seed
            assert list(map(len, found[:1])) == ([fewest] if fewest else []), seed
            assert all(start | change in good for change in found), seed
    assert sizes >= {None, 0, 1, 2, 3}
