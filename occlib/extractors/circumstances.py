"""Words that colour a whole sentence: "by mistake", "in public", "at last"."""

from bisect import bisect_right

from occlib.extractors.base import Extractor, Options
from occlib.extractors.passage import Finding, Passage
from occlib.lexicon.reader import Lexicon


class Circumstances(Extractor):
    """An entry that `marks` a role fills that role for every event of its sentence."""

    scope = "sentence"
    reads = {"marks": ()}
    after = ("cues",)

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        self.roles = {
            setting.value: {} for setting in lexicon.settings if setting.feature == "marks"
        }

    def extract(self, passage: Passage) -> None:
        if "marks" not in passage.marked:
            return
        sentences = passage.document.sentences
        marks: dict[int, dict[str, Finding]] = {}
        for token in passage.tokens_with("marks"):
            for entry in passage.meanings[token].entries:
                if role := entry.features.get("marks"):
                    in_sentence = marks.setdefault(bisect_right(sentences, token), {})
                    in_sentence[role] = passage.finding(token, entry)
        for event in passage.events:
            event.roles.update(marks.get(bisect_right(sentences, event.head), ()))
