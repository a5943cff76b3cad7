"""The texts that two packs label differently, and which of the two is right."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import tee

from occlib.analyzer import Analyzer
from occlib.authoring.texts import Item, with_results
from occlib.evaluation.gold import label_in
from occlib.result import Result


class Effect(StrEnum):
    """What a change of result comes to, the most pressing first."""

    LOSS = "loss"
    GAIN = "gain"
    STILL_WRONG = "still-wrong"
    UNJUDGED = "unjudged"
    """The label changes, and there is no gold label to judge by."""
    SAME_LABEL = "same-label"
    """Only the emotion changes."""


@dataclass(frozen=True, slots=True)
class Reading:
    """As much of a result as a comparison shows."""

    label: str
    emotion: str | None
    rule: str
    evidence: str


@dataclass(frozen=True, slots=True)
class ChangedText:
    """A text whose label or emotion changes."""

    where: str
    text: str
    gold: str | None
    effect: Effect
    before: Reading
    after: Reading


@dataclass(slots=True)
class Impact:
    """Of the texts, it keeps only those that change."""

    scheme: str
    texts: int = 0
    judged: int = 0
    """The texts whose gold label is in the scheme."""
    right_before: int = 0
    right_after: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    """The gold labels that the scheme does not have."""
    effects: Counter[Effect] = field(default_factory=Counter)
    moves: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many texts go from one label to another."""
    changed: list[ChangedText] = field(default_factory=list)
    """In the order of the texts, without those of a test split."""


def impact(old: Analyzer, new: Analyzer, items: Iterable[Item | str]) -> Impact:
    """Read texts with both packs, in the label scheme of `new`. Each is parsed once."""
    old, found = _in_scheme_of(new, old), Impact(new.scheme.name)
    befores, parsed = tee(with_results(old, items))
    afters = new.pipe(each.record.document if each.record else each.text for _, each in parsed)
    for (item, before), after in zip(befores, afters, strict=True):
        found.texts += 1
        if gold := label_in(new.scheme, item.gold):
            found.judged += 1
            found.right_before += before.label == gold
            found.right_after += after.label == gold
        elif item.gold:
            found.left_out[item.gold] += 1
        if (before.label, before.emotion) == (after.label, after.emotion):
            continue
        effect = _effect(before.label, after.label, gold)
        found.effects[effect] += 1
        if effect is not Effect.SAME_LABEL:
            found.moves[before.label, after.label] += 1
        if not item.is_test:
            where = item.where or f"text {found.texts}"
            found.changed.append(
                ChangedText(where, after.text, gold, effect, _reading(before), _reading(after))
            )
    return found


def _in_scheme_of(new: Analyzer, old: Analyzer) -> Analyzer:
    """Return `old` with its own scheme of that name, or else with the one that `new` adds."""
    name = new.scheme.name
    graph = old.graph if name in old.graph.schemes else old.graph.with_scheme(new.scheme)
    return Analyzer(old.pack.layers[-1].source, old.pack, graph, old.lexicon, old.extractors, name)


def _effect(before: str, after: str, gold: str | None) -> Effect:
    if before == after:
        return Effect.SAME_LABEL
    if gold is None:
        return Effect.UNJUDGED
    return {before: Effect.LOSS, after: Effect.GAIN}.get(gold, Effect.STILL_WRONG)


def _reading(result: Result) -> Reading:
    return Reading(result.label, result.emotion, result.rule, result.evidence)
