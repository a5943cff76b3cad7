import pytest

BASE = """
    level weak = 0.5
    level strong = 2
    variable loss: yes | big optional
    variable fault: yes optional
    variable hope: dashed optional
    emotion distress
    emotion disappointment is distress
    emotion reproach
    emotion anger is distress, reproach
    emotion despair
    rule sad:    loss is not none -> distress weak
    rule grief:  loss is big -> distress strong   # a big loss
    rule dashed: hope is dashed -> disappointment 0.8
    rule blame:  fault is yes -> reproach
"""


def felt(appraisal):
    return {each.emotion: each.weight for each in appraisal.conclusions}


def test_an_emotion_counts_at_its_strongest_rule(graph_of):
    [conclusion] = graph_of(BASE).appraise({"loss": "big"}).conclusions
    source = conclusion.source
    assert (conclusion.emotion, conclusion.weight) == ("distress", 2)
    assert (source.name, source.text, source.reason) == ("grief", "loss is big", "a big loss")


ALL = {"loss": "yes", "fault": "yes", "hope": "dashed"}


@pytest.mark.parametrize(
    ("compounds", "expected"),
    [
        (["distress + reproach -> anger"], {"anger": 0.75, "disappointment": 0.8}),
        (["distress + reproach -> anger strong"], {"anger": 1.5, "disappointment": 0.8}),
        (["any distress + reproach -> anger"], {"anger": 0.9, "distress": 0.5}),
        (["any distress + disappointment -> despair"], {"despair": 0.65, "reproach": 1}),
        (["reproach + reproach -> anger"], {"distress": 0.5, "disappointment": 0.8, "reproach": 1}),
        (
            ["distress + reproach -> anger", "disappointment + reproach -> despair"],
            {"anger": 0.75, "disappointment": 0.8},
        ),
        (["distress + reproach -> anger", "anger + disappointment -> despair"], {"despair": 0.775}),
        (
            ["anger + disappointment -> despair", "distress + reproach -> anger"],
            {"anger": 0.75, "disappointment": 0.8},
        ),
    ],
)
def test_compounds_run_once_in_order_and_consume_their_parts(graph_of, compounds, expected):
    graph = graph_of(BASE + "".join(f"    compound {each}\n" for each in compounds))
    assert felt(graph.appraise(ALL)) == pytest.approx(expected)


ACROSS = BASE + "    compound distress + reproach across cause -> anger\n"


def test_a_compound_across_a_link_takes_a_part_from_each_event(graph_of):
    graph = graph_of(ACROSS)
    loss, fault = graph.appraise({"loss": "yes"}), graph.appraise({"fault": "yes"})
    own, other = graph.join(loss, "cause", fault)
    assert (graph.links, felt(own), felt(other)) == ({"cause"}, {"anger": 0.75}, {})
    assert graph.grounds(own, own.conclusions[0]) == ("loss",)
    assert felt(loss) == {"distress": 0.5}
    assert graph.join(fault, "cause", loss) == (fault, loss)
    assert graph.join(loss, "contrast", fault) == (loss, fault)
    assert "anger" not in felt(graph.appraise(ALL))


def test_an_event_without_support_joins_nothing(graph_of):
    graph = graph_of(ACROSS + "    level nil = 0\n    variable sure: level\n    support = sure")
    loss, fault = graph.appraise({"loss": "yes"}), graph.appraise({"fault": "yes", "sure": "nil"})
    assert graph.join(loss, "cause", fault) == (loss, fault)


def test_support_and_intensity_are_products_of_levels(graph_of):
    graph = graph_of("""
        level weak = 0.5
        level strong = 3
        variable a: weak | strong
        variable b: level
        support = a * b
        intensity = b
    """)
    both, one = graph.appraise({"a": "weak", "b": "strong"}), graph.appraise({"a": "weak"})
    assert (both.support, both.intensity, one.support, one.intensity) == (1.5, 1, 0.5, 1)
    assert both.support_factors == (("a", "weak", 0.5), ("b", "strong", 3))
    assert one.intensity_factors == ()


def test_conclude_rests_on_the_cells_that_its_row_tests(graph_of):
    graph = graph_of("""
        emotion joy
        variable felt: emotion
        variable news: good | bad
        variable outcome: win | loss
        variable tense: past | future
        table felt(news, tense):
          good  *  -> joy   # good news
        table news(outcome):
          win -> good
        conclude felt 0.5
    """)
    appraisal = graph.appraise({"outcome": "win", "tense": "past"})
    [joy] = appraisal.conclusions
    assert (joy.weight, joy.source.reason) == (0.5, "good news")
    assert graph.grounds(appraisal, joy) == ("outcome", "news", "felt")


def test_grounds_are_those_of_the_alternative_that_held(graph_of):
    graph = graph_of(
        BASE + "    rule low: (loss is big and fault is yes) or hope is dashed -> despair"
    )
    appraisal = graph.appraise(ALL)
    assert graph.grounds(appraisal, appraisal.conclusions[-1]) == ("hope",)


def test_labels_come_from_the_nearest_listed_ancestor(graph_of):
    labels = "two:\n  cross: [reproach, anger]\n  sad: distress\n  neutral: [despair]"
    graph = graph_of({"rules.occ": BASE + "    emotion rage is anger", "labels.yaml": labels})
    scheme = graph.schemes["two"]
    assert scheme.labels == ("cross", "sad")
    assert scheme.label_of == {
        **dict.fromkeys(["distress", "disappointment"], "sad"),
        **dict.fromkeys(["reproach", "anger", "rage"], "cross"),
    }
    assert graph.schemes["emotions"].labels == graph.emotions


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rule x: loss is yes -> joy", "there is no emotion `joy`"),
        ("rule x: loss is yes -> anger waek", "there is no level `waek`"),
        ("rule x: loss is yes -> anger 1001", "a level is at most 1000"),
        ("rule x: los is yes -> anger", "there is no variable `los`"),
        ("conclude fault", "`fault` can be `yes`, and there is no emotion of that name"),
        ("support = fault", "`fault` can be `yes`, and there is no level of that name"),
        ("compound anger + joy -> despair", "there is no emotion `joy`"),
        ("emotion rage is angr", "there is no emotion `angr`"),
        ('example "Hi." -> joy', "there is no emotion `joy`"),
        ("example loss is small -> neutral", "`loss` has no value `small`"),
        ("example loss is yes|big -> distress", "an example gives `loss` one value"),
    ],
)
def test_a_wrong_name_is_one_error(compile_pack, line, message):
    assert [problem.message for problem in compile_pack(f"{BASE}    {line}")[1]] == [message]
