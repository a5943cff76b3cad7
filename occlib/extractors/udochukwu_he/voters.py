"""The sentiment lexicons. Each gives a word a score on its own scale, above 0 for positive."""

import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from occlib import resources
from occlib.errors import InputError

NLTK_LOCK = threading.Lock()
"""NLTK's corpus readers load lazily and seek in shared files, so threads must take turns."""

_REMEMBERED_WORDS = 100_000


class Word(NamedTuple):
    """A word to look up. `part` is its part of speech in WordNet's letters: n, v, a or r."""

    form: str
    lemma: str
    part: str


@dataclass(frozen=True, slots=True)
class Prior:
    """A word's score out of context, and the sense that it is for if the lexicon has senses."""

    score: float
    sense: str = ""


class Voter(ABC):
    """A lexicon, which is read when the voter is made."""

    title: ClassVar[str]
    needs: ClassVar[tuple[str, ...]]
    """By the names that `occlib data` lists."""
    most: ClassVar[float] = 1
    """The top of its scale."""

    @abstractmethod
    def prior(self, word: Word, context: Set[str]) -> Prior | None:
        """Return None for a word that it does not list. `context` is the sentence's words."""


@dataclass(frozen=True, slots=True, eq=False)
class _Senses:
    word: Word
    priors: dict[Any, Prior]
    """By WordNet synset, the commonest first."""
    glossed: frozenset[str]
    """The words of the senses' definitions, which are all of a context that Lesk can notice."""


class SentiWordNet(Voter):
    """The positive less the negative score of the sense that NLTK's Lesk picks."""

    title = "SentiWordNet"
    needs = ("wordnet", "sentiwordnet")

    def __init__(self) -> None:
        with NLTK_LOCK:
            self._wordnet, self._scores = map(resources.nltk_corpus, self.needs)
        self._senses = lru_cache(_REMEMBERED_WORDS)(self._look_up)
        self._chosen = lru_cache(_REMEMBERED_WORDS)(self._choose)

    def prior(self, word: Word, context: Set[str]) -> Prior | None:
        senses = self._senses(word)
        return self._chosen(senses, senses.glossed & context) if senses.priors else None

    def _look_up(self, word: Word) -> _Senses:
        priors = {}
        with NLTK_LOCK:
            for synset in self._wordnet.synsets(word.lemma, word.part):
                scored = self._scores.senti_synset(synset.name())
                score = scored.pos_score() - scored.neg_score() if scored else 0
                priors[synset] = Prior(score, synset.name())
        glossed = frozenset(each for synset in priors for each in synset.definition().split())
        # A word is no evidence for one of its own senses.
        return _Senses(word, priors, glossed - {word.form, word.lemma})

    def _choose(self, senses: _Senses, context: frozenset[str]) -> Prior:
        from nltk.wsd import lesk

        return senses.priors[lesk(context, senses.word.lemma, synsets=list(senses.priors))]


class _WordList(Voter):
    """Scores by word and part of speech, where the part `""` stands for any."""

    def __init__(self) -> None:
        self._priors = {key: Prior(score) for key, score in self._read().items()}

    @abstractmethod
    def _read(self) -> dict[tuple[str, str], float]: ...

    def prior(self, word: Word, context: Set[str]) -> Prior | None:
        find, (form, lemma, part) = self._priors.get, word
        return find((form, part)) or find((form, "")) or find((lemma, part)) or find((lemma, ""))


class Afinn(_WordList):
    """AFINN-111, the version of the paper's day."""

    title = "AFINN"
    needs = ("afinn",)
    most = 5

    def _read(self) -> dict[tuple[str, str], float]:
        import afinn

        package = afinn.Afinn()
        scores = package.read_word_file(package.full_filename("AFINN-111.txt"))
        return {(word, ""): score for word, score in scores.items()}


class Mpqa(_WordList):
    """The Subjectivity Lexicon: 1 or -1, and 0 for a word that is neutral or both."""

    title = "MPQA"
    needs = ("mpqa",)

    # Some lines have stray tokens between the fields, and one has the polarity `weakneg`.
    _CLUE = re.compile(r"\bword1=(\S+).*?\bpos1=(\w+).*?\bpriorpolarity=(\w+)")
    _PARTS: ClassVar = {"noun": "n", "verb": "v", "adj": "a", "adverb": "r"}
    _SCORES: ClassVar = {"positive": 1, "negative": -1, "weakneg": -1}

    def _read(self) -> dict[tuple[str, str], float]:
        [name] = resources.resource("mpqa").files
        path = resources.find("mpqa") / name
        if not (clues := self._CLUE.findall(path.read_text(encoding="latin-1"))):
            raise InputError(
                f"{path} is not in the publisher's format: {resources.resource('mpqa').advice}"
            )
        return {
            (word, self._PARTS.get(part, "")): self._SCORES.get(polarity, 0)
            for word, part, polarity in clues
        }


class Pattern(_WordList):
    """The sentiment lexicon of CLiPS Pattern, as TextBlob carries it."""

    title = "Pattern"
    needs = ("pattern",)

    _PARTS: ClassVar = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}

    def _read(self) -> dict[tuple[str, str], float]:
        from textblob.en import sentiment

        return {
            (word, self._PARTS[tag]): round(polarity, 3)
            for word, by_tag in sentiment.items()
            for tag, (polarity, *_) in by_tag.items()
            if tag in self._PARTS
        }


VOTERS: dict[str, type[Voter]] = {
    "sentiwordnet": SentiWordNet,
    "afinn": Afinn,
    "mpqa": Mpqa,
    "pattern": Pattern,
}
