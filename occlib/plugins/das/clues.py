"""What the paper reads off each word: affect, part of speech, intensity and discourse."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from occlib import resources
from occlib.plugins.word_lists import affect_words
from occlib.syntax.document import Document
from occlib.syntax.parser import Parser

TEMPORAL, CAUSAL = "temporal", "causal"

# The paper's examples, and their near kin. `since` can be either, and is counted as causal.
_TEMPORAL_WORDS = ("when", "whenever", "while", "before", "after", "during", "until", "once")
_CAUSAL_WORDS = ("as", "because", "since", "whereas")
_CAUSAL_VERBS = frozenset({"cause", "happen", "occur"})  # Its own method finds none of these.
_NEGATIONS = frozenset({"not", "n't", "no", "never", "neither", "nor", "without"})

_PARTS_OF_SPEECH = {"NN": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}
_WORDNET_PARTS = {"adjective": "a", "adverb": "r"}
_CLAUSES = ("root", "advcl", "ccomp", "parataxis", "acl")
RESOURCES = ("wordnet-affect", "wordnet", "sentiwordnet", "verbnet")

_BATCH = 256


@dataclass(frozen=True, slots=True)
class Word:
    """A token and its clues. A clue that does not apply is empty or false."""

    form: str
    lemma: str
    tag: str
    part: str
    """`noun`, `verb`, `adjective`, `adverb`, or `other` for a function word or punctuation."""
    affect: Sequence[str]
    """The WordNet-Affect lists that it is in."""
    modifies: int | None
    """For an intensifier or a negation, the number of its head."""
    is_punctuation: bool
    is_capitalised: bool
    is_conjunct: bool
    is_negation: bool
    is_negated: bool
    intensifier: str
    """Its own polarity as an intensifier: `pos`, `neg` or `even`."""
    intensified: str
    """The polarity of an intensifier that it has."""
    marker: str
    """`TEMPORAL` or `CAUSAL`, if it is a discourse marker."""
    under: str
    """The kind of marker that its clause or phrase stands under."""
    is_causal_verb: bool
    features: dict[bool, list[str]] = field(default_factory=dict, compare=False, repr=False)
    """The tagger's features, with and without clues, kept because every fold needs them."""


Statement = Sequence[Word]


def read_statements(texts: Sequence[str]) -> list[Statement]:
    """Parse the texts, and return the words of each."""
    resources.need(*RESOURCES)
    parser, lists = Parser.load(), affect_words()
    return [
        _read(document, lists)
        for start in range(0, len(texts), _BATCH)
        for document in parser.parse(texts[start : start + _BATCH])
    ]


@cache
def causal_verbs() -> frozenset[str]:
    """Return the members of each VerbNet class file in which a frame has the role `Cause`."""
    verbnet = resources.nltk_corpus("verbnet")
    return _CAUSAL_VERBS.union(
        member.get("name")
        for root in map(verbnet.xml, verbnet.fileids())
        if any(argument.get("value") == "Cause" for argument in root.iter("ARG"))
        for member in root.iter("MEMBER")
    )


def _read(document: Document, lists: Mapping[str, Sequence[str]]) -> Statement:
    tokens, heads = range(len(document.words)), document.heads
    parts = [_part_of_speech(document, token) for token in tokens]
    markers = {token: kind for token in tokens if (kind := _marker(document, token))}
    negations = {token for token in tokens if document.words[token] in _NEGATIONS}
    intensifiers = {
        token: _polarity(document.lemmas[token], parts[token])
        for token in tokens
        if document.relations[token] in ("amod", "advmod") and parts[token] in _WORDNET_PARTS
        if token not in negations and token not in markers
    }
    marked = {heads[token]: kind for token, kind in markers.items()}
    negated = {heads[token] for token in negations}
    intensified = {heads[token]: polarity for token, polarity in intensifiers.items()}
    firsts = set(document.sentences)
    return [
        Word(
            form=form,
            lemma=lemma,
            tag=document.tags[token],
            part=parts[token],
            affect=lists.get(form) or lists.get(lemma, ()),
            modifies=heads[token] if token in intensifiers or token in negations else None,
            is_punctuation=document.relations[token] == "punct",
            is_capitalised=_is_capitalised(document, token, token in firsts),
            is_conjunct=document.relations[token] in ("cc", "conj"),
            is_negation=token in negations,
            is_negated=token in negated,
            intensifier=intensifiers.get(token, ""),
            intensified=intensified.get(token, ""),
            marker=markers.get(token, ""),
            under=_marker_above(document, token, marked),
            is_causal_verb=parts[token] == "verb" and lemma in causal_verbs(),
        )
        for token, (form, lemma) in enumerate(zip(document.words, document.lemmas, strict=True))
    ]


def _part_of_speech(document: Document, token: int) -> str:
    if document.relations[token].startswith(("aux", "cop")):
        return "other"
    return _PARTS_OF_SPEECH.get(document.tags[token][:2], "other")


def _is_capitalised(document: Document, token: int, starts_sentence: bool) -> bool:
    written = document.text[document.starts[token] : document.ends[token]]
    return len(written) > 1 and (written.isupper() or (written.istitle() and not starts_sentence))


def _marker(document: Document, token: int) -> str:
    word, relation = document.words[token], document.relations[token]
    if word in _TEMPORAL_WORDS and relation in ("mark", "case", "advmod"):
        return TEMPORAL
    # `as` before a noun is no cause, whereas `because of` is one.
    if word in _CAUSAL_WORDS and (relation == "mark" or word == "because"):
        return CAUSAL
    # The paper's "for a year": a preposition before a noun of time.
    if relation == "case" and _is_time(document.lemmas[document.heads[token]]):
        return TEMPORAL if document.tags[token] == "IN" else ""
    return ""


def _marker_above(document: Document, token: int, marked: Mapping[int, str]) -> str:
    while token not in marked:
        if document.relations[token].startswith(_CLAUSES) or document.heads[token] < 0:
            return ""
        token = document.heads[token]
    return marked[token]


@lru_cache(maxsize=16_384)
def _is_time(noun: str) -> bool:
    senses = resources.nltk_corpus("wordnet").synsets(noun, "n")
    return bool(senses) and senses[0].lexname() == "noun.time"


@lru_cache(maxsize=16_384)
def _polarity(lemma: str, part: str) -> str:
    senses = resources.nltk_corpus("sentiwordnet").senti_synsets(lemma, _WORDNET_PARTS[part])
    # The two means are over the same senses, so their sums compare alike.
    lead = sum(sense.pos_score() - sense.neg_score() for sense in senses)
    return "pos" if lead > 0 else "neg" if lead < 0 else "even"
