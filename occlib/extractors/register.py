"""What kind of text it is, which decides whose emotion it tells."""

import re
from itertools import product

from occlib.extractors.base import Extractor
from occlib.extractors.discourse import tense_at
from occlib.extractors.passage import Finding, Passage
from occlib.extractors.reference import IMPERSONAL, SELF
from occlib.lexicon.entries import features_of

_SHAPES = ("headline", "fragment", "chronicle", "narrative", "exclamation", "prose")
_PEOPLE = ("writer", "others", "nobody")
_FINDINGS = {
    (shape, people): Finding(features_of({"shape": shape, "people": people}))
    for shape, people in product(_SHAPES, _PEOPLE)
}
_LONGEST_HEADLINE = 20
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


class Register(Extractor):
    """Fills `text` with the `shape` of the text and the `people` who appear in it."""

    roles = {"text": {"shape": _SHAPES, "people": _PEOPLE}}  # noqa: RUF012
    scope = "text"
    reads = {"party": (), "closeness": (), "refers": ("person", "thing")}  # noqa: RUF012
    after = ("cues",)

    def extract(self, passage: Passage) -> None:
        if passage.events:
            passage.roles["text"] = _FINDINGS[_shape(passage), _people(passage)]


def _people(passage: Passage) -> str:
    people = "nobody"
    document = passage.document
    for token in passage.tokens_with("party"):
        features = passage.meanings[token]["party"].features
        if features["party"] == SELF:
            # "US" in capitals is a country.
            if document.text[document.starts[token] : document.ends[token]] != "US":
                return "writer"
        elif features["party"] != IMPERSONAL:
            if (
                token in passage.phrases
                and document.tags[passage.phrases[token].tokens[0]] == "PRP$"
            ):
                return "writer"
            if "refers" in features or document.relations[token].startswith("nsubj"):
                people = "others"
    return people


def _lacks_subject(passage: Passage, root: int) -> bool:
    """Tell "Tripped on the stairs" and "Being left out" from an instruction."""
    tree = passage.tree
    starts_with_verb = tree.tags[0] in ("VBD", "VBN", "VBG") and tree.heads[0] in (-1, root)
    return starts_with_verb and tree.own_subject(root) is None and (root, "csubj") not in tree.child


def _shape(passage: Passage) -> str:
    document, tree = passage.document, passage.tree
    words, roots = document.words, tree.children[-1]
    if "!" in document.text:
        return "exclamation"
    first = roots[0]
    # "When the dog died." answers a question; it is no headline and no statement.
    if document.tags[0] == "WRB" and tree.heads[0] == first and "?" not in words[-1]:
        return "fragment"
    if _lacks_subject(passage, first):
        return "fragment"
    tenses = {tense_at(tree, root) for root in roots}
    unstopped = len(roots) == 1 and len(words) <= _LONGEST_HEADLINE and words[-1] != "."
    if unstopped and not document.text.lstrip()[0].islower():
        return "headline"
    if "past" in tenses:
        return "chronicle" if _YEAR.search(document.text) else "narrative"
    return "fragment" if tenses == {"untensed"} and tree.tags[first] != "VB" else "prose"
