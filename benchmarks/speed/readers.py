"""Each system that reads texts, loaded and ready to be timed."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp

import occlib

Reader = Callable[[list[str]], object]


def _pipe() -> Reader:
    analyzer = occlib.load()
    return lambda texts: [result.label for result in analyzer.pipe(texts)]


def _single() -> Reader:
    analyzer = occlib.load()
    return lambda texts: [analyzer(text).label for text in texts]


def _parser() -> Reader:
    from occlib.syntax.parser import Parser

    parse = Parser.load().parse
    return lambda texts: deque((parse(texts[at : at + 128]) for at in range(0, len(texts), 128)), 0)


def _pandas() -> Reader:
    import pandas as pd

    from occlib.integrations.pandas import label

    analyzer = occlib.load()
    return lambda texts: label(pd.Series(texts), analyzer)


def _nrclex() -> Reader:
    import nltk
    from nltk.tokenize.punkt import PunktParameters, save_punkt_params
    from nrclex import NRCLex

    # NRCLex splits sentences with Punkt, whose model is a download. This one has learnt nothing.
    folder = mkdtemp(dir=Path.cwd())
    nltk.data.path.insert(0, folder)
    Path(folder, "tokenizers/punkt_tab").mkdir(parents=True)
    save_punkt_params(PunktParameters(), f"{folder}/tokenizers/punkt_tab/english")
    lexicon = NRCLex(None)

    def emotions(text: str) -> object:
        lexicon.load_raw_text(text)
        return lexicon.top_emotions

    return lambda texts: list(map(emotions, texts))


def _spacy(batched: bool) -> Reader:
    import spacy

    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    return lambda texts: deque(nlp.pipe(texts) if batched else map(nlp, texts), 0)


READERS: dict[str, Callable[[], Reader]] = {
    "pipe": _pipe,
    "single": _single,
    "parser": _parser,
    "pandas": _pandas,
    "nrclex": _nrclex,
    "spacy-pipe": lambda: _spacy(batched=True),
    "spacy-single": lambda: _spacy(batched=False),
}
