"""Get a label for each selected text from a pack, a baseline or a saved model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from occlib.analyzer import Analyzer, load
from occlib.errors import InputError, suggest
from occlib.evaluation.appraisals import Reading
from occlib.evaluation.blame import Stage, blame
from occlib.evaluation.corpus import Sample
from occlib.evaluation.folds import FOLDS, cross_validate, trained
from occlib.evaluation.gold import gold_label, spellings
from occlib.evaluation.selection import Selection
from occlib.language.pack import shipped_packs
from occlib.plugins.base import Baseline, Learner
from occlib.plugins.model_file import SavedModel, is_model_name, load_model
from occlib.plugins.registry import baseline_names, find_baseline


@dataclass(frozen=True, slots=True)
class Registered:
    """A baseline that is yet to be given its labels and, if it learns, its training."""

    name: str
    kind: type[Baseline]


System = Analyzer | Registered | SavedModel


@dataclass(frozen=True, slots=True)
class Miss:
    """A text with the wrong label. Only a pack can tell the stage, rule and evidence."""

    sample: Sample
    label: str
    stage: Stage | None = None
    rule: str = ""
    evidence: str = ""


@dataclass(frozen=True, slots=True)
class Run:
    """One system's labels for the samples of a selection."""

    system: str
    labels: Sequence[str]
    misses: Sequence[Miss]
    training: str = ""
    """What a learner was trained on, in words."""
    readings: Sequence[Reading] = field(default_factory=list)


def open_system(name: str) -> System:
    """Return the baseline, saved model or pack that a user names."""
    if name.lower() in baseline_names():
        return Registered(name.lower(), find_baseline(name.lower()))
    if is_model_name(name):
        return load_model(Path(name))
    if name in shipped_packs() or Path(name).exists():
        return load(name)
    hint = suggest(name, [*baseline_names(), *shipped_packs()])
    raise InputError(f"there is no baseline, model or pack `{name}`: {hint}")


def run_system(system: System, selection: Selection, appraise: bool = False) -> Run:
    """Label the selection. `appraise` keeps what a pack made of each rated text."""
    if isinstance(system, Analyzer):
        scheme = selection.scheme
        return _run_pack(system.with_labels(scheme.name) if scheme else system, selection, appraise)
    texts, training = [sample.text for sample in selection.samples], ""
    if isinstance(system, SavedModel):
        spelt = spellings(selection.labels)
        labels = [spelt.get(gold_label(label), label) for label in system.learner.label(texts)]
    elif issubclass(system.kind, Learner):
        labels, training = _run_learner(system.kind, selection)
    else:
        label_of = selection.scheme.label_of if selection.scheme else None
        labels = system.kind(selection.labels, label_of).label(texts)
    pairs = zip(selection.samples, labels, strict=True)
    misses = [Miss(sample, label) for sample, label in pairs if label != sample.gold]
    return Run(system.name, labels, misses, training)


def _run_learner(kind: type[Learner], selection: Selection) -> tuple[list[str], str]:
    make = partial(kind, selection.labels, selection.scheme.label_of if selection.scheme else None)
    if training := selection.training:
        labels = trained(make(), training).label([sample.text for sample in selection.samples])
        splits = " and ".join(sorted({sample.split or "unassigned" for sample in training}))
        return labels, f"trained on {len(training):,} {splits} texts"
    whole = selection.whole_split
    label_of = dict(zip(map(id, whole), cross_validate(make, whole), strict=True))
    labels = [label_of[id(sample)] for sample in selection.samples]
    return labels, f"{FOLDS}-fold cross-validation on {len(whole):,} texts"


def _run_pack(analyzer: Analyzer, selection: Selection, appraise: bool) -> Run:
    labels, misses, readings = [], [], []
    results = analyzer.pipe(sample.text for sample in selection.samples)
    for sample, result in zip(selection.samples, results, strict=True):
        labels.append(result.label)
        if result.label != sample.gold:
            stage = blame(result, sample.gold)
            misses.append(Miss(sample, result.label, stage, result.rule, result.evidence))
        if appraise and sample.ratings:
            event = result.trace.decisive
            values = event.appraisal.values if event else None
            readings.append(Reading(sample.ratings, result.intensity, values))
    return Run(f"{analyzer.pack.name}@{analyzer.pack.fingerprint}", labels, misses, "", readings)
