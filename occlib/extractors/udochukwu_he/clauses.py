"""Divide each sentence into clauses, and each clause into its subject, action and event."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

from occlib.errors import InputError
from occlib.extractors.arguments import subject_of
from occlib.extractors.base import Extractor, Options
from occlib.extractors.passage import Event, Finding, Passage
from occlib.extractors.tree import Tree
from occlib.lexicon.entries import features_of
from occlib.lexicon.reader import Lexicon

SUBJECTS = frozenset({"nsubj", "nsubj:pass"})

_OPENS_CLAUSE = frozenset({"conj", "advcl", "ccomp", "csubj", "acl", "acl:relcl", "parataxis"})
_JOINERS = frozenset({"punct", "cc", "mark"})
_NO_FEATURES = features_of({})


@dataclass(slots=True)
class Part(Finding):
    """Some of a sentence's tokens, which need not be next to each other."""

    tokens: Sequence[int] = ()


@dataclass(slots=True, eq=False, kw_only=True)
class Clause(Event):
    """A head with its dependents, less those that are clauses of their own."""

    tokens: Sequence[int]
    predicate: Sequence[int]
    """The tokens outside the subject."""
    sentence: range
    subject: int | None
    """It may stand in another clause: "he lied and cheated"."""


class Clauses(Extractor):
    """Every clause is an event, whatever its words."""

    roles = {"cue": {}, "overall": {}, "event": {}, "action": {}, "subject": {}}
    reads = {"shift": ()}
    after = ("cues",)

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        for setting in lexicon.settings:
            if setting.feature == "shift" and not _is_factor(setting.value):
                at = setting.position
                raise InputError(
                    f"`shift` is a number from -10 to 10, not `{setting.value}` "
                    f"({at.file.name}:{at.line})"
                )

    def extract(self, passage: Passage) -> None:
        tree, starts = passage.tree, passage.document.sentences
        heads = {token for token in range(len(tree.tags)) if _heads_clause(tree, token)}
        for sentence in map(range, starts, [*starts[1:], len(tree.tags)]):
            overall = _part(tree, sentence)
            for head in filter(heads.__contains__, sentence):
                clause = _clause(passage, head, heads, sentence)
                clause.roles["overall"] = overall
                passage.events.append(clause)


def clauses_by_sentence(passage: Passage) -> dict[range, list[Clause]]:
    """Return the events that `Clauses` found, in the order of the text."""
    found = defaultdict(list)
    for event in passage.events:
        if isinstance(event, Clause):
            found[event.sentence].append(event)
    return found


def _heads_clause(tree: Tree, token: int) -> bool:
    if tree.heads[token] < 0 or tree.own_subject(token) is not None:
        return True
    return tree.relations[token] in _OPENS_CLAUSE and _is_verbal(tree, token)


def _is_verbal(tree: Tree, token: int) -> bool:
    return tree.tags[token][0] == "V" or (token, "cop") in tree.child


def _clause(passage: Passage, head: int, heads: set[int], sentence: range) -> Clause:
    tree = passage.tree
    tokens = phrase(tree, head, heads)
    subject = subject_of(passage, head)
    if subject is not None and subject not in sentence:
        subject = None
    named = [] if subject is None else phrase(tree, subject, heads)
    predicate = sorted(set(tokens).difference(named)) if _is_verbal(tree, head) else tokens
    acts = subject is not None and _is_verbal(tree, head) and not _undergoes(tree, head)
    objects = [token for each in _objects(tree, head, heads) for token in phrase(tree, each, heads)]
    if (head, "expl") in tree.child and not objects and (head, "cop") not in tree.child:
        objects, acts = named, False  # "There was a fire."
    # Only an event's own words shift it: "I did not win" denies the winning, which stays good.
    event = objects or [
        token
        for token in predicate
        if not (tree.heads[token] == head and _reverses_or_cancels(passage, token))
    ]
    roles: dict[str, Finding] = {
        "cue": _part(tree, tokens),
        "event": _part(tree, sorted(event)),
        "action": _part(tree, predicate if acts else ()),
        "subject": _part(tree, named),
    }
    return Clause(
        head, roles, tokens=tokens, predicate=predicate, sentence=sentence, subject=subject
    )


def _reverses_or_cancels(passage: Passage, token: int) -> bool:
    return float(passage.meanings[token].value("shift") or 1) <= 0


def _is_factor(text: str) -> bool:
    try:
        return abs(float(text)) <= 10
    except ValueError:
        return False


def _undergoes(tree: Tree, verb: int) -> bool:
    return tree.tags[verb][0] == "V" and tree.is_passive(verb)


def _objects(tree: Tree, head: int, heads: set[int]) -> Iterator[int]:
    """Yield the direct objects of a verb and of those that complete it: "try to win a prize"."""
    verb: int | None = head
    while verb is not None and (verb == head or verb not in heads):
        found = tree.child.get((verb, "obj"))
        if found is not None and found not in heads:
            yield found
        verb = tree.child.get((verb, "xcomp"))


def phrase(tree: Tree, top: int, clause_heads: Container[int]) -> list[int]:
    """Return `top` and all beneath it in order, stopping at the head of any other clause."""
    tokens = [top]
    for token in tokens:
        tokens += [child for child in tree.children[token] if child not in clause_heads]
    return sorted(tokens)


def _part(tree: Tree, tokens: Iterable[int]) -> Part:
    tokens = list(tokens)
    shown = [token for token in tokens if tree.relations[token] not in _JOINERS] or tokens
    first, last = (shown[0], shown[-1]) if shown else (0, -1)
    return Part(_NO_FEATURES, first, last, tokens=tokens)
