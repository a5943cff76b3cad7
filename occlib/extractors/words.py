"""Look each distinct word up once, and remember all that its spelling and tag can tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from occlib.extractors.passage import Meaning
from occlib.lexicon.entries import Entry, PartOfSpeech
from occlib.lexicon.index import Context, Index, readings
from occlib.lexicon.trie import Node, is_guarded
from occlib.syntax.memo import MAX_ENTRIES_OF_TAG, Memo

_NAMES = ("NNP", "NNPS")


Entries = tuple[Entry, ...]


class Meanings(dict[Entries, Meaning]):
    """The one meaning of each set of entries that a word or phrase has matched."""

    def __missing__(self, entries: Entries) -> Meaning:
        self[entries] = meaning = Meaning(entries)
        return meaning


@dataclass(slots=True)
class Word:
    """All that can be known of a token from its spelling and tag."""

    meaning: Meaning | None
    """None where it depends on the sentence, which then picks from `literal` and `choices`."""
    literal: Entries
    choices: tuple[tuple[Entries, Context], ...]
    roots: tuple[Node, ...]
    """The tries of the phrases that it starts."""


class Words:
    """Some entries, ready to be looked up."""

    def __init__(self, index: Index, meanings: Meanings) -> None:
        self._meanings = meanings
        self.index = index
        self._by_tag = Memo(lambda tag: Memo(partial(self._word, tag=tag), MAX_ENTRIES_OF_TAG))

    def look_up(self, words: Sequence[str], tags: Sequence[str]) -> list[Word | None]:
        """Return what is known of each token, or None for an unknown word."""
        return list(map(Memo.__getitem__, map(self._by_tag.__getitem__, tags), words))

    def _word(self, word: str, tag: str) -> Word | None:
        index = self.index
        if tag[0] in "NVJR" and tag not in _NAMES:
            word = index.respelled(word)
        own = index.root(word)
        literal = _read_as(own, "word") if own else ()
        roots = [own] if own and own.next else []
        choices: list[tuple[Entries, Context]] = []
        for form, pos, context in readings(word, tag):
            if root := own if form == word else index.root(form):
                if (entries := _read_as(root, pos)) and (entries, context) not in choices:
                    choices.append((entries, context))
                if root.next and pos in ("verb", "noun") and root not in roots:
                    roots.append(root)
        if not (literal or choices or roots):
            return None
        entries, context = choices[0] if choices else ((), Context.ANY)
        entries += literal
        if context is Context.ANY and not is_guarded(entries):
            return Word(self._meanings[entries], (), (), tuple(roots))
        return Word(None, literal, tuple(choices), tuple(roots))


def _read_as(root: Node, pos: PartOfSpeech) -> Entries:
    entries = root.entries
    if len(entries) == 1:
        return entries if entries[0].pos == pos else ()
    return entries and tuple([entry for entry in entries if entry.pos == pos])
