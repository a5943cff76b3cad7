"""One pass of the averaged perceptron over the training sentences, for each of the three tasks."""

from typing import NamedTuple

import numpy as np

from occlib.syntax import kernel
from occlib.syntax.compiled import jit
from occlib.syntax.kernel import SHIFT, TO_PREVIOUS, Array, Scratch

MARGIN = 60
DROPOUT = 0.15
EXPLORATION = 0.9


class Corpus(NamedTuple):
    """Sentences as arrays with one item a word. Heads count from 1, and are 0 at the root."""

    words: Array
    firsts: Array
    """Where each sentence starts, and where the last one ends."""
    tags: Array
    guessed_tags: Array
    """The tags given by a tagger that had not seen the sentence, as at run time."""
    rival_tags: Array
    heads: Array
    relations: Array
    coarse: Array


class Learner(NamedTuple):
    """The state of a perceptron. Its average weights are `weights - lags / clock[0]`."""

    templates: Array
    weights: Array
    lags: Array
    clock: Array


@jit
def seed(number: int) -> None:
    """Seed the compiled loops' random numbers, which are apart from NumPy's."""
    np.random.seed(number)


@jit
def _drop_features(learner: Learner, scratch: Scratch) -> int:
    """Leave some features out, so that none is relied on alone. Return how many remain."""
    count = len(learner.templates)
    for _ in range(int(2 * DROPOUT * count * np.random.random())):
        count -= 1
        scratch.slots[int(np.random.random() * (count + 1))] = scratch.slots[count]
    return count


@jit
def _update(learner: Learner, features: int, right: int, wrong: int, scratch: Scratch) -> None:
    learner.clock[0] += 1
    if scratch.scores[right] - scratch.scores[wrong] < MARGIN:
        for slot in scratch.slots[:features]:
            learner.weights[slot + right] += 1
            learner.weights[slot + wrong] -= 1
            learner.lags[slot + right] += learner.clock[0]
            learner.lags[slot + wrong] -= learner.clock[0]


@jit
def _learn_class(learner: Learner, right: int, classes: int, scratch: Scratch) -> int:
    """Learn from the features last found, and return what was guessed before."""
    features = _drop_features(learner, scratch)
    guess = kernel.best_class(learner.weights, features, classes, scratch)
    _update(learner, features, right, kernel.runner_up(right, classes, scratch), scratch)
    return guess


@jit
def _load(corpus: Corpus, sentence: int, tagged: bool, scratch: Scratch) -> tuple[int, int]:
    """Load a sentence. Return its size, and the place in the corpus before its first word."""
    first = corpus.firsts[sentence]
    size = corpus.firsts[sentence + 1] - first
    kernel.load_sentence(corpus.words, first, size, scratch.tokens)
    for word in range(1, size + 1 if tagged else 0):
        kernel.set_tag(scratch.tokens, word, corpus.guessed_tags[first + word - 1], corpus.coarse)
        scratch.tokens[word, kernel.RIVAL] = corpus.rival_tags[first + word - 1]
    return size, first - 1


@jit
def learn_tags(learner: Learner, corpus: Corpus, order: Array, scratch: Scratch) -> None:
    """Train the tagger on the sentences numbered in `order`."""
    for sentence in order:
        size, before = _load(corpus, sentence, False, scratch)
        for word in range(1, size + 1):
            kernel.tag_features(learner.templates, learner.weights, word, scratch)
            guess = _learn_class(learner, corpus.tags[before + word], len(corpus.coarse), scratch)
            kernel.set_tag(scratch.tokens, word, guess, corpus.coarse)


@jit
def guess_tags(
    templates: Array, weights: Array, corpus: Corpus, order: Array, scratch: Scratch
) -> None:
    """Fill in the guessed and rival tags of the sentences numbered in `order`."""
    for sentence in order:
        size, before = _load(corpus, sentence, False, scratch)
        kernel.tag_words(templates, weights, size, corpus.coarse, scratch)
        for word in range(1, size + 1):
            corpus.guessed_tags[before + word] = scratch.tokens[word, kernel.TAG]
            corpus.rival_tags[before + word] = scratch.tokens[word, kernel.RIVAL]


@jit
def _move_costs(heads: Array, stack: Array, depth: int, ahead: int) -> tuple[int, int, int]:
    """Count the right arcs that each move puts out of reach (Goldberg and Nivre's oracle).

    `heads[word - 1]` is the right head of `word`. The root's head counts as lying ahead.
    """
    top, under = stack[depth], stack[depth - 1]
    shift = 0
    for place in range(1, depth + 1):
        shift += heads[stack[place] - 1] == ahead
        shift += place < depth and heads[ahead - 1] == stack[place]
    orphans = 0
    for word in range(ahead, len(heads) + 1):
        orphans += heads[word - 1] == top
    head = heads[top - 1]
    later = head == 0 or head > ahead
    to_next = orphans + (later or (depth > 1 and head == under))
    to_previous = orphans + (later or head == ahead) if depth > 1 else len(heads) + 1
    return shift, to_next, to_previous


@jit
def _learn_move(learner: Learner, costs: tuple[int, int, int], depth: int, scratch: Scratch) -> int:
    """Learn from the features last found, and return the move to go on with."""
    features = _drop_features(learner, scratch)
    guess = kernel.best_move(learner.weights, features, depth, scratch)
    right = wrong = -1
    for move in range(kernel.MOVES if depth > 1 else TO_PREVIOUS):
        if costs[move] == min(costs):
            if right < 0 or scratch.scores[move] > scratch.scores[right]:
                right = move
        elif wrong < 0 or scratch.scores[move] > scratch.scores[wrong]:
            wrong = move
    if wrong >= 0:
        _update(learner, features, right, wrong, scratch)
    # Following its own mistakes teaches the parser to make the best of them.
    return guess if np.random.random() < EXPLORATION else right


@jit
def learn_moves(learner: Learner, corpus: Corpus, order: Array, scratch: Scratch) -> None:
    """Train the parser on the sentences numbered in `order`."""
    for sentence in order:
        size, before = _load(corpus, sentence, True, scratch)
        heads = corpus.heads[before + 1 : before + 1 + size]
        depth, ahead = kernel.signed(0), kernel.signed(1)
        while ahead <= size:
            move = SHIFT
            if depth > 0:
                kernel.move_features(
                    learner.templates, learner.weights, size, depth, ahead, scratch
                )
                costs = _move_costs(heads, scratch.stack, depth, ahead)
                move = _learn_move(learner, costs, depth, scratch)
            depth, ahead = kernel.make_move(move, depth, ahead, scratch)


@jit
def learn_relations(learner: Learner, corpus: Corpus, order: Array, scratch: Scratch) -> None:
    """Train the labeller on the right trees of the sentences numbered in `order`."""
    classes = corpus.relations.max() + 1
    for sentence in order:
        size, before = _load(corpus, sentence, True, scratch)
        # The parser attaches the children on each side from the nearest outwards.
        for word in range(1, size + 1):
            if 0 < corpus.heads[before + word] < word:
                kernel.attach(scratch.tokens, word, corpus.heads[before + word])
        for word in range(size, 0, -1):
            if corpus.heads[before + word] > word:
                kernel.attach(scratch.tokens, word, corpus.heads[before + word])
        for word in range(1, size + 1):
            if corpus.heads[before + word]:
                kernel.label_features(learner.templates, learner.weights, word, scratch)
                guess = _learn_class(learner, corpus.relations[before + word], classes, scratch)
                kernel.set_relation(scratch.tokens, word, guess)
