import pytest

from occlib.errors import InputError
from occlib.syntax.conllu import dependency_graphs, read_conllu, write_conllu


def table(*rows):
    """Make CoNLL-U of rows written as `id form upos xpos features head relation [notes]`."""
    lines = []
    for row in rows:
        if row and not row.startswith("#"):
            name, form, *middle, notes = (*row.split(), "_")[:8]
            row = "\t".join([name, form, "_", *middle, "_", notes])
        lines.append(row)
    return "\n".join(lines) + "\n"


REFUSAL = table(
    "1 I PRON PRP _ 4 nsubj",
    "2-3 won’t _ _ _ _ _",
    "2 wo AUX MD _ 4 aux",
    "3 n’t PART RB _ 4 advmod",
    "4 go VERB VB _ 0 root SpaceAfter=No",
    "4.1 go VERB VB _ _ _",
    "5 . PUNCT . _ 4 punct",
    "",
)
DEATH = table("1 Men NOUN _ Number=Plur 2 nsubj", "2 died VERB _ Tense=Past 0 root", "")


def test_words_offsets_and_tree():
    [document] = read_conllu(REFUSAL)
    assert document.text == "I won’t go."
    assert document.words == ["i", "will", "n't", "go", "."]
    assert (document.starts, document.ends) == ([0, 2, 4, 8, 10], [1, 4, 7, 10, 11])
    assert document.heads == [3, 3, 3, -1, 3]


def test_universal_tags_stand_in_for_penn_tags():
    [document] = read_conllu(DEATH)
    assert (document.tags, document.lemmas) == (["NNS", "VBD"], ["man", "die"])


def test_newdoc_groups_sentences():
    assert len(read_conllu(REFUSAL + DEATH)) == 2
    both, empty, last = read_conllu(
        f"# newdoc id = a\n{DEATH}{REFUSAL}# newdoc\n\n# newdoc\n{DEATH}"
    )
    assert both.text == "Men died I won’t go."
    assert (both.sentences, both.heads) == ([0, 2], [1, -1, 5, 5, 5, -1, 5])
    assert (empty.words, last.words) == ([], ["men", "died"])


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + REFUSAL,
        REFUSAL.replace("\n", "\r\n"),
        REFUSAL.replace("\t", "  "),
        "\n\n" + REFUSAL.rstrip(),
        "# text = something else\n" + REFUSAL,
    ],
)
def test_ways_of_saving(saved):
    assert read_conllu(saved) == read_conllu(REFUSAL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("I passed my exam.", "line 1 .* 10 columns"),
        (table("1 a X FW _ 2 dep", "2 b X FW _ 1 dep"), "line 1 .* cycle"),
        (table("1 a X FW _ 0 root", "2 b X FW _ 2 dep"), "line 2 .* cycle"),
        (table("1 a X FW _ 0 root", "2 b X FW _ 7 dep"), "line 2 .* the last word is 2"),
        (table("1 a X FW _ 0 root", "2 b X FW _ 0 root"), "line 2 .* one root"),
        (table("1 a X FW _ _ root"), "the head must be"),
        (table("1 a X FW _ 0 root", "1 b X FW _ 0 root"), "a blank line ends a sentence"),
        (table("1 a _ _ _ 0 root"), "neither a Penn"),
        (table("1-2 ab _ _ _ _ _", "1 a X FW _ 0 root"), "ends before word 2"),
    ],
)
def test_malformed_input(text, message):
    with pytest.raises(InputError, match=message):
        read_conllu(text)


def test_writing_and_reading_back():
    fused = table("1-2 Let's _ _ _ _ _", "1 let VERB VB _ 0 root", "2 us PRON PRP _ 1 obj")
    documents = read_conllu(f"# newdoc\n{REFUSAL}{DEATH}# newdoc\n{fused}")
    assert read_conllu("".join(map(write_conllu, documents))) == documents


def test_nltk_graphs():
    _, graph = dependency_graphs(read_conllu(f"# newdoc\n{REFUSAL}{DEATH}")[0])
    assert list(graph.triples()) == [(("died", "VERB"), "nsubj", ("Men", "NOUN"))]
