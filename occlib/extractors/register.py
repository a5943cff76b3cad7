"""What kind of text it is, which decides whose emotion it tells."""

import re
from bisect import bisect_left
from itertools import product

from occlib.extractors.base import Extractor
from occlib.extractors.discourse import tense_at
from occlib.extractors.passage import Finding, Passage
from occlib.extractors.reference import IMPERSONAL, SELF
from occlib.lexicon.entries import features_of

_SHAPES = (
    *("title", "headline", "dialogue", "fragment", "chat"),
    *("chronicle", "narrative", "exclamation", "prose"),
)
_PEOPLE = ("writer", "character", "others", "nobody")
_FINDINGS = {
    (shape, people): Finding(features_of({"shape": shape, "people": people}))
    for shape, people in product(_SHAPES, _PEOPLE)
}
_LONGEST_HEADLINE = 20
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_LONG_WORD = re.compile(r"\b[^\W\d]{4,}")


class Register(Extractor):
    """Fills `text` with the `shape` of the text and the `people` who appear in it."""

    roles = {"text": {"shape": _SHAPES, "people": _PEOPLE}}
    scope = "text"
    reads = {"party": (), "implies": ("writer", "character"), "quotes": ("yes",)}
    after = ("cues",)

    def extract(self, passage: Passage) -> None:
        if passage.events:
            passage.roles["text"] = _FINDINGS[_shape(passage), _people(passage)]


def _people(passage: Passage) -> str:
    document, meanings = passage.document, passage.meanings
    people = "nobody"
    for token in passage.tokens_with("party"):
        if _shows_writer(passage, token):
            return "writer"
        subject = document.relations[token].startswith("nsubj")
        if subject and meanings[token].value("party") != IMPERSONAL:
            people = "others"
    implied = {meanings[token].value("implies") for token in passage.tokens_with("implies")}
    return next((who for who in _PEOPLE if who in implied), people)


def _shows_writer(passage: Passage, token: int) -> bool:
    document, meaning = passage.document, passage.meanings[token]
    if meaning.value("party") == SELF:
        # "US" in capitals is a country.
        return document.text[document.starts[token] : document.ends[token]] != "US"
    phrase = passage.phrases.get(token)
    return (
        phrase is not None
        and passage.meanings[token].value("closeness") is not None
        and (document.tags[phrase.tokens[0]] == "PRP$")
    )


def _is_dialogue(passage: Passage) -> bool:
    """Tell whether someone is quoted, and the writer appears nowhere but in the quotation."""
    quotes, tags = passage.tokens_with("quotes"), passage.tree.tags
    if not quotes or not (quotes[0] == 0 or any(tags[token - 1] in ",.:" for token in quotes)):
        return False
    return len(quotes) % 2 == 1 or not any(
        _shows_writer(passage, token) and bisect_left(quotes, token) % 2 == 0
        for token in passage.tokens_with("party")
    )


def _lacks_subject(passage: Passage, root: int) -> bool:
    """Tell "Tripped on the stairs" and "Being left out" from "Missing hiker found safe"."""
    tree, tags = passage.tree, passage.tree.tags
    if tags[0] not in ("VBD", "VBN", "VBG") or tree.heads[0] not in (-1, root):
        return False
    if tags[1:2] in (["NN"], ["NNS"]) and any(tag[0] == "V" for tag in tags[2:4]):
        return False
    return tree.own_subject(root) is None and (root, "csubj") not in tree.child


def _is_title(text: str) -> bool:
    words = _LONG_WORD.findall(text)
    return len(words) > 1 and 4 * sum(map(str.istitle, words)) > 3 * len(words)


def _shape(passage: Passage) -> str:
    document, tree = passage.document, passage.tree
    text, words, roots = document.text, document.words, tree.children[-1]
    unstopped = len(words) <= _LONGEST_HEADLINE and words[-1] != "."
    if unstopped and _is_title(text):
        return "title"
    if _is_dialogue(passage):
        return "dialogue"
    if "!" in text:
        return "exclamation"
    first, asks = roots[0], "?" in words[-1]
    # "When the dog died." answers a question; it is no headline and no statement.
    if (document.tags[0] == "WRB" and not asks and tree.heads[0] == first) or _lacks_subject(
        passage, first
    ):
        return "fragment"
    plain_question = asks and document.tags[0][0] in "WVM"
    if unstopped and text.lstrip()[0].islower():
        return "chat"
    if unstopped and len(roots) == 1 and not plain_question:
        return "headline"
    tenses = {tense_at(tree, root) for root in roots}
    if "past" in tenses:
        return "chronicle" if _YEAR.search(text) else "narrative"
    return "fragment" if tenses == {"untensed"} and tree.tags[first] != "VB" else "prose"
