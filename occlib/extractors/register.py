"""What kind of text it is, which decides what its words mean and whose emotion it tells."""

import re
from bisect import bisect_left
from functools import cache
from itertools import pairwise

from occlib.extractors.base import Extractor, Options
from occlib.extractors.discourse import tense_at
from occlib.extractors.passage import Finding, Passage
from occlib.extractors.reference import SELF
from occlib.lexicon.entries import features_of
from occlib.lexicon.reader import Lexicon
from occlib.syntax.document import Document

_SHAPES = (
    *("title", "headline", "dialogue", "fragment", "chat"),
    *("chronicle", "narrative", "exclamation", "prose"),
)
_REGISTERS = {"title": "news", "dialogue": "tale"}
_WITHOUT_WRITER = _REGISTERS | {"headline": "news", "narrative": "tale", "exclamation": "tale"}
_LONGEST_HEADLINE = 20
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")
_LONG_WORD = re.compile(r"\b[^\W\d]{4,}")


class Register(Extractor):
    """Fills `text` with its `shape`, its `register`, and whether its `writer` appears in it."""

    roles = {"text": {"shape": _SHAPES, "register": ("news", "tale"), "writer": ("yes",)}}
    scope = "text"
    reads = {"party": (), "implies": ("writer", "character"), "quotes": ("yes",)}

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        words = [entry for entry in lexicon.entries if entry.pos == "word"]
        self._quotes = {entry.text for entry in words if "quotes" in entry.features}
        self._writers = {
            entry.text
            for entry in words
            if entry.features.get("party") == SELF or entry.features.get("implies") == "writer"
        }

    def extract(self, passage: Passage) -> None:
        document = passage.document
        has_writer = not self._writers.isdisjoint(document.words) and (
            "US" not in document.text or bool(self._writer_tokens(document))
        )
        passage.roles["text"] = _finding(_shape(passage, self._is_dialogue(document)), has_writer)

    def _writer_tokens(self, document: Document) -> list[int]:
        return [
            token
            for token, word in enumerate(document.words)
            # "US" in capitals is a country.
            if word in self._writers and not document.text.startswith("US", document.starts[token])
        ]

    def _is_dialogue(self, document: Document) -> bool:
        """Tell whether someone is quoted, and the writer appears nowhere but in the quotation."""
        words, tags = document.words, document.tags
        if self._quotes.isdisjoint(words):
            return False
        quotes = [token for token, word in enumerate(words) if word in self._quotes]
        if quotes[0] > 0 and not any(tags[token - 1] in ",.:" for token in quotes):
            return False
        writers = self._writer_tokens(document)
        return len(quotes) % 2 == 1 or all(bisect_left(quotes, token) % 2 for token in writers)


@cache
def _finding(shape: str, has_writer: bool) -> Finding:
    register = (_REGISTERS if has_writer else _WITHOUT_WRITER).get(shape)
    features = {"shape": shape, "register": register, "writer": "yes" if has_writer else None}
    return Finding(features_of({name: value for name, value in features.items() if value}))


def _is_fragment(passage: Passage) -> bool:
    """Tell "When the dog died." and "Being left out", which answer a question, from a sentence."""
    tree, tags = passage.tree, passage.tree.tags
    root = tree.children[-1][0]
    if tags[0] not in ("WRB", "VBD", "VBN", "VBG"):
        return False
    # In "When the dog died, she wept." a main clause follows.
    is_whole = tree.heads[0] in (-1, root) and (",", "PRP") not in pairwise(tags)
    if tags[0] == "WRB":
        return (is_whole or "," not in tags) and "?" not in passage.document.words[-1]
    if not is_whole:
        return False
    if tags[1:2] in (["NN"], ["NNS"]) and any(tag[0] == "V" for tag in tags[2:4]):
        return False  # "Missing hiker found safe"
    return tree.own_subject(root) is None and (root, "csubj") not in tree.child


def _is_title(text: str) -> bool:
    words = _LONG_WORD.findall(text)
    return len(words) > 1 and 4 * sum(map(str.istitle, words)) > 3 * len(words)


def _shape(passage: Passage, is_dialogue: bool) -> str:
    document, tree = passage.document, passage.tree
    text, words, roots = document.text, document.words, tree.children[-1]
    unstopped = len(words) <= _LONGEST_HEADLINE and words[-1] != "."
    if unstopped and _is_title(text):
        return "title"
    if is_dialogue:
        return "dialogue"
    if "!" in text:
        return "exclamation"
    if _is_fragment(passage):
        return "fragment"
    if unstopped and text.lstrip()[0].islower():
        return "chat"
    asks = "?" in words[-1] and document.tags[0][0] in "WVM"
    if unstopped and not asks and (len(roots) == 1 or ". " not in text):
        return "headline"
    tenses = {tense_at(tree, root) for root in roots}
    if "past" in tenses:
        return "chronicle" if _YEAR.search(text) else "narrative"
    return "fragment" if tenses == {"untensed"} and tree.tags[roots[0]] != "VB" else "prose"
