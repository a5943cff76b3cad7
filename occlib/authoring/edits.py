"""What two packs say differently. Order, layout, comments and files do not count."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from occlib.analyzer import Analyzer
from occlib.engine.graph import Graph
from occlib.engine.model import Compound
from occlib.engine.scope import Scope
from occlib.engine.taxonomy import NEUTRAL
from occlib.errors import Position
from occlib.language.manifest import ExtractorChoice
from occlib.lexicon.entries import Entry, WordClass

_K = TypeVar("_K")
_V = TypeVar("_V")
_Said = dict[tuple[str, str], tuple[str, Position | None]]
"""By kind and name, what a pack says and where."""


@dataclass(frozen=True, slots=True)
class Edit:
    """Something that is added (no `before`), removed (no `after`) or changed."""

    kind: str
    name: str
    before: str | None
    after: str | None
    position: Position | None


@dataclass(frozen=True, slots=True)
class EntryEdit:
    """An entry that is added, removed, or has other classes or features."""

    before: Entry | None
    after: Entry | None

    @property
    def entry(self) -> Entry:
        entry = self.after or self.before
        assert entry is not None
        return entry


def edits(old: Analyzer, new: Analyzer) -> list[Edit]:
    """Return the edits to all but rules, entries and the rows of tables that both packs have."""
    before, after = _said(old), _said(new)
    found = [
        Edit(*key, was and was[0], now and now[0], (now or was or ("", None))[1])
        for key, was, now in paired(before, after)
        if (was and was[0]) != (now and now[0])
    ]
    return [*found, *_relabelled(old.graph, new.graph), *_reordered(old.graph, new.graph)]


def entry_edits(old: Analyzer, new: Analyzer) -> list[EntryEdit]:
    """Return the entries that differ, with those that only inherit a difference from a class."""
    before, after = (
        {(entry.text, entry.pos, entry.sense): entry for entry in pack.lexicon.entries}
        for pack in (old, new)
    )
    return [
        EntryEdit(was, now)
        for _, was, now in paired(before, after)
        if not (was and now) or (was.features, was.ancestors) != (now.features, now.ancestors)
    ]


def paired(old: Mapping[_K, _V], new: Mapping[_K, _V]) -> Iterator[tuple[_K, _V | None, _V | None]]:
    """Yield each key of either mapping, with its value in both."""
    return ((key, old.get(key), new.get(key)) for key in {**new, **old})


def _said(analyzer: Analyzer) -> _Said:
    graph, pack = analyzer.graph, analyzer.pack
    declared = graph.declared
    said: _Said = {
        ("setting", "labels"): (pack.default_scheme, None),
        ("setting", "extractors"): (", ".join(map(_extractor, pack.extractors)), None),
    }
    for name, number in graph.levels.items():
        said["level", name] = f"{number:g}", declared.levels[name].name.position
    for name, variable in graph.variables.items():
        said["variable", name] = _variable(graph, name), variable.position
    for name, table in graph.tables.items():
        said["table", name] = "", table.position
    for name, parents in graph.taxonomy.parents.items():
        kinds = f"is {', '.join(sorted(parents))}" if parents else ""
        said["emotion", name] = kinds, graph.taxonomy.positions[name]
    for conclude in graph.concludes:
        said["conclude", conclude.variable] = f"weight {conclude.weight:g}", conclude.position
    for compound in graph.compounds:
        said["compound", compound.name] = _compound(compound), compound.position
    for name, product in declared.factors.items():
        factors = " * ".join(sorted(each.text for each in product.variables))
        said["product", name] = factors, product.name.position
    for name, parts in declared.schemes.items():
        said["scheme", name] = ", ".join(graph.schemes[name].labels), parts[-1].name.position
    for name, word_class in analyzer.lexicon.classes.items():
        said["class", name] = _class(word_class, analyzer.lexicon.classes), word_class.position
    return said


def _extractor(choice: ExtractorChoice) -> str:
    options = "; ".join(
        f"{name}: {value if isinstance(value, str) else ', '.join(value)}"
        for name, value in choice.options.items()
    )
    return f"{choice.name} ({options})" if options else choice.name


def _variable(graph: Graph, name: str) -> str:
    written, variable = graph.declared.variables[name], graph.variables[name]
    values = Scope.kind_of(written) or " | ".join(sorted(variable.values))
    if written.slot:
        slot = ".".join(each.text for each in written.slot)
        return f"{values} from {slot}{' required' * (not variable.optional)}"
    return f"{values}{' optional' * (variable.optional and name not in graph.tables)}"


def _compound(compound: Compound) -> str:
    parts = " + ".join("|".join(part) for part in compound.parts)
    link = f" across {compound.link}" if compound.link else ""
    return f"{parts}{link} -> {compound.emotion} {compound.weight:g}"


def _class(word_class: WordClass, classes: Mapping[str, WordClass]) -> str:
    """Return what a class says beyond its parents, so that an edit to one is told once."""
    ancestors = word_class.ancestors - {word_class.name}
    remote = {name for each in ancestors for name in classes[each].ancestors - {each}}
    parents = sorted(ancestors - remote)
    own = (
        f"{feature}: {value}"
        for feature, value in word_class.features.items()
        if {classes[name].features.get(feature) for name in parents} - {None} != {value}
    )
    return ", ".join([*(f"is {name}" for name in parents), *own])


def _relabelled(old: Graph, new: Graph) -> Iterator[Edit]:
    """Yield each emotion of both packs that a scheme of both labels differently."""
    for name, parts in new.declared.schemes.items():
        for emotion in (
            filter(old.emotions.__contains__, new.emotions) if name in old.schemes else ()
        ):
            before, after = (g.schemes[name].label_of.get(emotion, NEUTRAL) for g in (old, new))
            if before != after:
                yield Edit(
                    "label", f"of {emotion} in {name}", before, after, parts[-1].name.position
                )


def _reordered(old: Graph, new: Graph) -> Iterator[Edit]:
    """Yield an edit if the compounds that both have run in another order."""
    before, after = ([compound.name for compound in graph.compounds] for graph in (old, new))
    before, after = [n for n in before if n in after], [n for n in after if n in before]
    if before != after:
        yield Edit("setting", "order of compounds", ", ".join(before), ", ".join(after), None)
