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
