"""Let a baseline label a file, as a pack does."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import nan
from pathlib import Path

from occlib.analyzer import Text, load
from occlib.errors import InputError
from occlib.plugins.base import Baseline, Learner, is_readable
from occlib.plugins.model_file import is_model_name, load_model
from occlib.plugins.registry import find_baseline
from occlib.result import NEUTRAL, Result, Status
from occlib.syntax.document import Document


@dataclass(frozen=True, slots=True)
class BaselineAnalyzer:
    """A baseline with an analyzer's methods. Its results have no rule, evidence or intensity."""

    name: str
    baseline: Baseline

    def pipe(self, texts: Iterable[Text]) -> Iterator[Result]:
        """Yield a result for each text."""
        plain = [text.text if isinstance(text, Document) else text or "" for text in texts]
        return map(self._result, plain, self.baseline.label(plain))

    def sentences(self, text: Text) -> list[Result]:
        """Return a result for each sentence of `text`."""
        from occlib.syntax.parser import Parser

        if isinstance(text, str) and is_readable(text):
            [text] = Parser.load().parse([text])
        if not isinstance(text, Document) or not text.words:
            return list(self.pipe([text]))
        starts, parts = zip(*text.split(), strict=True)
        return [replace(one, start=at) for at, one in zip(starts, self.pipe(parts), strict=True)]

    def _result(self, text: str, label: str) -> Result:
        if label != NEUTRAL:
            return Result(text, Status.OK, self.name, label, label, nan)
        unread = Status.TOO_LONG if text.strip() else Status.EMPTY
        return Result(
            text, Status.NEUTRAL if is_readable(text) else unread, self.name, intensity=nan
        )


def load_baseline(system: str, rules: str = "occ", labels: str | None = None) -> BaselineAnalyzer:
    """Open a saved model, or a baseline that needs no training in a scheme of the pack `rules`."""
    if is_model_name(system):
        if labels is not None:
            raise InputError(
                "--labels does not apply to a model, which has those it was trained on"
            )
        model = load_model(Path(system))
        return BaselineAnalyzer(model.name, model.learner)
    kind = find_baseline(name := system.lower())
    if issubclass(kind, Learner):
        raise InputError(
            f"`{name}` has to be trained: run `occlib train LABELLED_FILE --system {name} "
            "-o model.json`, then give --system model.json"
        )
    scheme = load(rules, labels).scheme
    return BaselineAnalyzer(name, kind(scheme.labels, scheme.label_of))
