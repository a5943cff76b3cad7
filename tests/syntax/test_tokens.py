import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from occlib.syntax import memo
from occlib.syntax.sentences import MAX_SENTENCE, sentence_starts
from occlib.syntax.spelling import regular_words
from occlib.syntax.tokens import match_chunk, split_words, tokenize


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('can"t king"s "a"side', "can n't king 's \" a \" side"),
        ("didn&#39;t<br>go<br />on&nbsp;R&amp;D &zzz;", "did n't go on r&d & zzz ;"),
        ("Didn’t didnt DIDN'T did'nt", "did n't did n't did n't did n't"),
        ("can't cant cannot won't shan't", "can n't can n't can not will n't shall n't"),
        ("im ive theres youre gonna", "i 'm i 've there 's you 're going to"),
        ("shouldn't've I’d", "should n't 've i 'd"),
        ("its ill well were shed id", "its ill well were shed id"),
        ("can n't 'll 's", "can n't 'll 's"),
        ("my parents' o'clock 'hello'", "my parents ' o'clock ' hello '"),
        ("“Go,” she said", '" go , " she said'),
        ("u lost ur U-turn", "you lost your u-turn"),
        ("sooo goood saaad ewww loooove killlled", "so good sad ew love killed"),
        ("viii www 1000", "viii www 1000"),
        ("ok👍🏽❤️😢😢", "ok 👍 ❤ 😢 😢"),
        ("👨‍👩‍👧🇫🇷🇩🇪", "👨‍👩‍👧 🇫🇷 🇩🇪"),
        ("sad:( :-) <3 :'( :D", "sad :( :-) <3 :'( :d"),
        ("see https://example.org/a?b=1.", "see https://example.org/a?b=1 ."),
        ("(ann.lee@example.com)", "( ann.lee@example.com )"),
        ("$3,000.50 at 10:30pm", "$ 3,000.50 at 10:30 pm"),
        ("well-known e-mail 5-year-old", "well - known e-mail 5 - year - old"),
        ("I left.Then,she cried", "i left . then , she cried"),
        ("so did I.I left", "so did i . i left"),
        ("Dr. Lee of the U.S. etc.", "dr. lee of the u.s. etc."),
        ("what?! wait…no—stop", "what ?! wait ... no -- stop"),
        ("\ufeffbro\u00adken\u200b cafe\u0301 ｓａｄ", "broken café sad"),
        ("f**k *sad* #blessed", "f**k * sad * # blessed"),
    ],
)
def test_words(text, words):
    assert split_words(text) == words.split()


@pytest.mark.parametrize(
    "marked",
    [
        "it|s not fair, and it|s so sad that it|s awful.",
        "the dog hurt its paw and lost its collar",
        "I|ll never go and i|d rather stay, so i|ll call",
        "I was so ill last week, and felt ill just thinking of it",
        "Ill health. ID check failed. ill-treated",
        "let|s go",
        "she lets go",
        "we|re going home",
        "they were going home",
    ],
)
def test_a_contraction_that_spells_another_word_is_told_by_its_neighbours(marked):
    typed, careful = tokenize(marked.replace("|", "")), tokenize(marked.replace("|", "'"))
    assert (typed.words, typed.forms) == (careful.words, careful.forms)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.sampled_from(["Dr", "etc", "dont", "Cannot", "u", "J", "sooo", "McCoy", "www"])
    | st.text("aeiIcoDst", min_size=1, max_size=5),
    st.sampled_from(["", *',.;:!?)"']),
)
def test_the_short_way_with_plain_words_agrees_with_the_pattern(word, mark):
    tokens = tokenize(word + mark)
    found = zip(tokens.starts, tokens.ends, tokens.words, tokens.forms, strict=True)
    assert tuple(found) == match_chunk(word + mark)


def test_offsets_are_into_the_original_text():
    text = " I  WON’T\tgo 👍🏽"
    tokens = tokenize(text)
    typed = [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]
    assert typed == ["I", "WO", "N’T", "go", "👍🏽"]


def test_a_treebanks_tokens_get_the_same_spelling():
    assert regular_words(["I", "ca", "nt", "gon", "na"]) == split_words("I cant gonna")
    assert regular_words(["it", "s", "ok"]) == tokenize("its ok").words


PIECES = [
    "n't",
    "’s",
    "İ",
    "ß",
    "ﬁ",
    "´",
    "¨",
    "\u200d",
    "\ufe0f",
    "🏽",
    "😢",
    ".",
    " ",
    "\n",
    "a",
    "Dr",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=30).map("".join)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(TEXTS)
@example("I did \u200dn't win")
def test_tokens_are_in_order_and_lose_no_letter(text):
    tokens = tokenize(text)
    assert tokens.words == split_words(text) == [form.lower() for form in tokens.forms]
    assert all(word and word == "".join(word.split()) for word in tokens.words)
    end = 0
    for start, stop in zip([*tokens.starts, len(text)], [*tokens.ends, None], strict=True):
        assert start >= end
        assert not any(map(str.isalnum, text[end:start]))
        assert stop is None or start < stop <= len(text)
        end = stop


@pytest.mark.parametrize(
    "marked",
    [
        "I won. |she lost! |Why?",
        "Dr. Lee met J. Smith at 5 p.m. on Monday.",
        "We moved to the U.S. |It was hard.",
        "The U.S. Army left.",
        '"Help!" he cried. |"Stop." |We ran.',
        "I passed! 😊 :) |We went out.",
        "I waited... and waited... |Nobody came.",
        "1. Buy milk\n|2. Go home",
        "A title\n\n|the text",
        "When I was told that my application for the\nUniversity was refused",
        "It was a long evening and after the party he\nwalked home",
        "lost my keys\r\n|missed the bus",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", "")
    tokens = tokenize(text)
    starts = [tokens.starts[first] for first in sentence_starts(text, tokens)]
    assert [text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)] == marked.split(
        "|"
    )


@pytest.mark.parametrize("piece", ["word ", "😢", "a-", "so, "])
def test_endless_sentences_are_cut(piece):
    text = piece * 5000
    tokens = tokenize(text)
    firsts = sentence_starts(text, tokens)
    ends = [*firsts[1:], len(tokens.words)]
    assert all(0 < end - first <= MAX_SENTENCE for first, end in zip(firsts, ends, strict=True))


def test_the_cache_is_bounded():
    lengths = memo.Memo(len, 3)
    assert [lengths["a" * size] for size in (1, 2, 3, 4, 500)] == [1, 2, 3, 4, 500]
    assert list(lengths) == ["aaaa"]


def test_words_and_lemmas_import_nothing_heavy():
    code = (
        "import sys; from occlib.syntax import conllu, lemmas, tokens;"
        "tokens.split_words('sooo'); lemmas.lemma('felt', 'VBD');"
        "print({'nltk', 'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
