"""Derive the lemma table from WordNet: `python -m occlib.syntax.train.lemma_table`."""

import gzip
import json
from collections import Counter

from nltk.corpus import wordnet

from occlib.syntax.lemmas import TABLE, strip_ending

_FILES = {"verb": "verb", "noun": "noun", "adjective": "adj", "adverb": "adv"}
_CODES = {"verb": "v", "noun": "n", "adjective": "a", "adverb": "r"}
# These mean something other than their base, so a lexicon lists them apart.
_KEPT = {
    "verb": [],
    "noun": ["people", "data", "media", "news"],
    "adjective": ["better", "best", "worse", "worst", "more", "most", "less", "least", "further"],
    "adverb": ["better", "best", "worse", "worst", "more", "most", "less", "least", "further"],
}


def count_lemmas(pos: str) -> Counter[str]:
    """Return the one-word lemmas that are not names, with their counts in WordNet's corpus."""
    counts: Counter[str] = Counter()
    for synset in wordnet.all_synsets(_CODES[pos]):
        for entry in synset.lemmas():
            name = entry.name()
            if name.islower() and name.replace("-", "").isalpha() and len(name) > 1:
                counts[name] += entry.count()
    return counts


def irregular_forms(pos: str, counts: Counter[str]) -> dict[str, str]:
    """Return the forms whose lemma the regular endings miss or mistake."""
    lemmas = frozenset(counts)
    forms = {}
    for word, count in counts.items():
        stem = strip_ending(word, pos, lemmas)
        # A word may only look inflected: "species" is not "specie", nor "need" "nee".
        if stem and count > 0 and (counts[stem] == 0 or word.endswith("eed")):
            forms[word] = word
        # Before an ending, "sing" and "singe" are spelt alike.
        elif pos == "verb" and _hides_e(word) and count > counts.get(word + "e", count):
            forms |= {word + "ing": word, word + "ed": word}
    with wordnet.open(f"{_FILES[pos]}.exc") as exceptions:
        for form, *bases in map(str.split, exceptions):
            if known := [base for base in bases if base in lemmas]:
                likeliest = max(known, key=counts.__getitem__) if pos == "verb" else known[0]
                forms[form] = form if form in known else likeliest
    forms |= {word: word for word in _KEPT[pos]}
    return {form: base for form, base in forms.items() if strip_ending(form, pos, lemmas) != base}


def _hides_e(verb: str) -> bool:
    """Tell whether `verb` takes endings undoubled: "hop" does not, so "hoped" is "hope"."""
    return verb[-1] not in "aeiouy" and verb[-2] not in "aeiouy"


def main() -> None:
    """Write the table."""
    counts = {pos: count_lemmas(pos) for pos in _FILES}
    table = {
        "notice": "Derived from WordNet 3.0.\n\n" + wordnet.license(),
        "lemmas": {pos: " ".join(sorted(counts[pos])) for pos in _FILES},
        "irregular": {pos: irregular_forms(pos, counts[pos]) for pos in _FILES},
    }
    TABLE.write_bytes(gzip.compress(json.dumps(table, sort_keys=True).encode(), mtime=0))


if __name__ == "__main__":
    main()
