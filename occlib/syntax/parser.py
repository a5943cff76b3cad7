"""Turn texts into dependency trees."""

import threading
from collections.abc import Sequence
from functools import cache, partial
from itertools import accumulate, pairwise
from operator import getitem
from typing import Any

import numpy as np

from occlib.syntax import kernel
from occlib.syntax.document import Document
from occlib.syntax.lemmas import lemma
from occlib.syntax.memo import Memo
from occlib.syntax.model import SHIPPED, Model
from occlib.syntax.sentences import MAX_SENTENCE, sentence_starts
from occlib.syntax.spelling import regular_words, with_case_of
from occlib.syntax.tokens import Tokens, tokenize

INTERPRETED_WORDS = 200
"""A parser reads its first words in plain Python, in less time than Numba takes to start."""

_LOADING = threading.Lock()


class Parser:
    """A tokenizer, tagger and dependency parser. One can be shared between threads."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._described = Memo(model.dictionary.describe)
        self._lemmas = [Memo(partial(lemma, tag=tag)) for tag in model.tags]
        self._tags = np.array(model.tags, object)
        self._relations = np.array(model.relations, object)
        self._thread = threading.local()
        self._words_read = 0

    @staticmethod
    def load() -> "Parser":
        """Return the parser with the shipped model, which is read once a process."""
        with _LOADING:
            return _shipped()

    def parse(self, texts: Sequence[str]) -> list[Document]:
        """Parse each text. Its result does not depend on the others."""
        tokens = [tokenize(text) for text in texts]
        return self._parse(texts, tokens, list(map(sentence_starts, texts, tokens)))

    def parse_tokens(self, sentences: Sequence[Sequence[str]]) -> list[Document]:
        """Parse sentences that are already split into tokens, as a treebank's are."""
        tokens = [given_tokens(sentence) for sentence in sentences]
        texts = [" ".join(sentence) for sentence in sentences]
        return self._parse(texts, tokens, [[0] if sentence else [] for sentence in sentences])

    def _parse(
        self, texts: Sequence[str], tokens: list[Tokens], firsts: list[list[int]]
    ) -> list[Document]:
        model = self.model
        described: list[bytes] = []
        sentences: list[int] = []
        for own, starts in zip(tokens, firsts, strict=True):
            described += map(self._described.__getitem__, own.forms)
            for first, end in pairwise([*starts, len(own.words)]):
                sentences += end - first, first
        found = np.empty((3, len(described)), np.int64)
        self._words_read += len(described)
        loop = _interpreted if self._words_read <= INTERPRETED_WORDS else _compiled()
        loop(
            model.dictionary.rows(described),
            np.array(sentences, np.int64).reshape(-1, 2),
            found,
            self._scratch(max(sentences[::2], default=0)),
            model.coarse,
            len(model.relations),
            model.templates,
            model.weights,
        )
        tag_numbers, heads = found[:2].tolist()
        tags, relations = self._tags[found[0]].tolist(), self._relations[found[2]].tolist()
        documents = []
        end = 0
        for text, own, starts in zip(texts, tokens, firsts, strict=True):
            part = slice(end, end := end + len(own.words))
            memos = map(self._lemmas.__getitem__, tag_numbers[part])
            documents.append(
                Document(
                    text,
                    own.starts,
                    own.ends,
                    own.words,
                    list(map(getitem, memos, own.words)),
                    tags[part],
                    heads[part],
                    relations[part],
                    starts,
                )
            )
        return documents

    def _scratch(self, longest: int) -> kernel.Scratch:
        if longest > MAX_SENTENCE:
            return kernel.new_scratch(longest)
        if not hasattr(self._thread, "scratch"):
            self._thread.scratch = kernel.new_scratch(MAX_SENTENCE)
        scratch: kernel.Scratch = self._thread.scratch
        return scratch


def _interpreted(*arguments: Any) -> None:
    kernel.parse_sentences(*map(_viewed, arguments))


def _viewed(argument: Any) -> Any:
    """Return arrays as memory views, whose items are Python's integers and cannot overflow."""
    if isinstance(argument, kernel.Scratch):
        return kernel.Scratch(*map(_viewed, argument))
    if isinstance(argument, tuple):
        return tuple(map(_viewed, argument))
    return argument.data if isinstance(argument, np.ndarray) else argument


@cache
def _compiled() -> Any:
    from occlib.syntax.compiled import parse_sentences

    return parse_sentences


@cache
def _shipped() -> Parser:
    return Parser(Model.read(SHIPPED))


def given_tokens(sentence: Sequence[str]) -> Tokens:
    """Return the tokens of a sentence that someone else has split, placed one space apart."""
    starts = list(accumulate((len(token) + 1 for token in sentence), initial=0))
    words = regular_words(sentence)
    forms = list(map(with_case_of, sentence, words))
    return Tokens(starts[:-1], [start - 1 for start in starts[1:]], words, forms)
