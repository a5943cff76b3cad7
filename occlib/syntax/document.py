"""A parsed text."""

from dataclasses import dataclass
from itertools import pairwise


@dataclass(slots=True)
class Document:
    """A text and its dependency trees, as parallel lists with one item a token.

    Token numbers run through the whole text, not within a sentence.
    """

    text: str
    starts: list[int]
    """Offsets into `text`; a token is `text[starts[i]:ends[i]]`."""
    ends: list[int]
    words: list[str]
    """Lower case and regular: `Didn’t` and `didnt` are both `did`, `n't`."""
    lemmas: list[str]
    tags: list[str]
    """Penn Treebank tags."""
    heads: list[int]
    """The number of each token's head, or -1 at the root of a sentence."""
    relations: list[str]
    """Universal Dependencies relations."""
    sentences: list[int]
    """The number of each sentence's first token."""

    def sentence_spans(self) -> list[tuple[int, int]]:
        """Return the number of each sentence's first token, and of the one after its last."""
        return list(pairwise([*self.sentences, len(self.words)]))

    def split(self) -> list[tuple[int, "Document"]]:
        """Return each sentence as a document of its own, with its offset in `text`."""
        parts = []
        for first, stop in self.sentence_spans():
            offset, own = self.starts[first], slice(first, stop)
            sentence = Document(
                self.text[offset : self.ends[stop - 1]],
                [start - offset for start in self.starts[own]],
                [end - offset for end in self.ends[own]],
                self.words[own],
                self.lemmas[own],
                self.tags[own],
                [max(head - first, -1) for head in self.heads[own]],
                self.relations[own],
                [0],
            )
            parts.append((offset, sentence))
        return parts
