"""What `occlib label --system` labels with."""

from dataclasses import dataclass
from typing import ClassVar

from occlib.analyzer import Analyzer, Text, load
from occlib.errors import InputError
from occlib.evaluation.systems import open_system
from occlib.files.columns import RESULT_COLUMNS
from occlib.files.labelling import Cells, Labeller
from occlib.plugins.base import Baseline, Learner, is_readable
from occlib.plugins.model_file import SavedModel
from occlib.result import NEUTRAL, Status
from occlib.syntax.document import Document


@dataclass(frozen=True, slots=True)
class BaselineLabeller:
    """Fills the usual columns as far as a system that gives no reasons can."""

    name: str
    baseline: Baseline
    columns: ClassVar[dict[str, type]] = RESULT_COLUMNS

    def __call__(self, texts: list[Text]) -> list[list[Cells]]:
        plain = [text.text if isinstance(text, Document) else text or "" for text in texts]
        labels = self.baseline.label(plain)
        return [[self._cells(text, label)] for text, label in zip(plain, labels, strict=True)]

    def _cells(self, text: str, label: str) -> Cells:
        if is_readable(text):
            status = Status.NEUTRAL if label == NEUTRAL else Status.OK
        else:
            status = Status.TOO_LONG if text.strip() else Status.EMPTY
        known = {"occ_label": label, "occ_status": status.value, "occ_pack": self.name}
        return [known.get(column) for column in self.columns]


def system_labeller(
    name: str, rules: str, labels: str | None, per_sentence: bool, trace: bool
) -> Labeller | BaselineLabeller:
    """Open a baseline, a saved model or a pack. A word list takes its labels from `rules`."""
    system = open_system(name)
    if isinstance(system, Analyzer):
        return Labeller(system.with_labels(labels), per_sentence, trace)
    if per_sentence or trace:
        raise InputError(f"--per sentence and --trace need a pack, and `{name}` is a baseline")
    if isinstance(system, SavedModel):
        if labels is not None:
            raise InputError(f"{name} gives the labels that it was trained on: leave out --labels")
        return BaselineLabeller(system.name, system.learner)
    if issubclass(system.kind, Learner):
        raise InputError(
            f"`{system.name}` must be trained first: save a model with `occlib train`, "
            "and give its file to --system"
        )
    scheme = load(rules, labels).scheme
    return BaselineLabeller(system.name, system.kind(scheme.labels, scheme.label_of))
