"""Put other words in a clause, so that its verb is learnt from its place and not by heart.

The treebank has "proposed" mostly as a participle and "rocks" only as a noun.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from occlib.syntax.train.inflection import past_tense
from occlib.syntax.train.surgery import grafted, root_of, subtree
from occlib.syntax.train.treebank import Tree, Word

Frame = frozenset[str]
"""The complements that a verb has in a clause."""

_COMPLEMENTS = ("obj", "iobj", "xcomp", "ccomp", "compound:prt")
_SPEAKING = ("say", "tell", "ask", "think", "want", "know", "love", "like")
_NOUN_SHARE = 0.4
_PERSON_SHARE = 0.4
_TIME_SHARE = 0.25
_MAX_PHRASE = 3


def _frame(tree: Tree, verb: int) -> Frame:
    relations = {word.relation for word in tree if word.head == verb}
    if "aux:pass" in relations:
        relations.add("obj")
    return frozenset(relations.intersection(_COMPLEMENTS))


class Swaps:
    """The verbs and nouns of a treebank. A rare one is drawn nearly as often as a common one."""

    def __init__(self, trees: list[Tree]) -> None:
        verbs: defaultdict[Frame, Counter[str]] = defaultdict(Counter)
        nouns: defaultdict[str, Counter[str]] = defaultdict(Counter)
        pasts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for tree in trees:
            for place, word in enumerate(tree):
                if not word.form.isalpha() or word.lemma in ("be", "have", "do"):
                    continue
                if word.tag in ("NN", "NNS"):
                    nouns[word.tag][word.form.lower()] += 1
                elif word.tag.startswith("VB") and word.relation not in ("amod", "acl", "case"):
                    verbs[_frame(tree, place)][word.lemma] += 1
                if word.tag == "VBD":
                    pasts[word.lemma][word.form.lower()] += 1
        self._verbs = {frame: _pool(counts) for frame, counts in verbs.items()}
        self._nouns = {tag: _pool(counts) for tag, counts in nouns.items()}
        self._pasts = {lemma: forms.most_common(1)[0][0] for lemma, forms in pasts.items()}
        self._people = list(_phrases(trees, _is_person))
        self._times = list(_phrases(trees, _is_time))

    def retold(self, clause: Tree, random: Random, noun_subject: bool = False) -> Tree:
        """Return a clause in the past tense, with another verb and some other nouns."""
        return [self._swapped(clause, place, random, noun_subject) for place in range(len(clause))]

    def filled_out(self, clause: Tree, random: Random) -> Tree:
        """Name people where a clause has pronouns, and say when: "called my wife last night"."""
        for place, word in reversed(list(enumerate(clause))):
            is_role = word.tag == "PRP" and word.relation in ("nsubj", "obj", "iobj")
            if is_role and random.random() < _PERSON_SHARE:
                person = random.choice(self._people)
                if place == 0:
                    person = [replace(person[0], form=person[0].form.capitalize()), *person[1:]]
                clause = grafted(clause, place, person, clause[place].head, word.relation)
                clause = subtree(clause, root_of(clause), [place + len(person)])
        if "xcomp" not in _frame(clause, root_of(clause)) and random.random() < _TIME_SHARE:
            end = len(clause) - (clause[-1].relation == "punct")
            time = random.choice(self._times)
            clause = grafted(clause, end, time, root_of(clause), "obl:unmarked")
        return clause

    def _swapped(self, clause: Tree, place: int, random: Random, noun_subject: bool) -> Word:
        word = clause[place]
        if word.head < 0:
            verb = random.choice(self._verbs.get(_frame(clause, place), [word.lemma]))
            form = self._pasts.get(verb) or past_tense(verb)
            return replace(word, form=form, lemma=verb, tag="VBD")
        if noun_subject and word.tag == "PRP" and word.relation == "nsubj":
            word = replace(word, tag=random.choice(("NN", "NN", "NNS")))
        elif word.tag not in self._nouns or random.random() > _NOUN_SHARE:
            return word
        noun = random.choice(self._nouns[word.tag])
        return replace(word, form=noun if place else noun.capitalize(), lemma=noun)


def _is_person(word: Word, head: Word) -> bool:
    return word.relation == "iobj" or (word.relation == "nsubj" and head.lemma in _SPEAKING)


def _is_time(word: Word, head: Word) -> bool:
    return word.relation == "obl:unmarked" and head.tag.startswith("VB")


def _phrases(trees: list[Tree], wanted: Callable[[Word, Word], bool]) -> Iterator[Tree]:
    """Yield the short phrases of common nouns that are `wanted` under their head."""
    for tree in trees:
        for place, word in enumerate(tree):
            if word.tag in ("NN", "NNS") and wanted(word, tree[word.head]):
                phrase = subtree(tree, place)
                if len(phrase) <= _MAX_PHRASE and all(part.form.isalpha() for part in phrase):
                    yield [replace(part, form=part.form.lower()) for part in phrase]


def _pool(counts: Counter[str]) -> list[str]:
    return [word for word, count in counts.items() for _ in range(count.bit_length())]
