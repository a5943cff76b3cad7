"""Train a model from trees."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from occlib.syntax import kernel
from occlib.syntax.kernel import Array, Scratch
from occlib.syntax.model import Dictionary, Model
from occlib.syntax.train import epochs
from occlib.syntax.train.epochs import Corpus, Learner
from occlib.syntax.train.templates import TEMPLATES
from occlib.syntax.train.treebank import Tree

NOTICE = (
    "These weights derive from the Universal Dependencies English Web Treebank (CC BY-SA 4.0) and"
    " are shared under the same licence. The word facts derive from WordNet 3.0 (Copyright 2006"
    " Princeton University, WordNet licence) and from Pattern's tag lexicon as TextBlob carries it:"
    " Eric Brill's lexicon (Copyright 1993 MIT and the University of Pennsylvania, MIT licence)"
    " with words from Carnegie Mellon University's Twitter part-of-speech data (CC BY 3.0)."
)
_COARSE = {
    kernel.NOUN: "NN NNS NNP NNPS ADD",
    kernel.PRONOUN: "PRP EX",
    kernel.FINITE: "VBD VBP VBZ MD",
    kernel.VERB: "VB VBG VBN",
    kernel.ADJECTIVE: "JJ JJR JJS",
    kernel.ADVERB: "RB RBR RBS RP",
    kernel.PREPOSITION: "IN TO",
    kernel.DETERMINER: "DT PDT PRP$",
    kernel.CONJUNCTION: "CC",
    kernel.COMMA: ", :",
    kernel.PUNCTUATION: ". `` '' -LRB- -RRB- HYPH NFP",
    kernel.WH: "WDT WP WP$ WRB",
    kernel.NUMBER: "CD $",
}
_FOLDS = 5
# Weights are counted in updates. Dropping the small and rounding the rest keeps the file small.
_SMALLEST = 1.5
_STEP = 1.5

Epoch = Callable[[Learner, Corpus, Array, Scratch], None]


@dataclass(frozen=True, slots=True)
class Effort:
    """How long to train: `runs` perceptrons of `epochs` passes each are averaged."""

    epochs: int = 12
    runs: int = 3


def fit(trees: list[Tree], dictionary: Dictionary, effort: Effort) -> Model:
    """Return a model trained on `trees`. The same arguments give the same model."""
    words = [word for tree in trees for word in tree]
    tags = ["", *sorted({word.tag for word in words})]
    relations = ["root", *sorted({word.relation for word in words} - {"root"})]
    coarse = {tag: pos for pos, listed in _COARSE.items() for tag in listed.split()}
    corpus = Corpus(
        dictionary.rows([dictionary.describe(word.form) for word in words]),
        np.cumsum([0, *map(len, trees)]),
        np.array([tags.index(word.tag) for word in words]),
        np.zeros(len(words), np.int64),
        np.zeros(len(words), np.int64),
        np.array([word.head + 1 for word in words]),
        np.array([relations.index(word.relation) for word in words]),
        np.array([coarse.get(tag, kernel.OTHER) for tag in tags]),
    )
    trainer = _Trainer(corpus)
    everything = np.arange(len(trees))
    # Neighbours share a fold, so that a sentence's copies and its document are held out with it.
    folds = [
        np.concatenate(np.array_split(everything, 20 * _FOLDS)[fold::_FOLDS])
        for fold in range(_FOLDS)
    ]
    for fold in folds:
        rest = np.setdiff1d(everything, fold)
        tagger = trainer.average(
            epochs.learn_tags, TEMPLATES[0], rest, Effort(min(effort.epochs, 5), 1)
        )
        epochs.guess_tags(TEMPLATES[0], tagger, corpus, fold, trainer.scratch)
    tasks = (epochs.learn_tags, epochs.learn_moves, epochs.learn_relations)
    weights = tuple(
        trainer.average(task, templates, everything, effort)
        for task, templates in zip(tasks, TEMPLATES, strict=True)
    )
    return Model(NOTICE, tags, corpus.coarse, relations, dictionary, TEMPLATES, weights)


class _Trainer:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.scratch = kernel.new_scratch(int(np.diff(corpus.firsts).max()))
        self.random = np.random.RandomState(0)
        epochs.seed(0)

    def average(self, epoch: Epoch, templates: Array, sentences: Array, effort: Effort) -> Array:
        """Return the weights of several perceptrons, averaged over all their steps, as bytes."""
        size = 2**kernel.SLOT_BITS + kernel.CLASSES
        total = np.zeros(size)
        for _ in range(effort.runs):
            learner = Learner(
                templates, np.zeros(size, np.int16), np.zeros(size, np.int64), np.ones(1, np.int64)
            )
            for _ in range(effort.epochs):
                epoch(learner, self.corpus, self.random.permutation(sentences), self.scratch)
            total += learner.weights - learner.lags / learner.clock[0]
        return _quantise(total / effort.runs)


def _quantise(weights: Array) -> Array:
    kept = np.where(np.abs(weights) >= _SMALLEST, weights, 0)
    rounded: Array = np.clip(np.round(kept / _STEP), -127, 127).astype(np.int8)
    return rounded
