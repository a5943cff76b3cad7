"""Turn texts into dependency trees."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, pairwise
from sys import intern
from typing import Any

import numpy as np

from occlib.syntax import kernel
from occlib.syntax.document import Document
from occlib.syntax.lemmas import lemma
from occlib.syntax.memo import MAX_ENTRIES_OF_TAG, Memo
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
        self._lemmas = np.array(
            [Memo(partial(lemma, tag=tag), MAX_ENTRIES_OF_TAG) for tag in model.tags], object
        )
        # Interned, a name is found equal to one in the code without being read.
        self._tags = np.array(list(map(intern, model.tags)), object)
        self._relations = np.array(list(map(intern, model.relations)), object)
        self._thread = threading.local()
        self._words_read = 0

    @staticmethod
    def load() -> "Parser":
        """Return the parser with the shipped model, which is read once a process."""
        with _LOADING:
            return _shipped()

    def parse(self, texts: Sequence[str]) -> list[Document]:
        """Parse each text. Its result does not depend on the others."""
        return list(self.stream(texts))

    def stream(self, texts: Sequence[str]) -> Iterator[Document]:
        """Parse the texts together, but make each one's document only when it is asked for."""
        split = zip(texts, map(tokenize, texts), strict=True)
        return self._parse((text, own, sentence_starts(text, own)) for text, own in split)

    def parse_tokens(self, sentences: Sequence[Sequence[str]]) -> list[Document]:
        """Parse sentences that are already split into tokens, as a treebank's are."""
        split = ((" ".join(each), given_tokens(each), [0] if each else []) for each in sentences)
        return list(self._parse(split))

    def _parse(self, texts: Iterable[tuple[str, Tokens, list[int]]]) -> Iterator[Document]:
        """Parse texts that come with their tokens and the first token of each sentence."""
        # The batch is held in a few long lists: many short ones would feed the garbage collector.
        starts: list[int] = []
        ends: list[int] = []
        words: list[str] = []
        forms: list[str] = []
        sentences: list[int] = []
        parts: list[tuple[Any, ...]] = []
        for text, own, firsts in texts:
            parts.append((text, len(words), len(words) + len(own.words), *firsts))
            starts += own.starts
            ends += own.ends
            words += own.words
            forms += own.forms
            for first, end in pairwise([*firsts, len(own.words)]):
                sentences += end - first, first
        found = self._find(forms, sentences)
        tags, relations = self._tags[found[0]].tolist(), self._relations[found[2]].tolist()
        heads = found[1].tolist()
        lemmas = list(map(Memo.__getitem__, self._lemmas[found[0]].tolist(), words))
        for text, first, end, *firsts in parts:
            part = slice(first, end)
            yield Document(
                text,
                starts[part],
                ends[part],
                words[part],
                lemmas[part],
                tags[part],
                heads[part],
                relations[part],
                firsts,
            )

    def _find(self, forms: list[str], sentences: list[int]) -> kernel.Array:
        """Return the kernel's `found`. `sentences` is its array of that name, flattened."""
        model = self.model
        described = list(map(self._described.__getitem__, forms))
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
        return found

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
