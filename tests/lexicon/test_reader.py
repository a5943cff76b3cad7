import pytest

from occlib.lexicon.patterns import PatternError, parse_pattern, spell_out
from occlib.lexicon.reader import read_lexicon

CLASSES = "classes:\n  event: {event: yes, weight: normal}\n  harm: {is: event, effect: bad}\n"


@pytest.fixture
def read(tmp_path):
    """Read one text for each layer, and return the lexicon and the codes of its problems."""

    def read_(*layers):
        paths = [tmp_path / f"{number}.yaml" for number in range(len(layers))]
        for path, text in zip(paths, layers, strict=True):
            path.write_text(text, encoding="utf-8")
        problems = []
        lexicon = read_lexicon([[path] for path in paths], problems)
        return lexicon, [problem.code for problem in problems]

    return read_


def test_features_come_from_class_then_group_then_entry(read):
    lexicon, problems = read(
        CLASSES + "entries:\n  - {is: harm, weight: weak, verbs: [dent, wreck (strong)]}\n"
    )
    assert problems == []
    assert {entry.text: entry.features for entry in lexicon.entries} == {
        "dent": {"event": "yes", "effect": "bad", "weight": "weak"},
        "wreck": {"event": "yes", "effect": "bad", "weight": "strong"},
    }


def test_yaml_keywords_are_words(read):
    lexicon, _ = read("entries:\n  - words: [no, on, null, 007]\n")
    assert [entry.text for entry in lexicon.entries] == ["no", "on", "null", "007"]


def test_a_child_replaces_every_sense_unless_it_names_one(read):
    parent = CLASSES + (
        "entries:\n  - {is: harm, verbs: [cut, hit]}\n  - {is: harm, sense: b, verbs: [cut, hit]}\n"
    )
    child = "entries:\n  - {is: event, verbs: [cut]}\n  - {is: event, sense: b, verbs: [hit]}\n"
    lexicon, _ = read(parent, child)
    assert sorted((entry.text, entry.sense, *entry.classes) for entry in lexicon.entries) == [
        ("cut", "", "event"),
        ("hit", "", "harm"),
        ("hit", "b", "event"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("entries:\n  - {is: hram, verbs: [dent]}\n", "unknown-name"),
        ("entries:\n  - {is: harm, verbs: [pass <tset>]}\n", "unknown-name"),
        ("entries:\n  - {is: harm, verb: dent, nouns: [dent]}\n", "unknown-key"),
        ("entries:\n  - {is: harm}\n", "syntax"),
        ("entry:\n  - {is: harm, verbs: [dent]}\n", "unknown-key"),
        ("  a: {is: b}\n  b: {is: a}\n", "cycle"),
    ],
)
def test_faults(read, text, code):
    assert read(CLASSES + text)[1] == [code]


def test_alternatives_are_spelt_out():
    assert spell_out("Shout|yell at") == ["shout at", "yell at"]


@pytest.mark.parametrize("text", ["_ down", "break one's", "give <person> up", "pass <test"])
def test_malformed_patterns(text):
    with pytest.raises(PatternError):
        parse_pattern(text)
