"""The parts of `das-svm`."""

from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest

from occlib.plugins.das.clues import causal_verbs, read_statements
from occlib.plugins.das.pruning import information_gain
from occlib.plugins.das.svm import DasSvm, _features
from occlib.plugins.das.tagger import Expression, Tagger, admissible_tags

TEXTS = [
    "I was very happy when Tom came.",
    "I was not afraid because the dog was horribly old and weak.",
    "The noise frightened me for a year.",
]


@pytest.fixture(scope="module")
def statements(needs):
    needs("wordnet-affect", "wordnet", "sentiwordnet", "verbnet")
    return read_statements(TEXTS)


def test_the_clues_of_each_word(statements):
    happy, afraid, noise = ({word.form: word for word in words} for words in statements)
    assert list(happy["happy"].affect) == ["joy"]
    assert (happy["when"].marker, happy["came"].under) == ("temporal", "temporal")
    assert (happy["tom"].is_capitalised, happy["i"].is_capitalised) == (True, False)
    assert (afraid["afraid"].is_negated, afraid["weak"].is_conjunct) == (True, True)
    assert (afraid["because"].marker, afraid["horribly"].intensifier) == ("causal", "neg")
    assert (noise["frightened"].is_causal_verb, noise["for"].marker) == (True, "temporal")
    assert {"cause", "happen", "occur"} < causal_verbs()


def test_distant_tags_take_in_modifiers_and_split_the_neutral_class(statements):
    tagger = Tagger(True, {"joy": "joy"}).restore(
        {"kept": {}, "features": ["x"], "classes": ["O-noun"], "weights": [[0]], "bias": [0]}
    )
    tags = tagger.distant_tags(statements[0], "joy")
    assert tags[:4] == ["O-other", "O-other", "B-joy", "I-joy"]
    assert tags[5:7] == ["O-noun", "O-verb"]


@pytest.mark.parametrize("clues", [True, False])
def test_intensity_and_discourse_enter_only_with_clues(statements, clues):
    svm = DasSvm(["joy", "fear"], clues=clues)
    svm.train(TEXTS * 10, ["joy", "fear", "fear"] * 10)
    state = svm.dump()
    features = " ".join(state["features"] + state["tagger"]["features"])
    for clue in ("intensifier=", "intensified=", "marker=", "under=", "causal-verb", "<neg>"):
        assert (clue in features) == clues
    assert "negated" in features


def test_features_come_in_a_fixed_order(statements):
    # That of a set changes from run to run, and the weights would change with it.
    features = _features([Expression("fear", statements[1])], clues=True)
    assert len(features) > 10
    assert features == sorted(features)


def test_information_gain_in_bits():
    overall = Counter(joy=4, fear=4)
    assert information_gain(Counter(joy=4), overall) == 1
    assert information_gain(Counter(joy=2, fear=2), overall) == 0


@pytest.mark.parametrize("seed", range(10))
def test_the_best_admissible_sequence_is_found(seed):
    tags, tokens = ["B-joy", "I-joy", "B-fear", "I-fear", "O-noun"], [0, 1, 2, 5]
    scores = np.random.default_rng(seed).normal(size=(len(tokens), len(tags)))

    def is_admissible(sequence):
        placed = [(-9, ""), *zip(tokens, sequence, strict=True)]
        return all(
            not tag.startswith("I-") or (at == last + 1 and before[2:] == tag[2:])
            for (last, before), (at, tag) in pairwise(placed)
        )

    best = max(
        filter(is_admissible, product(tags, repeat=len(tokens))),
        key=lambda own: sum(row[tags.index(tag)] for row, tag in zip(scores, own, strict=True)),
    )
    assert admissible_tags(scores, tokens, tags) == list(best)
