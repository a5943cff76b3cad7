import os
from pathlib import Path
from random import Random

import pytest

from occlib.syntax.parser import Parser
from occlib.syntax.train.score import Scores, score
from occlib.syntax.train.styles import with_styles
from occlib.syntax.train.treebank import Word, read_split, trees

DATA = os.environ.get("OCCLIB_DATA")
needs_treebank = pytest.mark.skipif(not DATA, reason="needs the treebank in OCCLIB_DATA")


def treebank(split):
    return trees(read_split(Path(DATA) / "treebank", split))


@needs_treebank
def test_the_shipped_model_on_the_test_split():
    scores = score(Parser.load(), treebank("test"))
    assert scores.las >= 82
    assert scores.subject >= 91
    assert scores.object >= 87


def test_scores_count_heads_relations_and_subtypes_apart():
    # The parser reads this as nsubj, root, nmod:poss of "exam", obj.
    gold = [
        Word("I", "i", "PRP", 3, "nsubj"),
        Word("passed", "pass", "VBN", -1, "root"),
        Word("my", "my", "PRP$", 3, "nmod"),
        Word("exam", "exam", "NN", 1, "obj"),
    ]
    assert score(Parser.load(), [gold]) == Scores(75, 75, 75, 50, 100, 100, 0, 100)


@needs_treebank
def test_every_rewritten_sentence_is_a_tree():
    originals = treebank("dev")
    mixed = with_styles(originals, Random(0))
    assert len(mixed) > 2 * len(originals)
    for tree in mixed:
        assert [word.relation for word in tree if word.head < 0] == ["root"]
        for word in tree:
            for _ in tree:
                word = tree[word.head] if word.head >= 0 else word
            assert word.head == -1
