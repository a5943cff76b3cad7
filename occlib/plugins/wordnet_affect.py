"""`wordnet-affect`: the lexicon baseline of Das and Bandyopadhyay (2011, section 4.3)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from occlib import resources
from occlib.plugins.base import Baseline
from occlib.plugins.word_lists import affect_words, most_voted, plain_words
from occlib.syntax.lemmas import lemma

_INFLECTED_TAGS = ("NNS", "VBD", "VBG", "VBZ", "JJR", "JJS")


class WordNetAffect(Baseline):
    """Tags a text with the emotion of every listed word. Its one label is the commonest tag."""

    def predict(self, texts: Sequence[str]) -> list[str]:
        return list(map(most_voted, self.tags(texts), texts))

    def tags(self, texts: Iterable[str]) -> list[Counter[str]]:
        """Return each text's tags, with the number of words behind each."""
        resources.need("wordnet-affect", "stopwords")
        stop_words = set(resources.nltk_corpus("stopwords").words("english"))
        listed = {
            word: {self.label_of[emotion] for emotion in emotions if emotion in self.label_of}
            for word, emotions in affect_words().items()
        }
        return [
            _tag([word for word in plain_words(text) if word not in stop_words], listed)
            for text in texts
        ]


def _tag(words: Sequence[str], listed: Mapping[str, set[str]]) -> Counter[str]:
    as_written = Counter(label for word in words for label in listed.get(word, ()))
    # The paper turns to root forms only where no word of the statement is listed.
    return as_written or Counter(
        label
        for word in words
        for label in {own for tag in _INFLECTED_TAGS for own in listed.get(lemma(word, tag), ())}
    )
