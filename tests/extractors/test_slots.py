import pytest

CASES = {
    "active": (
        "He/PRP/2/nsubj hit/VBD/0/root me/PRP/2/obj",
        "hit: agent=other affected=self tense=past",
    ),
    "passive": (
        "I/PRP/3/nsubj:pass was/VBD/3/aux:pass hit/VBN/0/root by/IN/5/case him/PRP/3/obl:agent",
        "hit: agent=other affected=self",
    ),
    "passive whose doer is a plain oblique": (
        "He/PRP/3/nsubj:pass was/VBD/3/aux:pass hit/VBN/0/root by/IN/5/case me/PRP/3/obl",
        "hit: agent=self affected=other",
    ),
    "past tense tagged as a participle": (
        "My/PRP$/2/nmod:poss sister/NN/3/nsubj helped/VBN/0/root",
        "helped: agent=liked",
    ),
    "shared subject": (
        "He/PRP/2/nsubj came/VBD/0/root and/CC/4/cc hit/VBD/2/conj me/PRP/4/obj",
        "hit: agent=other",
    ),
    "the one seen is the one who acts": (
        "I/PRP/2/nsubj saw/VBD/0/root a/DT/4/det man/NN/2/obj hitting/VBG/2/advcl her/PRP/5/obj",
        "hitting: agent=other witness=yes",
    ),
    "me is not myself": (
        "I/PRP/2/nsubj left/VBD/0/root when/WRB/5/advmod he/PRP/5/nsubj came/VBD/2/advcl "
        "and/CC/7/cc hit/VBD/2/conj me/PRP/7/obj",
        "hit: agent=other affected=self",
    ),
    "cleft": (
        "I/PRP/4/nsubj was/VBD/4/cop the/DT/4/det one/NN/0/root who/WP/6/nsubj "
        "hit/VBD/4/acl:relcl him/PRP/6/obj",
        "hit: agent=self",
    ),
    "no subject": ("Lost/VBD/0/root the/DT/3/det key/NN/1/obj", "Lost: affected=self"),
    "my loss, his doing": (
        "He/PRP/2/nsubj lost/VBD/0/root my/PRP$/4/nmod:poss key/NN/2/obj",
        "lost: agent=other affected=self theme-value=good",
    ),
    "indirect object": (
        "She/PRP/2/nsubj bought/VBD/0/root me/PRP/2/iobj a/DT/5/det car/NN/2/obj",
        "bought: affected=self",
    ),
    "a thing breaks by itself": (
        "My/PRP$/2/nmod:poss vase/NN/3/nsubj broke/VBD/0/root",
        "broke: agent=none affected=self",
    ),
    "event noun": (
        "The/DT/2/det death/NN/0/root of/IN/5/case my/PRP$/5/nmod:poss sister/NN/2/nmod",
        "death: affected=liked closeness=family",
    ),
    "a stranger's sister": (
        "The/DT/2/det man/NN/4/nmod:poss 's/POS/2/case sister/NN/5/nsubj won/VBD/0/root",
        "won: affected=other",
    ),
    "my own child": ("My/PRP$/2/nmod:poss child/NN/3/nsubj won/VBD/0/root", "won: affected=liked"),
    "pronoun": (
        "My/PRP$/2/nmod:poss sister/NN/3/nsubj ran/VBD/0/root and/CC/6/cc she/PRP/6/nsubj "
        "won/VBD/3/conj",
        "won: affected=liked",
    ),
    "negation": (
        "I/PRP/4/nsubj did/VBD/4/aux not/RB/4/advmod win/VB/0/root",
        "win: negation=plain",
    ),
    "negative subject": (
        "Nobody/NN/2/nsubj helped/VBD/0/root me/PRP/2/obj",
        "helped: negation=plain",
    ),
    "two denials cancel": (
        "I/PRP/4/nsubj did/VBD/4/aux not/RB/4/advmod fail/VB/0/root to/TO/6/mark win/VB/4/xcomp",
        "win: negation=none",
    ),
    "an aim is denied with its means": (
        "I/PRP/4/nsubj did/VBD/4/aux not/RB/4/advmod go/VB/0/root to/TO/6/mark help/VB/4/advcl",
        "help: negation=plain",
    ),
    "denial stops at a finite verb": (
        "I/PRP/4/nsubj did/VBD/4/aux not/RB/4/advmod go/VB/0/root and/CC/6/cc won/VBD/4/conj",
        "won: negation=none",
    ),
    "an emoji is outside the denial": (
        "I/PRP/4/nsubj did/VBD/4/aux not/RB/4/advmod go/VB/0/root 😢/NFP/4/advmod",
        "😢: negation=none",
    ),
    "reverser": (
        "It/PRP/2/nsubj cured/VBD/0/root my/PRP$/4/nmod:poss flu/NN/2/obj",
        "flu: negation=mended",
    ),
    "near miss": ("I/PRP/3/nsubj almost/RB/3/advmod drowned/VBD/0/root", "drowned: mood=averted"),
    "a wish outranks its modal": (
        "I/PRP/2/nsubj hope/VBP/0/root I/PRP/5/nsubj will/MD/5/aux win/VB/2/ccomp",
        "win: mood=wished source=self",
    ),
    "outlook and contrast": (
        "I/PRP/2/nsubj expected/VBD/0/root to/TO/4/mark win/VB/2/xcomp but/CC/6/cc "
        "came/VBD/2/conj last/RB/6/advmod",
        "came last: outlook-mood=expected outlook-value=good discourse=contrast",
    ),
    "neighbour": (
        "He/PRP/2/nsubj hit/VBD/0/root me/PRP/2/obj at/IN/6/case a/DT/6/det party/NN/2/obl",
        "party: trouble=yes rank=setting",
    ),
    "a perfect is past": ("I/PRP/3/nsubj have/VBP/3/aux won/VBN/0/root", "won: tense=past"),
    "instruction": ("Hit/VB/0/root the/DT/3/det key/NN/1/obj ././1/punct", "Hit: form=instruction"),
    "title": ("Man/NN/2/nsubj Drowns/VBZ/0/root Alone/RB/2/advmod", "Drowns: shape=title"),
}


@pytest.mark.parametrize(("parse", "expected"), CASES.values(), ids=CASES)
def test_slots(read, parse, expected):
    cue, slots = expected.split(": ")
    wanted = dict(slot.split("=") for slot in slots.split())
    values = read(parse)[cue].appraisal.values
    assert {name: values.get(name, "none") for name in wanted} == wanted


def test_evidence_for_an_owner_is_the_thing_owned_but_never_runs_on_to_a_pronoun(read):
    events = read(
        "He/PRP/2/nsubj lost/VBD/0/root my/PRP$/4/nmod:poss vase/NN/2/obj and/CC/6/cc "
        "broke/VBD/2/conj it/PRP/6/obj"
    )
    assert [event.roles["affected"].text for event in events.values()] == ["my vase", "my"]
