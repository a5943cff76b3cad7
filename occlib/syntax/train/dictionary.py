"""Gather what Pattern's tag lexicon and WordNet know of each word."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from importlib.resources import files
from typing import Any

import numpy as np
from nltk.corpus import wordnet

from occlib.extras import require
from occlib.syntax import kernel
from occlib.syntax.lemmas import lemma
from occlib.syntax.model import Dictionary, word_key
from occlib.syntax.train.inflection import third_person

_INFLECTED = {"n": "NNS", "v": "VBD", "a": "JJR", "r": "RBR"}
# WordNet's numbers for sentence frames.
_FRAMES = {
    "no object": {1, 2, 4, 22, 23},
    "thing": {8, 11},
    "person": {9, 10},
    "two objects": {14},
    "that": {26, 34},
    "to": {28, 32, 33},
    "object and to": {24, 25},
    "adjective": {5, 6, 7},
}
_MAIN_SENSES = 3
_BREAKS = {*".!?;", "and", "but", "when", "because", "after", "while", "if", "who", "which"}


def pattern_tags() -> dict[str, str]:
    """Return each word of Pattern's tag lexicon with its usual tag."""
    text = (files(require("textblob", "train")) / "en" / "en-lexicon.txt").read_text(
        encoding="utf-8"
    )
    rows = [line.split() for line in text.splitlines() if not line.startswith(";;;")]
    return {row[0]: row[1].split("|")[0] for row in rows if len(row) == 2}


def _senses() -> dict[str, dict[str, list[Any]]]:
    """Return the senses of each word that is not a name by part of speech, commonest first."""
    senses: dict[str, dict[str, list[Any]]] = {pos: defaultdict(list) for pos in _INFLECTED}
    for pos, known in senses.items():
        for name in sorted(wordnet.all_lemma_names(pos)):
            if name.isalpha() and (
                own := [s for s in wordnet.lemmas(name, pos) if s.name() == name]
            ):
                known[name] = own
    return senses


def _inflections(senses: dict[str, dict[str, list[Any]]]) -> Iterator[str]:
    for verb in senses["v"]:
        stem = verb.removesuffix("e")
        yield from (third_person(verb), stem + "ed", stem + "ing")
        if len(verb) <= 5 and verb[-1] in "bdgmnpt" and verb[-2:-1] in "aeiou":
            yield from (verb + verb[-1] + "ed", verb + verb[-1] + "ing")


def _describe(
    word: str, senses: dict[str, dict[str, list[Any]]], counts: dict[str, Counter[str]]
) -> tuple[Hashable, ...]:
    """Return a word's parts of speech with the commonest, its main sense, and its verb frames."""
    bases = {}
    for pos, tag in _INFLECTED.items():
        if base := next((form for form in (lemma(word, tag), word) if form in senses[pos]), None):
            bases[pos] = base
    if not bases:
        return None, None, None
    weights = {pos: counts[pos][base] + len(senses[pos][base]) for pos, base in bases.items()}
    commonest = max(weights, key=weights.__getitem__)
    clear = weights[commonest] > 0.8 * sum(weights.values())
    kinds = "".join(bases), commonest, clear, bases[commonest] != word
    main = "n" if "n" in bases and commonest != "v" else commonest
    sense = senses[main][bases[main]][0].synset().lexname()
    verbs = senses["v"][bases["v"]][:_MAIN_SENSES] if "v" in bases else []
    numbers = {number for verb in verbs for number in verb.frame_ids()}
    return kinds, sense, tuple(name for name, frames in _FRAMES.items() if frames & numbers)


def _verbal(word: str, usual: str | None, counts: dict[str, Counter[str]]) -> int:
    """Return how likely a word is to be the verb of a clause."""
    if word in _BREAKS:
        return kernel.BREAK
    base = lemma(word, "VBD")
    if usual == "MD" or (usual in ("VBD", "VBP", "VBZ") and base in ("be", "have", "do")):
        return kernel.SURELY_FINITE
    if base not in counts["v"] or (base != word and word.endswith("ing")):
        return kernel.NO_VERB
    if base != word and not word.endswith("s"):
        return kernel.PAST
    often = 3 * (counts["v"][base] + 1) > sum(counts[pos][base] for pos in "nar")
    if base == word:
        return kernel.BASE if often else kernel.RARELY_BASE
    return kernel.THIRD if often else kernel.RARELY_THIRD


def build_dictionary() -> Dictionary:
    """Return the dictionary that the model carries."""
    tags, senses = pattern_tags(), _senses()
    counts = {
        pos: Counter({name: sum(sense.count() for sense in own) for name, own in known.items()})
        for pos, known in senses.items()
    }
    words = {word.lower() for word in tags if not any(map(str.isdigit, word))}
    words.update(_inflections(senses), *senses.values())
    codes: list[dict[Hashable, int]] = [{None: 0} for _ in range(4)]
    facts = {}
    for word in sorted(words):
        named = tags.get(word.capitalize(), "").startswith("NNP")
        usual = (tags.get(word), named) if word in tags or named else None
        values = usual, *_describe(word, senses, counts)
        facts[word_key(word)] = [
            code.setdefault(value, len(code)) for code, value in zip(codes, values, strict=True)
        ] + [_verbal(word, tags.get(word), counts)]
    keys = sorted(facts)
    return Dictionary(np.array(keys, np.uint32), np.array([facts[key] for key in keys], np.uint8))
