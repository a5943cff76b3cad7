"""The polarity of a sentence and of its parts, by a majority vote of sentiment lexicons."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

from occlib.errors import InputError, suggest
from occlib.extractors.base import Extractor, Options
from occlib.extractors.passage import Finding, Passage
from occlib.extractors.tree import AUXILIARIES
from occlib.extractors.udochukwu_he.clauses import Clause, Part, clauses_by_sentence
from occlib.extractors.udochukwu_he.shifters import SCOPES, Shift, Shifts, find_shifts
from occlib.extractors.udochukwu_he.voters import VOTERS, Prior, Voter, Word
from occlib.lexicon.entries import features_of
from occlib.lexicon.reader import Lexicon

_SIGNS = {"positive": 1, "negative": -1, "neutral": 0}
_NAMES = {sign: name for name, sign in _SIGNS.items()}
_POLARITIES = {sign: features_of({"polarity": name}) for sign, name in _NAMES.items()}
_PARTS = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r", "UH": "n"}
_SHIFTED_FROM_OUTSIDE = {"overall": True, "action": True, "event": False, "subject": False}
"""For each role, whether a shifter outside its words counts. "I did not win the prize" is
negative overall, and its event, the prize, is still positive."""

Priors = Mapping[str, Mapping[int, Prior]]
"""By voter's title, the tokens that it scores."""


class Polarity(Extractor):
    """Each of the `voters` sums its scores for the words, as shifted, and votes for the sign.

    The sign with more votes wins, if it has at least `quorum` of them.
    """

    roles = {role: {"polarity": tuple(_SIGNS)} for role in _SHIFTED_FROM_OUTSIDE}
    reads = {"over": SCOPES, "valence": tuple(_SIGNS)}
    after = ("clauses",)
    option_names = ("voters", "quorum")

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        names = dict.fromkeys(self.listed("voters"))
        if not names:
            raise InputError(f"`polarity` needs the option `voters`: {suggest('', VOTERS)}")
        for name in names:
            if name not in VOTERS:
                raise InputError(f"there is no voter `{name}`: {suggest(name, VOTERS)}")
        self._kinds = [VOTERS[name] for name in names]
        self.resources = tuple(name for kind in self._kinds for name in kind.needs)
        quorum = options.get("quorum", "1")
        if quorum not in [str(votes + 1) for votes in range(len(names))]:
            raise InputError(f"`quorum` is a number of voters, from 1 to {len(names)}")
        self._quorum = int(str(quorum))

    @cached_property
    def _voters(self) -> list[Voter]:
        return [kind() for kind in self._kinds]

    def extract(self, passage: Passage) -> None:
        for sentence, clauses in clauses_by_sentence(passage).items():
            shifts = find_shifts(passage, clauses)
            priors = self._priors(passage, sentence, shifts)
            voted: dict[int, Finding] = {}  # The clauses of a sentence share its `overall`.
            for clause in clauses:
                for role, from_outside in _SHIFTED_FROM_OUTSIDE.items():
                    if isinstance(part := clause.roles[role], Part):
                        if id(part) not in voted:
                            voted[id(part)] = self._vote(
                                passage, part, priors, shifts, from_outside
                            )
                        clause.roles[role] = voted[id(part)]
        if not passage.known and "valence" not in passage.marked:
            # Words that no lexicon lists are unknown, which is no gap in the tables.
            passage.events = [event for event in passage.events if not isinstance(event, Clause)]

    def _priors(self, passage: Passage, sentence: range, shifts: Shifts) -> Priors:
        document = passage.document
        words = {
            token: Word(document.words[token], document.lemmas[token], part)
            for token in sentence
            if (part := _PARTS.get(document.tags[token][:2]))
            and document.relations[token] not in AUXILIARIES
        }
        context = {each for word in words.values() for each in (word.form, word.lemma)}
        stated = _stated(passage, sentence)
        priors: dict[str, dict[int, Prior]] = {}
        for voter in self._voters:
            found = {
                token: prior
                for token, word in words.items()
                if (prior := voter.prior(word, context))
            }
            passage.known.update(found)
            found |= {
                token: Prior(sign * voter.most, "the pack's") for token, sign in stated.items()
            }
            priors[voter.title] = {
                token: prior
                for token, prior in found.items()
                if prior.score and token not in shifts.silent
            }
        return priors

    def _vote(
        self, passage: Passage, part: Part, priors: Priors, shifts: Shifts, from_outside: bool
    ) -> Finding:
        words, inside = passage.document.words, set(part.tokens)
        signs, notes = [], []
        for title, scored in priors.items():
            total, terms = 0.0, []
            for token in filter(scored.__contains__, part.tokens):
                own = [s for s in shifts.on.get(token, ()) if from_outside or s.token in inside]
                total += scored[token].score * math.prod(shift.factor for shift in own)
                terms.append(_term(words[token], scored[token], own))
            signs.append(sign := _sign(round(total, 6)))
            verdict = _NAMES[sign] if sign else "abstains"
            notes.append(
                f"{title} {verdict}: {', '.join(terms)}" if terms else f"{title} {verdict}"
            )
        leader = _sign(sum(signs))
        winner = leader if signs.count(leader) >= self._quorum else 0
        note = "; ".join(notes) if part.tokens else "the clause has none"
        return Finding(_POLARITIES[winner], part.first, part.last, note=note)


def _stated(passage: Passage, sentence: range) -> dict[int, int]:
    """Return the signs that the pack's own lexicon gives. A phrase has its sign on its head."""
    signs: dict[int, int] = {}
    for token in sentence:
        if valence := passage.meanings[token].value("valence"):
            if token in passage.phrases:
                signs |= dict.fromkeys(passage.phrases[token].tokens, 0)
            signs[token] = _SIGNS.get(valence, 0)
    return signs


def _term(word: str, prior: Prior, shifts: Sequence[Shift]) -> str:
    sense = f" [{prior.sense}]" if prior.sense else ""
    factors = "".join(f' x {shift.factor:g} for "{shift.words}"' for shift in shifts)
    return f"{word}{sense} {prior.score:+g}{factors}"


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
