"""The loops that tag, attach and label a sentence. Training uses the same features.

They run as plain Python on memory views, or on arrays once `compiled` has given them to Numba.
Numba's cache notices changes to this file alone, so all that the loops read is defined here.

Shapes:
    tokens     (words + PADDING, COLUMNS)  one sentence; words count from 1, row 0 is "no word"
    nodes      (MAX_NODES,)                the words that a decision looks at
    view       (MAX_NODES * COLUMNS,)      facts about the decision, then the rows of `nodes`
    templates  (features, 4)               the places in `view` that each feature joins
    slots      (features,)                 where each feature's weights start, one a class
    weights    (2 ** SLOT_BITS + CLASSES,)
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# The columns of `tokens`. The first are a word's own; the loops fill in the rest.
WORD_COLUMNS = (
    "case",
    "word",
    "shape",
    "pre1",
    "pre3",
    "suf1",
    "suf2",
    "suf3",
    "suf4",
    "usual",
    "kinds",
    "sense",
    "frames",
    "verbal",
    "stem",
)
FOUND_COLUMNS = (
    "tag",
    "pos",
    "head",
    "relation",
    "left",
    "left2",
    "right",
    "right2",
    "lefts",
    "rights",
    "marker",
    "verbs",
    "commas",
    "lastverb",
    "nextverb",
    "sibling",
    "leftset",
    "rightset",
    "later",
    "rival",
)
CASE, OWN = 0, len(WORD_COLUMNS)
WORD, VERBAL = WORD_COLUMNS.index("word"), WORD_COLUMNS.index("verbal")
COLUMNS = OWN + len(FOUND_COLUMNS)
(
    TAG,
    POS,
    HEAD,
    RELATION,
    LEFT,
    LEFT2,
    RIGHT,
    RIGHT2,
    LEFTS,
    RIGHTS,
    MARKER,
    VERBS,
    COMMAS,
    LAST_VERB,
    NEXT_VERB,
    SIBLING,
    LEFT_SET,
    RIGHT_SET,
    LATER,
    RIVAL,
) = range(OWN, COLUMNS)

# What each pass looks at, in the order in which its `_features` function lists them.
FACTS = ("none", "distance", "gap", "verbs", "commas", "depth", "rest")
DISTANCE, GAP, VERBS_BETWEEN, COMMAS_BETWEEN, DEPTH, REST = range(1, len(FACTS))
TAG_NODES = ("w", "p1", "p2", "p3", "n1", "n2", "n3", "verb")
MOVE_NODES = (
    "s0",
    "s1",
    "s2",
    "b0",
    "b1",
    "b2",
    "b3",
    "s0l",
    "s0l2",
    "s0r",
    "s0r2",
    "s1l",
    "s1r",
    "s1r2",
    "b0l",
    "b0l2",
    "s0p",
    "s0n",
    "verb",
)
LABEL_NODES = ("d", "h", "g", "dl", "dl2", "dr", "dp", "dn", "hl", "hr", "sib", "hp", "next")

# Coarse parts of speech, which `train` gives each tag.
(
    NOUN,
    PRONOUN,
    FINITE,
    VERB,
    ADJECTIVE,
    ADVERB,
    PREPOSITION,
    DETERMINER,
    CONJUNCTION,
    COMMA,
    PUNCTUATION,
    WH,
    NUMBER,
    OTHER,
) = range(1, 15)
# The column `verbal`: how likely a word is to be a clause's verb. A break starts another clause.
BREAK, NO_VERB, RARELY_BASE, RARELY_THIRD, BASE, THIRD, PAST, SURELY_FINITE = range(1, 9)
UNCASED, LOWER, CAPITALISED, CAPITALS = range(4)
SHIFT, TO_NEXT, TO_PREVIOUS = range(3)

CLOSE_CALL = 30
"""A tag that loses by less than this is kept as a rival, so the parser knows what to doubt."""
MOVES = 3
CLASSES = 64
SLOT_BITS = 22
PADDING = 5
MAX_NODES = 20
MAX_FEATURES = 256
_MIXER = 0x9E3779B97F4A7C15
_SPARE_BITS = 64 - SLOT_BITS

STEPS: list[Callable[..., Any]] = []
"""The functions that `compiled` lets a compiled loop call."""


class Scratch(NamedTuple):
    """The arrays that one thread works in."""

    tokens: Array
    stack: Array
    nodes: Array
    view: Array
    slots: Array
    scores: Array


def new_scratch(longest: int, score_type: type[np.generic] = np.int32) -> Scratch:
    """Return room for sentences of up to `longest` words."""
    return Scratch(
        np.empty((longest + PADDING, COLUMNS), np.uint32),
        np.zeros(longest + PADDING, np.uint32),
        np.zeros(MAX_NODES, np.uint32),
        np.zeros(MAX_NODES * COLUMNS, np.uint32),
        np.empty(MAX_FEATURES, np.uint32),
        np.empty(CLASSES, score_type),
    )


def signed(number: int) -> int:
    """Compiled, this widens a number so that it can be subtracted from."""
    return number


def unsigned(number: int) -> int:
    """Keep 64 bits. Compiled, this also spares an index its test for a minus sign."""
    return number & 0xFFFF_FFFF_FFFF_FFFF


def prefetch(array: Array, index: int) -> None:
    """Compiled, this starts to bring an item into the processor's cache."""


def _step(function: Function) -> Function:
    STEPS.append(function)
    return function


@_step
def load_sentence(words: Array, first: int, size: int, tokens: Array) -> None:
    """Start `tokens` from `size` rows of `words`, reading letter case against the sentence's."""
    for row in range(size + PADDING):
        for column in range(COLUMNS):
            tokens[row, column] = 0
    lower = capitalised = capitals = 0
    for row in range(1, size + 1):
        for column in range(OWN):
            tokens[row, column] = words[first + row - 1, column]
        lower += tokens[row, CASE] == LOWER
        capitalised += tokens[row, CASE] == CAPITALISED
        capitals += tokens[row, CASE] == CAPITALS
    for row in range(size - 1, 0, -1):
        if tokens[row + 1, VERBAL] != BREAK:
            tokens[row, LATER] = max(tokens[row + 1, LATER], tokens[row + 1, VERBAL])
    shouted = lower == 0 and capitals > capitalised
    for row in range(1, size + 1):
        if shouted or capitalised + capitals == 0:
            tokens[row, CASE] = tokens[row, CASE] != UNCASED
        else:
            title = capitalised > lower + 1
            tokens[row, CASE] += 4 + 4 * title + 8 * (row == 1)


@_step
def _hash_features(
    templates: Array, weights: Array, count: int, classes: int, scratch: Scratch
) -> None:
    tokens, _, nodes, view, slots, _ = scratch
    for node in range(count):
        row = nodes[node]
        for column in range(tokens.shape[1]):  # Given a constant, LLVM copies item by item.
            view[unsigned((node + 1) * COLUMNS + column)] = tokens[row, unsigned(column)]
    for feature in range(len(templates)):
        mixed = unsigned(unsigned(feature + 1) * _MIXER)
        for part in range(4):
            mixed = unsigned((mixed ^ unsigned(view[templates[feature, part]])) * _MIXER)
        slots[feature] = slot = mixed >> _SPARE_BITS
        # The weights are too many for the cache, and can be on their way while hashing goes on.
        prefetch(weights, slot)
        if classes > MOVES:
            prefetch(weights, slot + unsigned(classes - 1))


@_step
def best_class(weights: Array, features: int, classes: int, scratch: Scratch) -> int:
    """Score the tags or relations from the features last found, and return the best."""
    slots, scores = scratch.slots, scratch.scores
    for label in range(CLASSES):
        scores[label] = 0
    for feature in range(features):
        slot = unsigned(slots[feature])
        for label in range(CLASSES):
            scores[label] += weights[slot + unsigned(label)]
    best = 1  # Class 0 is that of "no word".
    for label in range(2, classes):
        if scores[label] > scores[best]:
            best = label
    return best


@_step
def runner_up(best: int, classes: int, scratch: Scratch) -> int:
    """Return the class other than `best` that was last scored highest."""
    scores = scratch.scores
    rival = 2 if best == 1 else 1
    for label in range(1, classes):
        if label != best and scores[label] > scores[rival]:
            rival = label
    return rival


@_step
def tag_features(templates: Array, weights: Array, word: int, scratch: Scratch) -> None:
    """Find the features for tagging `word`, the words before it being tagged."""
    nodes = scratch.nodes
    nodes[0] = word
    for step in range(1, 4):
        nodes[step] = word - step if word > step else 0
        nodes[3 + step] = word + step
    nodes[7] = scratch.tokens[word - 1, LAST_VERB]
    _hash_features(templates, weights, 8, CLASSES, scratch)


@_step
def set_tag(tokens: Array, word: int, tag: int, coarse: Array) -> None:
    """Record a tag, with the running counts that let a feature see what lies between words."""
    pos = coarse[tag]
    tokens[word, TAG] = tag
    tokens[word, POS] = pos
    tokens[word, VERBS] = tokens[word - 1, VERBS] + (pos == FINITE)
    tokens[word, COMMAS] = tokens[word - 1, COMMAS] + (pos == COMMA)
    tokens[word, LAST_VERB] = tokens[word - 1, LAST_VERB]
    if FINITE <= pos <= VERB:
        tokens[word, LAST_VERB] = word
        earlier = word - 1
        while earlier > 0 and tokens[earlier, NEXT_VERB] == 0:
            tokens[earlier, NEXT_VERB] = word
            earlier -= 1


@_step
def tag_words(templates: Array, weights: Array, size: int, coarse: Array, scratch: Scratch) -> None:
    """Tag the sentence, from left to right."""
    for word in range(1, size + 1):
        tag_features(templates, weights, word, scratch)
        tag = best_class(weights, len(templates), len(coarse), scratch)
        set_tag(scratch.tokens, word, tag, coarse)
        rival = runner_up(tag, len(coarse), scratch)
        if scratch.scores[tag] - scratch.scores[rival] < CLOSE_CALL:
            scratch.tokens[word, RIVAL] = rival


@_step
def _band(distance: int) -> int:
    return distance if distance < 5 else 5 + (distance > 6) + (distance > 10)


@_step
def move_features(
    templates: Array, weights: Array, size: int, depth: int, ahead: int, scratch: Scratch
) -> None:
    """Find the features for a move, with `depth` words on the stack and `ahead` the next word."""
    tokens, stack, nodes, view, _, _ = scratch
    for step in range(3):
        nodes[step] = stack[depth - step] if depth > step else 0
    for step in range(4):
        nodes[3 + step] = ahead + step
        nodes[7 + step] = tokens[nodes[0], LEFT + step]
    top, under = signed(nodes[0]), signed(nodes[1])
    nodes[11] = tokens[under, LEFT]
    nodes[12] = tokens[under, RIGHT]
    nodes[13] = tokens[under, RIGHT2]
    nodes[14] = tokens[ahead, LEFT]
    nodes[15] = tokens[ahead, LEFT2]
    nodes[16] = top - 1
    nodes[17] = top + 1
    nodes[18] = tokens[ahead, NEXT_VERB]
    view[DISTANCE] = _band(ahead - top) if ahead <= size else 0
    view[GAP] = _band(top - under) if under else 0
    view[VERBS_BETWEEN] = tokens[size, VERBS] > tokens[ahead - 1, VERBS]
    view[COMMAS_BETWEEN] = (tokens[ahead - 1, COMMAS] > tokens[top, COMMAS]) + 2 * (
        tokens[top, COMMAS] > tokens[under, COMMAS]
    )
    view[DEPTH] = _band(depth)
    view[REST] = _band(signed(nodes[18]) - ahead) if nodes[18] else 0
    _hash_features(templates, weights, 19, MOVES, scratch)


@_step
def best_move(weights: Array, features: int, depth: int, scratch: Scratch) -> int:
    """Score the moves from the features last found, and return the best that is allowed."""
    slots, scores = scratch.slots, scratch.scores
    shift = to_next = to_previous = 0
    for feature in range(features):
        slot = signed(slots[feature])
        shift += weights[slot]
        to_next += weights[slot + 1]
        to_previous += weights[slot + 2]
    scores[SHIFT], scores[TO_NEXT], scores[TO_PREVIOUS] = shift, to_next, to_previous
    best = SHIFT if shift >= to_next else TO_NEXT
    return TO_PREVIOUS if depth > 1 and to_previous > scores[best] else best


@_step
def attach(tokens: Array, word: int, head: int) -> None:
    """Make `word` the outermost child of `head` on its side."""
    tokens[word, HEAD] = head
    pos = tokens[word, POS]
    if word < head:
        tokens[head, LEFT2] = tokens[head, LEFT]
        tokens[head, LEFT] = word
        tokens[head, LEFTS] += 1
        tokens[head, LEFT_SET] |= 1 << pos
        if pos == PREPOSITION or pos == WH:  # noqa: SIM109 (`in` is slower to compile)
            tokens[head, MARKER] = tokens[word, WORD]
    else:
        tokens[head, RIGHT2] = tokens[head, RIGHT]
        tokens[head, RIGHT] = word
        tokens[head, RIGHTS] += 1
        tokens[head, RIGHT_SET] |= 1 << pos


@_step
def make_move(move: int, depth: int, ahead: int, scratch: Scratch) -> tuple[int, int]:
    """Make an arc-hybrid move, and return the new depth and next word."""
    stack = scratch.stack
    if move == SHIFT:
        stack[depth + 1] = ahead
        return depth + 1, ahead + 1
    head = ahead if move == TO_NEXT else signed(stack[depth - 1])
    attach(scratch.tokens, signed(stack[depth]), head)
    return depth - 1, ahead


@_step
def label_features(templates: Array, weights: Array, word: int, scratch: Scratch) -> None:
    """Find the features for labelling the arc to `word`, the words before it being labelled."""
    tokens, _, nodes, view, _, _ = scratch
    head = signed(tokens[word, HEAD])
    nodes[0] = word
    nodes[1] = head
    nodes[2] = tokens[head, HEAD]
    nodes[3] = tokens[word, LEFT]
    nodes[4] = tokens[word, LEFT2]
    nodes[5] = tokens[word, RIGHT]
    nodes[6] = word - 1
    nodes[7] = word + 1
    nodes[8] = tokens[head, LEFT]
    nodes[9] = tokens[head, RIGHT]
    nodes[10] = tokens[head, SIBLING]
    nodes[11] = head - 1
    following = word + 1
    while tokens[following, WORD] and tokens[following, HEAD] != head:
        following += 1
    nodes[12] = following
    view[DISTANCE] = _band(head - word) if word < head else 8 + _band(word - head)
    view[GAP] = word < head
    _hash_features(templates, weights, 13, CLASSES, scratch)


@_step
def set_relation(tokens: Array, word: int, relation: int) -> None:
    """Record the relation of a word that is not the root."""
    tokens[word, RELATION] = relation
    tokens[tokens[word, HEAD], SIBLING] = word


def parse_sentences(
    words: Array,
    sentences: Array,
    found: Array,
    scratch: Scratch,
    coarse: Array,
    relations: int,
    templates: tuple[Array, Array, Array],
    weights: tuple[Array, Array, Array],
) -> None:
    """Fill `found` (3, words) with tags, heads and relations; the root's relation is 0.

    A row of `sentences` is a sentence's size, and the number in its text of its first word.
    """
    tokens = scratch.tokens
    first = signed(0)
    for sentence in range(len(sentences)):
        size, offset = sentences[sentence, 0], sentences[sentence, 1]
        load_sentence(words, first, size, tokens)
        tag_words(templates[0], weights[0], size, coarse, scratch)
        depth, ahead = signed(0), signed(1)
        for _ in range(2 * size - 1):
            move = TO_PREVIOUS if ahead > size else SHIFT
            if depth > 0 and ahead <= size:
                move_features(templates[1], weights[1], size, depth, ahead, scratch)
                move = best_move(weights[1], len(templates[1]), depth, scratch)
            depth, ahead = make_move(move, depth, ahead, scratch)
        for word in range(1, size + 1):
            head = signed(tokens[word, HEAD])
            if head:
                label_features(templates[2], weights[2], word, scratch)
                set_relation(
                    tokens, word, best_class(weights[2], len(templates[2]), relations, scratch)
                )
            found[0, first] = tokens[word, TAG]
            found[1, first] = offset + head - 1 if head else -1
            found[2, first] = tokens[word, RELATION]
            first += 1
