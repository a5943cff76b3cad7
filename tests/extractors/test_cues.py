import pytest

CASES = {
    "guard holds": (
        "I/PRP/2/nsubj passed/VBD/0/root my/PRP$/4/nmod:poss exam/NN/2/obj",
        "pass <test>",
    ),
    "guard fails": ("I/PRP/2/nsubj passed/VBD/0/root a/DT/4/det shop/NN/2/obj", ""),
    "the subject of a clause is no object": (
        "I/PRP/2/nsubj passed/VBD/0/root exam/NN/4/nsubj ended/VBD/2/parataxis",
        "",
    ),
    "a guard sees a noun that has a guarded entry": (
        "He/PRP/2/nsubj beat/VBD/0/root a/DT/4/det child/NN/2/obj",
        "beat <child>",
    ),
    "a noun's guard sees its possessor": ("My/PRP$/2/nmod:poss fault/NN/0/root", "<writer> fault"),
    "phrasal verb": ("He/PRP/2/nsubj passed/VBD/0/root away/RB/2/advmod", "pass away"),
    "gap": (
        "He/PRP/2/nsubj let/VBD/0/root my/PRP$/4/nmod:poss sister/NN/2/obj down/RP/2/compound:prt",
        "let _ down",
    ),
    "possessive": (
        "He/PRP/2/nsubj broke/VBD/0/root my/PRP$/4/nmod:poss heart/NN/2/obj",
        "break one's heart",
    ),
    "modifiers are stepped over": (
        "He/PRP/2/nsubj broke/VBD/0/root a/DT/5/det solemn/JJ/5/amod promise/NN/2/obj",
        "break promise",
    ),
    "passive idiom": (
        "The/DT/2/det promise/NN/4/nsubj:pass was/VBD/4/aux:pass broken/VBN/0/root",
        "break promise",
    ),
    "a pattern that starts with its subject": (
        "The/DT/2/det ice/NN/3/nsubj broke/VBD/0/root",
        "ice break",
    ),
    "slip of spelling": ("He/PRP/2/nsubj drowend/VBD/0/root", "drown"),
    "an auxiliary is no event": ("I/PRP/3/nsubj:pass got/VBD/3/aux:pass hit/VBN/0/root", "hit"),
    "a name is no event": (
        "We/PRP/2/nsubj took/VBD/0/root Victory/NNP/4/compound Road/NNP/2/obj",
        "",
    ),
    "a name is no verb": ("I/PRP/2/nsubj asked/VBD/0/root Hit/NNP/2/obj", ""),
    "a marked cue needs a mark": ("I/PRP/2/nsubj went/VBD/0/root", ""),
    "idiom of the news": (
        "Keys/NNS/2/nsubj hit/VBP/0/root the/DT/4/det shop/NN/2/obj",
        "hit the shop",
    ),
    "it hides nothing in the writer's story": (
        "I/PRP/2/nsubj hit/VBD/0/root the/DT/4/det shop/NN/2/obj",
        "hit",
    ),
}


@pytest.mark.parametrize(("parse", "entry"), CASES.values(), ids=CASES)
def test_entry_matched(read, parse, entry):
    assert ", ".join(event.cue.entry.text for event in read(parse).values()) == entry


def test_evidence_names_the_words_and_the_line(read):
    cue = read("He/PRP/2/nsubj passed/VBD/0/root away/RB/2/advmod")["passed away"].cue
    assert (cue.start, cue.end) == (3, 14)
    position = cue.entry.position
    assert "pass away" in position.file.read_text("utf-8").splitlines()[position.line - 1]
