"""The sentences of a treebank."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from occlib.errors import InputError
from occlib.syntax.conllu import read_conllu
from occlib.syntax.document import Document
from occlib.syntax.spelling import with_case_of


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a tree. `head` counts from 0, and is -1 at the root."""

    form: str
    lemma: str
    tag: str
    head: int
    relation: str


Tree = list[Word]


def read_split(folder: Path, split: str) -> list[Document]:
    """Return the documents of the train, dev or test part of the English Web Treebank."""
    path = folder / f"en_ewt-ud-{split}.conllu.gz"
    try:
        return read_conllu(gzip.decompress(path.read_bytes()).decode())
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from error


def trees(documents: list[Document]) -> list[Tree]:
    """Return each sentence, its words spelt as the tokenizer would give them."""
    return [
        [
            Word(with_case_of(part.text[start:end], word), *rest)
            for start, end, word, *rest in zip(
                part.starts,
                part.ends,
                part.words,
                part.lemmas,
                part.tags,
                part.heads,
                part.relations,
                strict=True,
            )
        ]
        for document in documents
        for _, part in document.split()
    ]
