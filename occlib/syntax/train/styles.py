"""Rewrite a treebank's sentences in the styles that it lacks, keeping their trees."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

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


def third_person(verb: str) -> str:
    """Return a regular verb's form in -s, which is also a regular noun's plural."""
    if verb.endswith(("s", "x", "z", "ch", "sh", "o")):
        return verb + "es"
    return verb[:-1] + "ies" if verb[-1] == "y" and verb[-2:-1] not in "aeiou" else verb + "s"


def _subtree(tree: Tree, top: int, dropped: Iterable[int] = ()) -> Tree:
    """Return the words at and under `top` as a sentence, less those at and under `dropped`."""
    cut = set(dropped)

    def is_kept(place: int) -> bool:
        while place not in cut and place not in (top, -1):
            place = tree[place].head
        return place == top

    numbers = {old: new for new, old in enumerate(filter(is_kept, range(len(tree))))}
    return [
        replace(tree[old], head=-1, relation="root")
        if old == top
        else replace(tree[old], head=numbers[tree[old].head])
        for old in numbers
    ]


def _root(tree: Tree) -> int:
    return next(place for place, word in enumerate(tree) if word.head < 0)


def _capitalised(word: Word) -> Word:
    return replace(word, form=word.form[0].upper() + word.form[1:])


def unpunctuated(tree: Tree, random: Random) -> Tree:
    """Write in lower case, most often with no punctuation. Capitals are read the same way."""
    marks = [place for place, word in enumerate(tree) if word.relation == "punct"]
    tree = _subtree(tree, _root(tree), marks if random.random() < 0.75 else ())
    return [replace(word, form=word.form.lower()) for word in tree]


def run_on(first: Tree, second: Tree) -> Tree:
    """Join two sentences as a writer does who leaves out full stops."""
    root = _root(first)
    link = "conj" if second[0].relation == "cc" else "parataxis"
    return first + [
        replace(word, head=root, relation=link)
        if word.head < 0
        else replace(word, head=word.head + len(first))
        for word in second
    ]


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
    words = _subtree(words, top, dropped)
    if len(words) > _MAX_HEADLINE:
        return []
    if random.random() < 0.5:
        return [_capitalised(words[0]), *words[1:]]
    small = ("IN", "TO", "CC", "POS") if random.random() < 0.7 else ("POS",)
    return [
        word if place and word.tag in small else _capitalised(word)
        for place, word in enumerate(words)
    ]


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
    words = _subtree(tree, top, edges)
    words[0] = _capitalised(words[0])
    return [*words, Word(".", ".", ".", _root(words), "punct")] if random.random() < 0.7 else words


STYLES: dict[str, Callable[[Tree, Random], Tree]] = {
    "unpunctuated": unpunctuated,
    "headline": headline,
    "fragment": fragment,
}
_SHARES = {"unpunctuated": 0.35, "headline": 1.0, "fragment": 0.5}
_RUN_ON_SHARE = 0.06
_MAX_RUN_ON = 35


def with_styles(trees: list[Tree], random: Random) -> list[Tree]:
    """Return the trees, each followed by the copies made of it."""
    mixed = []
    for tree, following in zip(trees, [*trees[1:], trees[0]], strict=True):
        mixed.append(tree)
        for name, rewrite in STYLES.items():
            if random.random() < _SHARES[name] and len(copy := rewrite(tree, random)) > 1:
                mixed.append(copy)
        if random.random() < _RUN_ON_SHARE and len(tree) + len(following) <= _MAX_RUN_ON:
            mixed.append(unpunctuated(run_on(tree, following), random))
    return mixed
