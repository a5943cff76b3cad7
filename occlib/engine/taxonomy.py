"""The emotions as a hierarchy, and the labels that they inherit through it."""

from collections import defaultdict

from occlib.engine.layers import report_repeats
from occlib.engine.model import Scheme
from occlib.engine.scope import Scope
from occlib.language import tree
from occlib.language.pack import PLAIN_SCHEME

MAX_EMOTIONS = 1000
NEUTRAL = "neutral"


class Taxonomy:
    """`parents` has every emotion in the order of declaration."""

    def __init__(self, scope: Scope) -> None:
        declared = scope.declared.emotions
        self.positions = {name: emotion.name.position for name, emotion in declared.items()}
        self.parents = {
            name: tuple(filter(None, map(scope.emotion, emotion.parents)))
            for name, emotion in declared.items()
        }
        if len(declared) > MAX_EMOTIONS:
            message = f"a pack has at most {MAX_EMOTIONS:,} emotions"
            scope.error("too-large", message, list(self.positions.values())[MAX_EMOTIONS])
            self.parents = dict.fromkeys(declared, ())
        self.top_down, circular = scope.order(self.parents, self.positions, "is")
        self.parents |= dict.fromkeys(circular, ())
        self._lineage: dict[str, set[str]] = {}
        for name in self.top_down:
            self._lineage[name] = {name}.union(*map(self._lineage.__getitem__, self.parents[name]))

    def kinds_of(self, emotion: str) -> tuple[str, ...]:
        """Return what `any emotion` matches: itself, then its descendants."""
        below = (name for name in self.parents if emotion in self._lineage[name])
        return tuple(dict.fromkeys([emotion, *below]))

    def matching(self, kind: tree.Kind) -> tuple[str, ...]:
        """Return the emotions that `joy` or `any joy` matches."""
        return self.kinds_of(kind.emotion.text) if kind.descendants else (kind.emotion.text,)


def compile_schemes(scope: Scope, taxonomy: Taxonomy) -> dict[str, Scheme]:
    """Return the pack's label schemes, and the one in which each emotion is its own label."""
    schemes = {
        name: _scheme(parts, scope, taxonomy) for name, parts in scope.declared.schemes.items()
    }
    own = {emotion: emotion for emotion in taxonomy.parents}
    schemes.setdefault(PLAIN_SCHEME, Scheme(PLAIN_SCHEME, tuple(own), own))
    return schemes


def _scheme(parts: list[tree.Scheme], scope: Scope, taxonomy: Taxonomy) -> Scheme:
    name = parts[-1].name
    listed: dict[str, str] = {}
    for part in parts:
        report_repeats((e for _, each in part.labels for e in each), "emotion", scope.problems)
        for label, emotions in part.labels:
            listed |= dict.fromkeys(filter(None, map(scope.emotion, emotions)), label.text)
    nearest: dict[str, tuple[int, set[str]]] = {}  # The distance to a listed emotion; its labels.
    for emotion in taxonomy.top_down:
        offers: defaultdict[int, set[str]] = defaultdict(set)
        if emotion in listed:
            offers[0].add(listed[emotion])
        for distance, labels in filter(None, map(nearest.get, taxonomy.parents[emotion])):
            offers[distance + 1] |= labels
        if offers:
            nearest[emotion] = min(offers), offers[min(offers)]
    label_of = {}
    for emotion in filter(nearest.__contains__, taxonomy.parents):
        label_of[emotion], *others = sorted(nearest[emotion][1])
        if others:
            tied = " and ".join(f"`{label}`" for label in (label_of[emotion], *others))
            message = f"in the scheme `{name.text}`, `{emotion}` is equally near to {tied}"
            hint = f"list `{emotion}` under one label of `{name.text}` in labels.yaml"
            scope.error("ambiguous-label", message, taxonomy.positions[emotion], hint)
    written = dict.fromkeys(label.text for part in parts for label, _ in part.labels)
    return Scheme(
        name.text,
        tuple(label for label in written if label != NEUTRAL),
        {emotion: label for emotion, label in label_of.items() if label != NEUTRAL},
        frozenset(emotion for emotion, label in label_of.items() if label == NEUTRAL),
    )
