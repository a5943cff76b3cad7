"""`nrc`: the emotion with the most words in the NRC Emotion Lexicon."""

from collections import Counter
from collections.abc import Sequence

from occlib.extras import require
from occlib.plugins.base import Baseline
from occlib.plugins.word_lists import most_voted, plain_words
from occlib.syntax.lemmas import lemma


class Nrc(Baseline):
    """The lexicon may not be redistributed, so it is read through the `nrclex` package."""

    def predict(self, texts: Sequence[str]) -> list[str]:
        lexicon = require("nrclex", "nrc").NRCLex(None)
        labels = []
        for text in texts:
            # As in NRCLex's own reading of a text, which needs a download: every word as a noun.
            words = [lemma(word, "NNS") for word in plain_words(text)]
            lexicon.load_token_list(words)
            votes = Counter(
                label
                for word in words
                for label in {self.label_of.get(e) for e in lexicon.affect_dict.get(word, ())}
                if label
            )
            labels.append(most_voted(votes, text))
        return labels
