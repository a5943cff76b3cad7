import pytest

PARENT = {
    "parent/rules.occ": """
        level weak = 0.5
        variable event: win | loss from cue.event
        variable news: good | bad
        emotion joy
        emotion distress
        table news(event):
          win   -> good
          loss  -> bad  as losing
        rule glad: news is good -> joy weak
        rule sad:  news is bad -> distress
    """,
    "parent/labels.yaml": "basic: {happy: [joy], sad: [distress]}",
}


@pytest.fixture
def child(compile_pack):
    def compile_(*lines, problems=(), **files):
        own = {f"child/{name}.yaml": text for name, text in files.items()}
        own["child/own.occ"] = "\n".join(["extends ../parent", *lines])
        graph, found = compile_pack(PARENT | own)
        assert [problem.message for problem in found] == list(problems)
        return graph

    return compile_


def felt(graph, **values):
    return {each.emotion: each.weight for each in graph.appraise(values).conclusions}


def test_a_childs_rows_come_first_and_do_not_conflict_with_its_parents(child):
    graph = child("table news(event):", "  win -> bad")
    assert (felt(graph, event="win"), felt(graph, event="loss")) == ({"distress": 1},) * 2


def test_a_childs_rows_may_have_other_inputs(child):
    graph = child("variable irony: yes optional", "table news(irony):", "  yes -> bad")
    assert felt(graph, event="win", irony="yes") == {"distress": 1}
    assert felt(graph, event="win") == {"joy": 0.5}


def test_a_child_adds_values_and_keeps_the_slot(child):
    [slot] = child("variable event: draw").slots
    assert (slot.role, slot.feature, slot.values) == ("cue", "event", ("win", "loss", "draw"))


def test_a_child_restates_a_level_or_a_rule(child):
    assert felt(child("level weak = 0.2"), event="win") == {"joy": 0.2}
    assert felt(child("rule glad: event is win -> distress"), event="win") == {"distress": 1}


@pytest.mark.parametrize("name", ["sad", "rule sad", "losing", "row losing", "news", "table news"])
def test_disable(child, name):
    assert felt(child(f"disable {name}"), event="loss") == {}


def test_a_disabled_table_can_be_written_anew(child):
    graph = child("table news(event):", "  loss -> good", "disable news")
    assert (felt(graph, event="loss"), felt(graph, event="win")) == ({"joy": 0.5}, {})


def test_disable_needs_one_thing_of_the_name(child):
    child("disable table sad", problems=["there is no table `sad` to disable"])
    child("disable rules sad", problems=["no `rules` can be disabled"])


def test_a_child_moves_an_emotion_to_another_label(child):
    scheme = child("emotion relief is joy", labels="basic: {calm: [relief]}").schemes["basic"]
    assert scheme.label_of == {"joy": "happy", "distress": "sad", "relief": "calm"}


def test_a_slot_has_no_table(child):
    message = "`event` is read from the text, so a table cannot fill it too"
    child("variable x: a", "table event(x):", "  a -> win", problems=[message])
