import pytest

from occlib.syntax.lemmas import is_lemma, lemma

CASES = """
felt/VBD/feel saw/VBD/see saw/NN/saw left/VBD/leave left/JJ/left lay/VBD/lie lay/VB/lay
found/VBD/find found/VB/found fell/VBD/fall wound/VBD/wind wound/NN/wound wounded/VBD/wound
bore/VBD/bear bore/VBP/bore bored/VBN/bore hoped/VBD/hope hopped/VBD/hop singing/VBG/sing
dying/VBG/die dies/VBZ/die cries/VBZ/cry does/VBZ/do passes/VBZ/pass need/VBD/need pass/VBZ/pass
was/VBD/be are/VBP/be 's/VBZ/be 's/POS/'s 've/VBP/have 'd/MD/would 'd/VBD/have 'll/MD/will
men/NNS/man women/NNS/woman people/NNS/people lives/NNS/life lives/VBZ/live boss/NNS/boss
species/NNS/species glasses/NNS/glass parents/NNS/parent movies/NNS/movie bodies/NNS/body
better/JJR/better best/JJS/best worse/JJR/worse worst/RBS/worst happier/JJR/happy bigger/JJR/big
texted/VBD/text vlogging/VBG/vlog unfriended/VBD/unfriend yassified/VBN/yassify vaped/VBD/vape
podcasts/NNS/podcast selfies/NNS/selfie cryptocurrencies/NNS/cryptocurrency
"""


@pytest.mark.parametrize("case", CASES.split())
def test_lemma(case):
    word, tag, expected = case.split("/")
    assert lemma(word, tag) == expected


def test_is_lemma():
    assert is_lemma("brick", "noun")
    assert is_lemma("sadly", "adverb")
    assert not is_lemma("passed", "verb")
    assert not is_lemma("happy", "verb")
