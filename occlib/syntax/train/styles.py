"""Rewrite a treebank's sentences in the styles that it lacks, keeping their trees."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from random import Random

from occlib.syntax.train.inflection import third_person
from occlib.syntax.train.surgery import grafted, root_of, subtree
from occlib.syntax.train.swaps import Swaps
from occlib.syntax.train.treebank import Tree, Word

_ARTICLES = ("a", "an", "the")
_CLAUSES = (
    "advcl",
    "acl:relcl",
    "advcl:relcl",
    "parataxis",
    "appos",
    "discourse",
    "cc",
    "conj",
    "mark",
    "punct",
)
_MAX_HEADLINE = 14
_CORE = ("nsubj", "obj", "iobj", "compound:prt", "xcomp")
_MAX_CLAUSE = 12


def _capitalised(word: Word) -> Word:
    return replace(word, form=word.form[0].upper() + word.form[1:])


def unpunctuated(tree: Tree, random: Random) -> Tree:
    """Write in lower case, most often with no punctuation. Capitals are read the same way."""
    words = [replace(word, form=word.form.lower()) for word in tree]
    if random.random() < 0.25:
        return words
    marks = [place for place, word in enumerate(words) if word.relation == "punct"]
    for place, (owner, word) in enumerate(pairwise(words)):
        if word.tag == "POS" and word.head == place:  # "my friends car"
            marks.append(place + 1)
            words[place] = replace(owner, form=owner.form + word.form.replace("'", ""))
    return subtree(words, root_of(words), marks)


def run_on(first: Tree, second: Tree) -> Tree:
    """Join two sentences as a writer does who leaves out full stops."""
    link = "conj" if second[0].relation == "cc" else "parataxis"
    return grafted(first, len(first), second, root_of(first), link)


def headline(tree: Tree, random: Random) -> Tree:
    """Cut a clause down to a headline in the present tense: "Blast Kills Four"."""
    subjects = [
        word for word in tree if word.relation.startswith("nsubj") and word.tag.startswith("NN")
    ]
    if not subjects:
        return []
    subject = random.choice(subjects)
    top, words = subject.head, list(tree)
    helpers = [
        place
        for place, word in enumerate(tree)
        if word.head == top and word.relation.startswith(("aux", "cop"))
    ]
    dropped = [place for place in helpers if tree[place].lemma in ("be", "have")]
    verb = tree[top]
    active = verb.tag == "VBD" or (verb.tag == "VBN" and subject.relation == "nsubj")
    if active and dropped == helpers and verb.lemma not in ("be", "have"):
        plural = subject.tag.endswith("S")
        form = verb.lemma if plural else third_person(verb.lemma)
        words[top] = replace(verb, form=form, tag="VBP" if plural else "VBZ")
    for place, word in enumerate(tree):
        if word.head == top and word.lemma == "will" and word.tag == "MD":
            words[place] = replace(word, form="to", tag="TO", relation="mark")
            dropped = [helper for helper in dropped if tree[helper].lemma != "be"]
        elif (
            word.form.lower() in _ARTICLES
            or (word.relation in _CLAUSES and word.head == top)
            or (word.relation in ("acl:relcl", "appos", "punct") and word.tag != "HYPH")
        ):
            dropped.append(place)
    words = subtree(words, top, dropped)
    return _titled(words, random) if len(words) <= _MAX_HEADLINE else []


def _titled(words: Tree, random: Random) -> Tree:
    if random.random() < 0.5:
        return [_capitalised(words[0]), *words[1:]]
    small = ("IN", "TO", "CC", "POS") if random.random() < 0.7 else ("POS",)
    return [
        word if place and word.tag in small else _capitalised(word)
        for place, word in enumerate(words)
    ]


def caption(tree: Tree, random: Random) -> Tree:
    """Make a headline with no verb from a noun phrase: "Bomb Attacks in Capital"."""
    tops = [
        word.head
        for word in tree
        if word.relation in ("compound", "nmod") and tree[word.head].tag in ("NN", "NNS")
    ]
    if not tops:
        return []
    top = random.choice(tops)
    dropped = [
        place
        for place, word in enumerate(tree)
        if word.form.lower() in _ARTICLES
        or word.relation in ("acl:relcl", "appos", "punct")
        or (word.head == top and word.relation not in ("compound", "nmod", "amod", "nummod"))
    ]
    words = subtree(tree, top, dropped)
    return _titled(words, random) if len(words) <= _MAX_HEADLINE else []


def short_clause(tree: Tree, random: Random) -> Tree:
    """Cut a clause down to a plain statement: "My fiance proposed.", "When the dog barked"."""
    tops = [
        word.head
        for place, word in enumerate(tree)
        if word.relation == "nsubj"
        and place < word.head
        and word.tag.startswith(("NN", "PRP"))
        and tree[word.head].tag in ("VBD", "VBZ", "VBP")
        and tree[word.head].lemma not in ("be", "have", "do")
    ]
    if not tops:
        return []
    top = random.choice(tops)
    kept = (*_CORE, "obl", "advmod") if random.random() < 0.6 else _CORE
    dropped = [
        place
        for place, word in enumerate(tree)
        if word.relation in ("acl:relcl", "acl", "appos", "punct")
        or (word.head == top and (word.relation not in kept or word.tag.startswith("W")))
    ]
    words = subtree(tree, top, dropped)
    if len(words) > _MAX_CLAUSE:
        return []
    if random.random() < 0.3:
        if not words[0].tag.startswith("NNP") and words[0].form != "I":
            words[0] = replace(words[0], form=words[0].form.lower())
        words = grafted(
            words, 0, [Word("when", "when", "WRB", -1, "root")], root_of(words), "advmod"
        )
    return _as_sentence(words, random)


def _as_sentence(words: Tree, random: Random) -> Tree:
    words = [_capitalised(words[0]), *words[1:]]
    return (
        [*words, Word(".", ".", ".", root_of(words), "punct")] if random.random() < 0.7 else words
    )


def fragment(tree: Tree, random: Random) -> Tree:
    """Make a sentence of a clause or a long noun phrase: "When my father died."."""
    clauses = [place for place, word in enumerate(tree) if word.relation in ("advcl", "csubj")]
    whens = [word.head for word in tree if word.form.lower() == "when" and word.head in clauses]
    nouns = [
        word.head
        for word in tree
        if word.relation in ("acl", "acl:relcl", "nmod") and tree[word.head].tag in ("NN", "NNS")
    ]
    tops = whens or (clauses if clauses and random.random() < 0.8 else nouns)
    if not tops:
        return []
    top = random.choice(tops)
    edges = [
        place
        for place, word in enumerate(tree)
        if word.head == top and word.relation in ("punct", "cc", "case")
    ]
    return _as_sentence(subtree(tree, top, edges), random)


STYLES: dict[str, Callable[[Tree, Random], Tree]] = {
    "unpunctuated": unpunctuated,
    "headline": headline,
    "caption": caption,
    "short clause": short_clause,
    "fragment": fragment,
}
_SHARES = {
    "unpunctuated": 0.35,
    "headline": 1.0,
    "caption": 0.15,
    "short clause": 0.4,
    "fragment": 0.5,
}
_RETELLINGS = 2
_RUN_ON_SHARE = 0.06
_MAX_RUN_ON = 35


def with_styles(trees: list[Tree], random: Random) -> list[Tree]:
    """Return the trees, each followed by the copies made of it."""
    swaps = Swaps(trees)
    mixed: list[Tree] = []
    for tree, following in zip(trees, [*trees[1:], trees[0]], strict=True):
        copies = [
            rewrite(tree, random)
            for name, rewrite in STYLES.items()
            if random.random() < _SHARES[name]
        ]
        if random.random() < _RUN_ON_SHARE and len(tree) + len(following) <= _MAX_RUN_ON:
            copies.append(unpunctuated(run_on(tree, following), random))
        for _ in range(_RETELLINGS):
            if clause := short_clause(tree, random):
                copies.append(swaps.filled_out(swaps.retold(clause, random), random))
                copies.append(headline(swaps.retold(clause, random, noun_subject=True), random))
        mixed += tree, *(copy for copy in copies if len(copy) > 1)
    return mixed
