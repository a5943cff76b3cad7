"""Polanyi and Zaenen's contextual valence shifters: which words each one scales, and by what."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from occlib.extractors.passage import Passage
from occlib.extractors.udochukwu_he.clauses import SUBJECTS, Clause, phrase

SCOPES = ("head", "complement", "clause", "before")

_MODIFIERS = frozenset({"advmod", "det", "aux", "case", "mark", "cc"})
_COMPLEMENTS = frozenset({"obj", "xcomp", "ccomp", "advcl", "nmod", "obl", "acl"})


@dataclass(frozen=True, slots=True)
class Shift:
    """A shifter's token and words, and the factor by which it multiplies a score."""

    token: int
    words: str
    factor: float


@dataclass(slots=True)
class Shifts:
    """What the shifters of one sentence do."""

    on: defaultdict[int, list[Shift]] = field(default_factory=lambda: defaultdict(list))
    """By the token that is shifted."""
    silent: set[int] = field(default_factory=set)
    """The shifters' own tokens, which have no score: "terribly" in "terribly kind"."""


def find_shifts(passage: Passage, clauses: Sequence[Clause]) -> Shifts:
    """Apply every shifter in a sentence, given as its clauses."""
    shifts, heads = Shifts(), {clause.head for clause in clauses}
    for clause in clauses:
        for token in clause.tokens:
            if (entry := passage.meanings[token].get("shift")) is None:
                continue
            scope = entry.features.get("over", "head")
            own = passage.phrases[token].tokens if token in passage.phrases else (token,)
            factor = float(entry.features["shift"])
            shifted = _scope(passage, token, scope, factor, clause, heads)
            if shifted is None:
                continue
            shift = Shift(token, " ".join(passage.document.words[each] for each in own), factor)
            for each in shifted:
                if each not in own and factor != 1:
                    shifts.on[each].append(shift)
            if scope != "complement":  # To fail or to lack is bad in itself, whatever follows.
                shifts.silent.update(own)
    return shifts


def _scope(
    passage: Passage,
    token: int,
    scope: str,
    factor: float,
    clause: Clause,
    heads: set[int],
) -> Iterable[int] | None:
    """Return the tokens that a shifter governs, or None where it is not used as one."""
    tree = passage.tree
    if scope == "clause":
        return clause.tokens
    if scope == "before":
        return range(clause.sentence.start, token)
    if scope == "complement":
        tops = (each for each in tree.children[token] if each > token)
        top = next((each for each in tops if tree.relations[each] in _COMPLEMENTS), None)
        return () if top is None else phrase(tree, top, heads)
    head = tree.heads[token]
    if head < 0 or (tree.relations[token] not in _MODIFIERS and token not in passage.phrases):
        return None  # "A pretty garden."
    if head == clause.head:
        return clause.predicate
    if factor < 0 and tree.relations[head] in SUBJECTS:
        return clause.tokens  # "No friend helped."
    return phrase(tree, head, heads)
