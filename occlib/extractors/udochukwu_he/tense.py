"""When a clause takes place, by its verbs' tags and by FrameNet's frames."""

import re
from functools import cached_property

from occlib.errors import InputError, suggest
from occlib.extractors.base import Extractor, Options
from occlib.extractors.discourse import tense_at
from occlib.extractors.passage import Finding, Passage
from occlib.extractors.tree import MAX_CLIMB
from occlib.extractors.udochukwu_he.clauses import Clause, clauses_by_sentence
from occlib.extractors.udochukwu_he.voters import NLTK_LOCK
from occlib.lexicon.entries import features_of
from occlib.lexicon.reader import Lexicon
from occlib.resources import nltk_corpus

_TENSES = {tense: features_of({"value": tense}) for tense in ("future", "present", "past")}
_VERB_UNIT = re.compile(r"(.+?)(?: \(.*\))?\.v")
"""FrameNet names a verb as `want.v`, `feel like.v` or `wish (that).v`."""
_FINITE_OR_MODAL = frozenset({"VBD", "VBZ", "VBP", "MD"})


class Tense(Extractor):
    """A verb of one of the option's `future-frames` makes its clause future, with what it governs.

    A clause with no verb is present.
    """

    roles = {"tense": {"value": tuple(_TENSES)}}
    reads = {"tense": tuple(_TENSES)}
    after = ("clauses",)
    option_names = ("future-frames",)

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        self.resources = ("framenet",) if self.listed("future-frames") else ()

    @cached_property
    def _frame_of(self) -> dict[str, str]:
        found: dict[str, str] = {}
        with NLTK_LOCK:
            for name in self.listed("future-frames"):
                framenet = nltk_corpus("framenet")
                known = framenet.frame_ids_and_names().values()
                if name not in known:
                    raise InputError(f"FrameNet has no frame `{name}`: {suggest(name, known)}")
                units = map(_VERB_UNIT.fullmatch, framenet.frame(name).lexUnit)
                found |= {unit[1]: name for unit in units if unit}
        return found

    def extract(self, passage: Passage) -> None:
        frame_of = self._frame_of
        for clauses in clauses_by_sentence(passage).values():
            by_head = {clause.head: clause for clause in clauses}
            for clause in clauses:
                clause.roles["tense"] = _tense(passage, clause, by_head, frame_of)


def _tense(
    passage: Passage, clause: Clause, by_head: dict[int, Clause], frame_of: dict[str, str]
) -> Finding:
    tree, above = passage.tree, clause
    for _ in range(MAX_CLIMB):
        if found := _desired(passage, above, frame_of) or _marked(passage, above):
            return found
        governor = by_head.get(tree.heads[above.head])
        if governor is None:
            break
        # "I hope that it works" is as future as the hoping.
        if tree.relations[above.head] == "ccomp" and (
            found := _desired(passage, governor, frame_of)
        ):
            return found
        if any(tree.tags[token] in _FINITE_OR_MODAL for token in above.tokens):
            break
        above = governor
    head, tense = clause.head, tense_at(tree, clause.head)
    if tense not in _TENSES:
        tense = "past" if tree.tags[head] == "VBN" else "present"
    return Finding(_TENSES[tense], head, head)


def _desired(passage: Passage, clause: Clause, frame_of: dict[str, str]) -> Finding | None:
    """Look at the clause's verb, and at those that complete it: "began to hope"."""
    tree, lemmas = passage.tree, passage.document.lemmas
    for token in clause.predicate:
        if tree.tags[token][0] == "V" and (
            token == clause.head or tree.relations[token] == "xcomp"
        ):
            for last in (token + 1, token):
                if frame := frame_of.get(" ".join(lemmas[token : last + 1])):
                    last = min(last, len(lemmas) - 1)
                    return Finding(_TENSES["future"], token, last, note=f"FrameNet's {frame}")
    return None


def _marked(passage: Passage, clause: Clause) -> Finding | None:
    """Find a modal or a set phrase that the lexicon gives a tense, which its tag cannot."""
    tree = passage.tree
    for token in clause.predicate:
        meaning = passage.meanings[token]
        if (tense := meaning.value("tense")) not in _TENSES:
            continue
        found = passage.finding(token, meaning["tense"])
        # Neither "his will" nor "going to school" is a future.
        if tree.tags[token][0] != "N" and tree.relations[found.last] != "case":
            found.features = _TENSES[tense]
            return found
    return None
