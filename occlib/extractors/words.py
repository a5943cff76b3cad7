"""Look each distinct word up once, and remember all that its spelling and tag can tell."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from occlib.extractors.passage import Meaning
from occlib.lexicon.entries import Entry
from occlib.lexicon.index import Context, Index, Node, readings

_REMEMBERED_WORDS = 100_000
_NAMES = ("NNP", "NNPS")

meaning_of = lru_cache(_REMEMBERED_WORDS)(Meaning)


@dataclass(frozen=True, slots=True)
class Word:
    """All that can be known of a token from its spelling and tag."""

    meaning: Meaning | None
    """None where it depends on the sentence."""
    literal: list[Entry]
    choices: list[tuple[list[Entry], Context]]
    roots: list[tuple[Node, frozenset[str]]]
    """The tries of the phrases that it starts, each with the words that can come second."""


class Words:
    """Some entries, ready for `look_up(word, tag)`, which gives None for an unknown word."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._index = Index(entries)
        self.look_up = lru_cache(_REMEMBERED_WORDS)(self._word)

    def _word(self, word: str, tag: str) -> Word | None:
        index = self._index
        if tag[0] in "NVJR" and tag not in _NAMES:
            word = index.respelled(word)
        tried = list(dict.fromkeys(readings(word, tag)))
        literal = index.single(word, "word")
        choices = [
            (entries, context)
            for form, pos, context in tried
            if (entries := index.single(form, pos))
        ]
        forms = dict.fromkeys([word, *(form for form, pos, _ in tried if pos in ("verb", "noun"))])
        roots = [
            (root, frozenset(root.next))
            for form in forms
            if (root := index.root(form)) and root.next
        ]
        if not (literal or choices or roots):
            return None
        entries, context = choices[0] if choices else ([], Context.ANY)
        entries = entries + literal
        settled = context is Context.ANY and not is_guarded(entries)
        meaning = meaning_of(tuple(entries)) if settled else None
        return Word(meaning, literal, choices, roots)


def is_guarded(entries: list[Entry]) -> bool:
    """Tell whether any of the entries asks something of its subject or object."""
    return any(entry.pattern.subject or entry.pattern.object for entry in entries)
