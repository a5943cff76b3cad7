"""Whom a clause is about: the writer, or someone else."""

from occlib.extractors.base import Extractor
from occlib.extractors.passage import Finding, Passage
from occlib.extractors.reference import OTHER, SELF
from occlib.extractors.udochukwu_he.clauses import Clause, clauses_by_sentence
from occlib.lexicon.entries import features_of

_SELF, _OTHER = (features_of({"value": value}) for value in (SELF, OTHER))


class Direction(Extractor):
    """`self` where the subject is in the first person, and otherwise `other`.

    A clause of the writer's is linked to the nearest action of another in its sentence.
    """

    roles = {"direction": {"value": (SELF, OTHER)}}
    reads = {"party": (SELF,)}
    links = ("other-action",)
    after = ("clauses",)

    def extract(self, passage: Passage) -> None:
        for clauses in clauses_by_sentence(passage).values():
            own, others = [], []
            for clause in clauses:
                clause.roles["direction"] = found = _direction(passage, clause)
                if found.features is _SELF:
                    own.append(clause)
                elif clause.roles["action"].last >= 0:
                    others.append(clause)
            for clause in own if others else ():
                nearest = min(others, key=lambda other: abs(other.head - clause.head))
                clause.links = {"other-action": nearest}


def _direction(passage: Passage, clause: Clause) -> Finding:
    tree, subject = passage.tree, clause.subject
    if subject is None:
        return Finding(_OTHER, note="no subject")
    joined = (token for token in tree.children[subject] if tree.relations[token] == "conj")
    for token in (subject, *joined):
        if (meaning := passage.meanings[token]).value("party") == SELF:
            return Finding(_SELF, token, token, meaning["party"])
    return Finding(_OTHER, subject, subject)
