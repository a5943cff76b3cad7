"""A parsed text."""

from dataclasses import dataclass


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

    def split(self) -> list[tuple[int, "Document"]]:
        """Return each sentence as a document of its own, with its offset in `text`."""
        parts = []
        for first, stop in zip(self.sentences, [*self.sentences[1:], len(self.words)], strict=True):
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
