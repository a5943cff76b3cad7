"""Tell the texts that name no emotion from those that do."""

from collections.abc import Iterable
from functools import cache

from occlib.evaluation.corpus import Sample
from occlib.plugins.word_lists import affect_words, plain_words


def implicit_only(samples: Iterable[Sample]) -> list[Sample]:
    """Keep the texts in which no word shares a Porter stem with a word of WordNet-Affect.

    A sample that already says whether it is implicit is taken at its word.
    """
    samples = list(samples)
    if all(sample.implicit is not None for sample in samples):
        return [sample for sample in samples if sample.implicit]
    from nltk.stem import PorterStemmer

    stem = cache(PorterStemmer().stem)
    emotion_stems = set(map(stem, affect_words()))

    def is_implicit(sample: Sample) -> bool:
        if sample.implicit is not None:
            return sample.implicit
        return emotion_stems.isdisjoint(map(stem, plain_words(sample.text)))

    return list(filter(is_implicit, samples))
