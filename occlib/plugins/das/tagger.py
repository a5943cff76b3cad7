"""Tag emotional expressions word by word.

A tag is `B-label` for an expression's first word, `I-label` for a later one, or `O-part`: the
large class of neutral words is split by part of speech.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from occlib.plugins.das.clues import Statement, Word
from occlib.plugins.das.pruning import informative_words
from occlib.plugins.linear import Bag, Linear
from occlib.result import NEUTRAL

COST = 0.05
_FIRST, _INNER, _OUTSIDE = "B-", "I-", "O-"
_CONTEXT = (-2, -1, 1, 2)


@dataclass(frozen=True, slots=True)
class Expression:
    """Adjacent words that are tagged with one label."""

    label: str
    words: Sequence[Word]


class Tagger:
    """An SVM over the words that pruning leaves. The others are neutral."""

    def __init__(self, clues: bool, label_of: Mapping[str, str]) -> None:
        self._label_of = label_of
        self._bag = Bag(partial(_features, clues=clues))

    def fit(self, statements: Sequence[Statement], golds: Sequence[str]) -> "Tagger":
        """Learn from distant labels, since a corpus labels statements and not words."""
        self._kept = informative_words(statements, golds)
        places: list[tuple[Statement, int]] = []
        tags: list[str] = []
        for words, gold in zip(statements, golds, strict=True):
            distant = self.distant_tags(words, gold)
            for token in self._candidates(words):
                places.append((words, token))
                tags.append(distant[token])
        self._linear = Linear.fit_svm(self._bag.fit(places), tags, COST, balanced=False)
        return self

    def distant_tags(self, words: Statement, gold: str) -> list[str]:
        """Give a statement's label to the words that point to it, and to their modifiers."""
        telling = {
            token
            for token, word in enumerate(words)
            if gold in (*self._kept.get(word.lemma, ()), *map(self._label_of.get, word.affect))
            if word.part != "other" and gold != NEUTRAL
        }
        inside = _with_modifiers(words, telling)
        return [
            (_INNER if token - 1 in inside else _FIRST) + gold
            if token in inside
            else _OUTSIDE + word.part
            for token, word in enumerate(words)
        ]

    def expressions(self, statements: Sequence[Statement]) -> list[list[Expression]]:
        """Return the expressions of each statement."""
        candidates = list(map(self._candidates, statements))
        pairs = list(zip(statements, candidates, strict=True))
        places = [(words, token) for words, tokens in pairs for token in tokens]
        scores = self._linear.scores(self._bag.count(places))
        found, start = [], 0
        for words, tokens in pairs:
            tags = admissible_tags(
                scores[start : start + len(tokens)], tokens, self._linear.classes
            )
            found.append(list(_group([words[token] for token in tokens], tags)))
            start += len(tokens)
        return found

    def dump(self) -> dict[str, Any]:
        """Return it in the types of JSON."""
        return {"kept": self._kept, "features": self._bag.names, **self._linear.dump()}

    def restore(self, state: Mapping[str, Any]) -> "Tagger":
        """Take up what `dump` gave."""
        self._kept = dict(state["kept"])
        self._bag.restore(state["features"])
        self._linear = Linear.restore(state, len(self._bag.names))
        return self

    def _candidates(self, words: Statement) -> list[int]:
        kept = {
            token
            for token, word in enumerate(words)
            if word.part != "other" and (word.affect or word.lemma in self._kept)
        }
        return sorted(_with_modifiers(words, kept))


def admissible_tags(
    scores: NDArray[np.float64], tokens: Sequence[int], tags: Sequence[str]
) -> list[str]:
    """Return the best sequence in which `I-x` comes only straight after `B-x` or `I-x` (Viterbi).

    `scores` is by (candidate, tag), and `tokens` has each candidate's place in the statement.
    """
    if not tokens:
        return []
    inner = np.array([tag.startswith(_INNER) for tag in tags])
    labels = np.array(["" if tag.startswith(_OUTSIDE) else tag[2:] for tag in tags])
    after_gap = np.where(inner, -np.inf, 0)
    after_word = np.where(labels[:, None] == labels, 0, after_gap)  # (previous tag, tag)
    best, trail = scores[0] + after_gap, []
    for step in range(1, len(tokens)):
        adjacent = tokens[step] == tokens[step - 1] + 1
        paths = best[:, None] + (after_word if adjacent else after_gap)
        trail.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + scores[step]
    path = [best.argmax()]
    for previous in reversed(trail):
        path.append(previous[path[-1]])
    return [tags[tag] for tag in reversed(path)]


def _with_modifiers(words: Statement, heads: set[int]) -> set[int]:
    """Add each intensifier or negation that stands just before one of `heads`."""
    return heads | {head - 1 for head in heads if head and words[head - 1].modifies == head}


def _group(words: Sequence[Word], tags: Sequence[str]) -> Iterator[Expression]:
    for first, tag in enumerate(tags):
        if tag.startswith(_FIRST):
            stop = first + 1
            while stop < len(tags) and tags[stop].startswith(_INNER):
                stop += 1
            yield Expression(tag[2:], words[first:stop])


def _features(place: tuple[Statement, int], clues: bool) -> list[str]:
    words, token = place
    if clues not in (known := words[token].features):
        known[clues] = list(map(sys.intern, _in_context(words, token, clues)))
    return known[clues]


def _in_context(words: Statement, token: int, clues: bool) -> list[str]:
    word = words[token]
    features = [*_own_features(word, clues), f"part={word.part}", *_composition(word, clues)]
    for offset in _CONTEXT:
        if 0 <= token + offset < len(words):
            features += (f"{offset}:{own}" for own in _own_features(words[token + offset], clues))
    for offset in (-1, 0):
        if 0 <= token + offset < len(words) - 1:
            left, right = (
                _views(each, clues) for each in words[token + offset : token + offset + 2]
            )
            features += (f"{offset}:{a} {b}" for a, b in zip(left, right, strict=True))
    return features


def _views(word: Word, clues: bool) -> list[str]:
    """Return the ways in which a word enters a bigram: as itself, its tag, or its kind."""
    kind = "negation" if word.is_negation else clues and word.intensifier
    return [word.lemma, word.tag, f"<{kind or word.part}>"]


def _own_features(word: Word, clues: bool) -> list[str]:
    holds = {
        "punctuation": word.is_punctuation,
        "capitalised": word.is_capitalised,
        "conjunct": word.is_conjunct,
        "negation": word.is_negation,
        f"intensifier={word.intensifier}": clues and word.intensifier,
        f"marker={word.marker}": clues and word.marker,
        "causal-verb": clues and word.is_causal_verb,
    }
    return [
        f"word={word.form}",
        f"lemma={word.lemma}",
        f"tag={word.tag}",
        *(f"affect={emotion}" for emotion in word.affect),
        *(name for name, applies in holds.items() if applies),
    ]


def _composition(word: Word, clues: bool) -> list[str]:
    """Pair a word, and each emotion that it is listed under, with what modifies it."""
    return [
        f"{meaning}+{modifier}"
        for modifier in modifiers(word, clues)
        for meaning in ("", word.lemma, *(f"affect={emotion}" for emotion in word.affect))
    ]


def modifiers(word: Word, clues: bool) -> list[str]:
    """Return what bears on a word's emotion: a negation, an intensifier, a discourse marker."""
    holds = {
        "negated": word.is_negated,
        f"intensified={word.intensified}": clues and word.intensified,
        f"under={word.under}": clues and word.under,
    }
    return [name for name, applies in holds.items() if applies]
