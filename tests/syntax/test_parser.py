import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from occlib.syntax import parser as parser_module
from occlib.syntax.conllu import dependency_graphs, read_conllu, write_conllu
from occlib.syntax.model import SHIPPED
from occlib.syntax.parser import Parser

TEXTS = ["I passed my exam.", "", "He lied to me. I didn’t care 😢", "WHY", " \n", "so " * 300]


def arcs(text):
    [document] = Parser.load().parse([text])
    heads = [document.lemmas[head] if head >= 0 else "" for head in document.heads]
    return set(map(" ".join, zip(document.lemmas, document.relations, heads, strict=True)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I passed my exam.", "i nsubj pass, exam obj pass, my nmod:poss exam"),
        ("i didnt pass my exam", "i nsubj pass, n't advmod pass, exam obj pass"),
        ("MY NEIGHBOUR SCRATCHED MY CAR", "neighbour nsubj scratch, car obj scratch"),
        ("Storm Destroys Village", "storm nsubj destroy, village obj destroy"),
        ("Rebels Attack Village", "rebel nsubj attack, village obj attack"),
        ("Union fears job losses", "union nsubj fear, loss obj fear"),
        ("My fiance proposed.", "fiance nsubj propose"),
        ("She gave me a present.", "me iobj give, present obj give"),
        ("He insulted me the other day.", "me obj insult, day obl:unmarked insult"),
        ("its not fair", "it nsubj fair, be cop fair"),
        ("When my father died.", "father nsubj die, when advmod die"),
        ("I was bitten by a dog.", "i nsubj:pass bite, be aux:pass bite, dog obl:agent bite"),
        ("The man who helped us gave up.", "help acl:relcl man, up compound:prt give"),
    ],
)
def test_plain_sentences_in_each_style(text, expected):
    assert set(expected.split(", ")) <= arcs(text)


@pytest.mark.parametrize(
    "text", ["The roof leaked.", "my boss apologised", "When my son graduated"]
)
def test_the_only_verb_of_a_clause_is_in_the_past_tense(text):
    assert "VBD" in Parser.load().parse([text])[0].tags


def test_a_text_does_not_depend_on_its_batch_or_thread():
    parser = Parser.load()
    alone = [parser.parse([text])[0] for text in TEXTS]
    assert parser.parse([]) == []
    assert parser.parse(TEXTS[::-1])[::-1] == alone
    with ThreadPoolExecutor(4) as pool:
        assert all(found == alone * 5 for found in pool.map(parser.parse, [TEXTS * 5] * 12))


def test_another_process_with_another_hash_seed_and_no_cache_folder_agrees(tmp_path):
    (tmp_path / "file").touch()
    unwritable = {
        "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator",
        "NUMBA_CACHE_DIR": str(tmp_path / "file" / "cache"),
    }
    code = (
        "import sys; from occlib.syntax.parser import Parser;"
        f"print(ascii(Parser.load().parse({TEXTS!a})), 'nltk' in sys.modules)"
    )
    environment = os.environ | unwritable | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.strip() == f"{Parser.load().parse(TEXTS)!a} False"


WORDS = st.sampled_from(["I", "saw", "the", "dog", "and", "ran", "to", ".", ",", "#", "_", "can't"])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(WORDS | st.text(max_size=4), max_size=40).map(" ".join))
def test_any_text_gives_trees_that_are_valid_conllu(text):
    [document] = Parser.load().parse([text])
    [read] = read_conllu(write_conllu(document))
    assert (read.heads, read.tags) == (document.heads, document.tags)
    assert (read.relations, read.sentences) == (document.relations, document.sentences)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(WORDS | st.text(max_size=4), min_size=5, max_size=30).map(" ".join))
def test_plain_python_agrees_with_the_compiled_loops(text):
    found = []
    for limit in (10**6, -1):
        with mock.patch.object(parser_module, "INTERPRETED_WORDS", limit):
            found.append(Parser(Parser.load().model).parse([text]))
    assert found[0] == found[1]


def test_a_short_text_needs_neither_numba_nor_nltk():
    code = (
        "import sys; from occlib.syntax.parser import Parser;"
        "Parser.load().parse(['We left the U.S. It hurt.']);"
        "print({'nltk', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_parse_as_nltk_graphs():
    [document] = Parser.load().parse(["I didn’t win. # She cried 😢"])
    first, second = dependency_graphs(document)
    assert str(first.tree()) == "(win I did n’t .)"
    assert (("cried", "VERB"), "nsubj", ("She", "PRON")) in second.triples()


def test_given_tokens_stay_one_sentence():
    short, long = Parser.load().parse_tokens([["I", "ca", "n't", ".", "Go"], ["so"] * 400])
    assert short.words == ["i", "can", "n't", ".", "go"]
    assert short.heads.count(-1) == long.heads.count(-1) == 1


def test_the_model_is_small_and_names_its_licence():
    assert SHIPPED.stat().st_size <= 5_000_000
    assert "CC BY-SA 4.0" in Parser.load().model.notice
