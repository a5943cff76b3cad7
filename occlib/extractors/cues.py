"""Match the lexicon against a text. Each match that names an event is the cue of one."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

from occlib.extractors.arguments import doer_of, object_of, subject_of
from occlib.extractors.base import Extractor, Options
from occlib.extractors.passage import NO_MEANING, Event, Meaning, Passage, Phrase
from occlib.extractors.phrases import Trail, phrase_of, trails
from occlib.extractors.reference import owner_of, referent
from occlib.extractors.tree import FINITE, Tree
from occlib.extractors.words import Entries, Meanings, Word, Words
from occlib.lexicon.entries import Entry
from occlib.lexicon.index import Context, Index
from occlib.lexicon.reader import Lexicon
from occlib.lexicon.trie import Stock, is_guarded

_BEFORE_NOUNS = frozenset({"DT", "PRP$", "POS", "JJ", "IN", "CD"})
_NEARBY = 8


class Cues(Extractor):
    """The longest, most guarded entry wins; its other senses count beside it."""

    roles = {"cue": {}}
    reads = {
        "event": ("yes", "marked"),
        "optional": ("yes",),
        "speech": ("yes",),
        "register": ("news", "tale"),
    }

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        self._words_of = cache(self._words)
        self._meanings = Meanings()
        self._depth = {name: len(each.ancestors) for name, each in lexicon.classes.items()}

    def _words(self, register: str | None) -> Words:
        """Return the entries that hold in any text, and those of one register."""
        base = None if register is None else self._words_of(None).index
        return Words(Index(self._stock, self._by_register.get(register, ()), base), self._meanings)

    @cached_property
    def _stock(self) -> Stock:
        return Stock(self.lexicon.entries)

    @cached_property
    def _by_register(self) -> dict[str | None, list[int]]:
        numbers = defaultdict(list)
        for number, entry in enumerate(self.lexicon.entries):
            numbers[entry.features.get("register")].append(number)
        return numbers

    def extract(self, passage: Passage) -> None:
        document, meanings, taken = passage.document, passage.meanings, passage.known
        known = self._words_of(_register(passage))
        words = known.look_up(document.words, document.tags)
        # Guards ask what the nouns around a word mean, so guarded words wait for the rest.
        waiting: list[tuple[int, Sequence[Trail]]] = []
        for token, word in enumerate(words):
            if word is None or token in taken:
                continue
            if word.roots and (found := trails(passage, token, word.roots)):
                if any(is_guarded(trail.node.entries) for trail in found):
                    waiting.append((token, found))
                    continue
                if self._match_phrase(passage, found):
                    continue
            if word.meaning is None:
                waiting.append((token, ()))
            else:
                meanings[token] = word.meaning
        self._settle(passage, words, waiting)
        _add_events(passage)

    def _settle(
        self,
        passage: Passage,
        words: Sequence[Word | None],
        waiting: Sequence[tuple[int, Sequence[Trail]]],
    ) -> None:
        """Give the guarded words their meanings."""
        meanings, taken = passage.meanings, passage.known
        # A guarded noun can itself be what an earlier guard asks about: "she hit the child".
        for token, _ in waiting:
            word = words[token]
            if word and token not in taken and passage.document.tags[token][0] == "N":
                meanings[token] = self._in_context(passage, token, word)
        for token, found in waiting:
            word = words[token]
            if word and token not in taken and not (found and self._match_phrase(passage, found)):
                meanings[token] = self._in_context(passage, token, word)

    def _in_context(self, passage: Passage, token: int, word: Word) -> Meaning:
        if word.meaning is not None:
            return word.meaning
        chosen: Entries = ()
        for entries, context in word.choices:
            if context is Context.ANY or _holds(context, passage, token):
                chosen = self._most_guarded(passage, token, None, entries)
                if chosen:
                    break
        if word.literal:
            chosen += self._most_guarded(passage, token, None, word.literal)
        return self._meanings[chosen]

    def _match_phrase(self, passage: Passage, found: Sequence[Trail]) -> bool:
        for trail in found:
            entries = _fitting(passage, trail)
            if not entries:
                continue
            head, phrase = phrase_of(passage, trail, entries[0].pos == "verb")
            if entries := self._most_guarded(passage, head, phrase, entries):
                # A last preposition stays free to start a phrase of its own.
                for token in phrase.tokens[: None if phrase.complement is None else -1]:
                    if token == phrase.target:
                        continue
                    passage.known.add(token)
                    passage.meanings[token] = NO_MEANING
                passage.meanings[head] = self._meanings[entries]
                passage.phrases[head] = phrase
                return True
        return False

    def _most_guarded(
        self, passage: Passage, head: int, phrase: Phrase | None, entries: Entries
    ) -> Entries:
        """Keep, for each sense, the entry with the narrowest guards that hold."""
        if not is_guarded(entries):
            return entries
        subjects = objects = None
        best: dict[str, Entry] = {}
        ranks: dict[str, int] = {}
        for entry in entries:
            rank, pattern = 0, entry.pattern
            if pattern.subject:
                if subjects is None:
                    subjects = _subject_classes(passage, head, entries[0].pos == "noun")
                if not (met := pattern.subject.classes & subjects):
                    continue
                rank += max(map(self._depth.__getitem__, met))
            if pattern.object:
                if objects is None:
                    objects = _object_classes(passage, head, phrase, entries[0].pos == "noun")
                if not (met := pattern.object.classes & objects):
                    continue
                rank += 2 * max(map(self._depth.__getitem__, met))
            if rank >= ranks.get(entry.sense, 0):
                best[entry.sense], ranks[entry.sense] = entry, rank
        return tuple(best.values())


def _register(passage: Passage) -> str | None:
    text = passage.roles.get("text")
    return text.features.get("register") if text else None


def _add_events(passage: Passage) -> None:
    document = passage.document
    marked = passage.marked
    for token, meaning in enumerate(passage.meanings):
        marked |= meaning.features
        if not meaning.cues:
            continue
        if document.relations[token] in ("aux", "aux:pass") and token not in passage.phrases:
            continue  # "got" in "got cancelled" obtains nothing.
        if not (document.text[document.starts[token]].isupper() and _is_name(passage, token)):
            for entry in meaning.cues:
                passage.events.append(Event(token, {"cue": passage.finding(token, entry)}))


def _fitting(passage: Passage, trail: Trail) -> Entries:
    """Return the entries at the end of `trail` whose part of speech suits its first token."""
    start = trail.tokens[0]
    word, tag = passage.document.words[start], passage.document.tags[start]
    verbs: Entries = ()
    others: Entries = ()
    for entry in trail.node.entries:
        if trail.admits(entry):
            if entry.pos == "verb":
                verbs += (entry,)
            elif entry.pos != "word" or entry.pattern.words[0] == word:
                others += (entry,)
    # A verb's pattern may start with its subject: "the storm passed".
    tree = passage.tree
    verbal = tag[0] == "V" or (
        tree.relations[start].startswith("nsubj") and tree.heads[start] in trail.tokens
    )
    if not others:
        return verbs if verbal or (verbs and _holds(Context.BARE, passage, start)) else ()
    if verbs and verbal:
        return (*verbs, *[entry for entry in others if entry.pos == "word"])
    return tuple([entry for entry in others if entry.pos in (others[0].pos, "word")])


def _holds(context: Context, passage: Passage, token: int) -> bool:
    tree = passage.tree
    if context is Context.BARE:
        return tree.relations[token] != "compound" and (
            token == 0 or tree.tags[token - 1] not in _BEFORE_NOUNS
        )
    if context is Context.VERBLESS:
        if _register(passage) == "news":  # A tagger can go very wrong in a headline.
            return tree.tags[token - 1] not in ("DT", "PRP$") or token == 0
        return _holds(Context.BARE, passage, token) and _lacks_finite_verb(passage, token)
    if context is Context.STATIVE:
        if tree.tags[token] == "VBG":
            return tree.relations[token] == "amod"
        return tree.is_passive(token) and not (
            (token, "obj") in tree.child or (token, "obl:agent") in tree.child
        )
    return True


def _lacks_finite_verb(passage: Passage, token: int) -> bool:
    nearby = passage.tree.tags[max(token - _NEARBY, 0) : token + _NEARBY]
    return FINITE.isdisjoint(nearby)


def _is_name(passage: Passage, token: int) -> bool:
    """Tell "Victory Road" in running text from the words of a title-case headline."""
    document = passage.document
    text, starts, tags = document.text, document.starts, document.tags

    def is_capitalised(other: int) -> bool:
        return text[starts[other] : document.ends[other]].istitle() and tags[other][0] in "NJV"

    if token in passage.phrases or not is_capitalised(token):
        return False
    near = range(max(token - _NEARBY, 0), min(token + _NEARBY, len(tags)))
    if not any(tags[other][0] in "NVJ" and text[starts[other]].islower() for other in near):
        return False
    cues = passage.meanings[token].cues
    if token > 0 and tags[token] == "NNP" and all(cue.pos in ("verb", "adjective") for cue in cues):
        return True  # "I asked Rob", who robs nobody.
    if token + 1 in near and tags[token + 1][0] == "N" and is_capitalised(token + 1):
        return tags[token][0] == "N" or (token > 0 and tags[token][0] == "J")  # "Poor Tom!"
    return token > 0 and is_capitalised(token - 1) and tags[token - 1][0] != "V"


def _subject_classes(passage: Passage, head: int, nominal: bool) -> frozenset[str]:
    """Return the classes of what a guard before an entry's words asks about."""
    tree = passage.tree
    if nominal:
        subject = _owner_or_modifier(passage, head)
    elif _is_adjective(tree, head) or not tree.is_passive(head):
        subject = subject_of(passage, head)
    else:
        subject = doer_of(passage, head)
    return _classes_at(passage, subject)


def _object_classes(
    passage: Passage, head: int, phrase: Phrase | None, nominal: bool
) -> frozenset[str]:
    """Return the classes of what a guard after an entry's words asks about."""
    object_: int | None
    if phrase and phrase.complement is not None:
        object_ = phrase.complement
    elif phrase and phrase.target is not None:
        object_ = phrase.target
    elif nominal:
        object_ = _owner_or_modifier(passage, head)
    elif _is_adjective(passage.tree, head):
        object_ = subject_of(passage, head)
    elif (object_ := object_of(passage, head)) is None:
        object_ = passage.tree.noun_after(max(phrase.tokens) if phrase else head)
    classes = _classes_at(passage, object_)
    for meaning in passage.meanings[head - 3 if head > 3 else 0 : head + 3]:
        if "speech" in meaning:  # A quotation mark by a speech tag stands for what is said.
            return classes | meaning.classes
    return classes


def _is_adjective(tree: Tree, token: int) -> bool:
    return tree.tags[token] == "JJ" and (token, "aux:pass") not in tree.child


def _owner_or_modifier(passage: Passage, noun: int) -> int | None:
    owner = owner_of(passage, noun)
    return passage.tree.child.get((noun, "compound")) if owner is None else owner


def _classes_at(passage: Passage, token: int | None) -> frozenset[str]:
    if token is None:
        return frozenset()
    return passage.meanings[referent(passage, token)].classes
