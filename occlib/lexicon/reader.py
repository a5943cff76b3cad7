"""Read a pack's lexicon files."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from pathlib import Path

from occlib.errors import Diagnostic, Position, suggest
from occlib.language import yaml_nodes as yaml
from occlib.language.cache import Shelf
from occlib.lexicon.columns import Columns
from occlib.lexicon.entries import PARTS_OF_SPEECH, Entry, WordClass, features_of
from occlib.lexicon.patterns import PatternError, parse_pattern, spell_out, split_weight

WEIGHT = "weight"
"""The feature that a word in brackets after an entry sets."""

WORTH_SAVING = 2_000
"""A lexicon of this many entries is cached."""

_SECTIONS = ("classes", "entries")
_LISTS = {f"{pos}s": pos for pos in PARTS_OF_SPEECH}


@dataclass(frozen=True, slots=True)
class Setting:
    """A feature and its value, where a class, group or entry states them."""

    feature: str
    value: str
    position: Position


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The classes and entries of all of a pack's layers."""

    classes: Mapping[str, WordClass]
    entries: tuple[Entry, ...]
    """Those in force: a child pack's entries have replaced its parent's."""
    duplicates: tuple[tuple[Entry, Entry], ...]
    """Each entry that is left out, with the earlier one of its layer that has the same key."""
    settings: tuple[Setting, ...]

    def __reduce__(self) -> tuple[object, ...]:
        entries = dict.fromkeys([*self.entries, *chain(*self.duplicates)])
        numbers = {entry: number for number, entry in enumerate(entries)}
        return _unpickled, (
            self.classes,
            Columns(Entry, list(entries)),
            len(self.entries),
            [(numbers[entry], numbers[first]) for entry, first in self.duplicates],
            Columns(Setting, self.settings),
        )


def _unpickled(
    classes: Mapping[str, WordClass],
    entries: tuple[Entry, ...],
    in_force: int,
    duplicates: list[tuple[int, int]],
    settings: tuple[Setting, ...],
) -> Lexicon:
    pairs = tuple((entries[entry], entries[first]) for entry, first in duplicates)
    return Lexicon(classes, entries[:in_force], pairs, settings)


def read_lexicon(layers: Iterable[Iterable[Path]], problems: list[Diagnostic]) -> Lexicon:
    """Read the lexicon files of each layer, parent first, adding what is wrong to `problems`."""
    files = [list(paths) for paths in layers]
    shelf = Shelf(files)
    if isinstance(saved := shelf.take(), Lexicon):
        return saved
    found: list[Diagnostic] = []
    lexicon = _Reader(found).read(files)
    if not found and len(lexicon.entries) >= WORTH_SAVING:
        shelf.put(lexicon)
    problems += found
    return lexicon


@dataclass(frozen=True, slots=True)
class _Definition:
    parents: list[yaml.Scalar]
    features: dict[str, str]
    position: Position


class _Reader:
    def __init__(self, problems: list[Diagnostic]) -> None:
        self.problems = problems
        self.classes: dict[str, WordClass] = {}
        self.settings: list[Setting] = []
        self.duplicates: list[tuple[Entry, Entry]] = []

    def read(self, layers: Iterable[Iterable[Path]]) -> Lexicon:
        files = [[self.sections(path) for path in paths] for paths in layers]
        definitions: dict[str, _Definition] = {}
        for layer in files:
            self.define_classes(layer, definitions)
        self.resolve_classes(definitions)
        entries: list[Entry] = []
        for layer in files:
            own = self.layer_entries(layer)
            # An entry with no sense speaks for the whole word, so it replaces every sense.
            entries = [
                entry
                for entry in entries
                if (entry.text, entry.pos, entry.sense) not in own
                and (entry.text, entry.pos, "") not in own
            ]
            entries += own.values()
        return Lexicon(self.classes, tuple(entries), tuple(self.duplicates), tuple(self.settings))

    def error(self, code: str, message: str, position: Position, hint: str = "") -> None:
        self.problems.append(Diagnostic(code, "error", message, position, hint))

    def mapping(self, node: yaml.Node | None, expected: str) -> yaml.Mapping | None:
        if isinstance(node, yaml.Mapping):
            return node
        if node is not None and not (isinstance(node, yaml.Scalar) and not node.value):
            self.error("syntax", f"expected {expected}", node.position)
        return None

    def words(self, node: yaml.Node | None) -> list[yaml.Scalar]:
        """Return the items of a list, where one item needs no brackets."""
        items = node.items if isinstance(node, yaml.Sequence) else [node] if node else []
        words = [item for item in items if isinstance(item, yaml.Scalar) and item.value]
        if len(words) < len(items):
            bad = next(item for item in items if item not in words)
            hint = "write a list as `[one, two]`, with quotes around a word that has a colon"
            self.error("syntax", "expected a word or phrase", bad.position, hint)
        return words

    def sections(self, path: Path) -> dict[str, yaml.Node]:
        node = self.mapping(yaml.read_yaml(path, self.problems), "`entries:` or `classes:` first")
        if node is None:
            return {}
        for key, position in node.keys.items():
            if key not in _SECTIONS:
                message = f"a lexicon file has no section `{key}`"
                self.error("unknown-key", message, position, suggest(key, _SECTIONS))
        return node.items

    def features(self, node: yaml.Mapping, reserved: Iterable[str]) -> dict[str, str]:
        features = {}
        for key, value in node.items.items():
            if key in reserved:
                continue
            if isinstance(value, yaml.Scalar) and value.value and key not in PARTS_OF_SPEECH:
                features[key] = value.value
                self.settings.append(Setting(key, value.value, node.keys[key]))
            elif isinstance(value, yaml.Sequence) or key in PARTS_OF_SPEECH:
                message = f"`{key}` is neither a list of words nor a feature with one value"
                self.error("unknown-key", message, node.keys[key], suggest(key, _LISTS))
            else:
                self.error("syntax", f"the feature `{key}` needs one value", node.keys[key])
        return features

    def define_classes(
        self, layer: list[dict[str, yaml.Node]], definitions: dict[str, _Definition]
    ) -> None:
        """Add a layer's classes. Restating a parent's class changes only what is restated."""
        own: dict[str, Position] = {}
        for sections in layer:
            section = self.mapping(sections.get("classes"), "classes, as `name: {is: parent}`")
            for name, position in section.keys.items() if section else ():
                if first := own.get(name):
                    message = f"the class `{name}` is already at {first.file.name}:{first.line}"
                    self.error("duplicate", message, position)
                    continue
                own[name] = position
                assert section is not None
                body = self.mapping(section.items[name], "features, as `{is: parent, name: value}`")
                parents = self.words(body.items.get("is")) if body else []
                features = self.features(body, ("is",)) if body else {}
                if earlier := definitions.get(name):
                    parents, features = parents or earlier.parents, earlier.features | features
                definitions[name] = _Definition(parents, features, position)

    def resolve_classes(self, definitions: dict[str, _Definition]) -> None:
        parents = {
            name: self.known(definition.parents, definitions)
            for name, definition in definitions.items()
        }
        while True:
            try:
                order = list(TopologicalSorter(parents).static_order())
                break
            except CycleError as error:
                cycle = error.args[1][::-1]
                message = f"a class cannot be itself: {' is '.join(cycle)}"
                self.error("cycle", message, definitions[cycle[0]].position)
                parents[cycle[0]] = ()
        for name in order:
            self.classes[name] = self.combine(
                name, parents[name], definitions[name].features, definitions[name].position
            )

    def known(self, names: list[yaml.Scalar], classes: Mapping[str, object]) -> tuple[str, ...]:
        for name in names:
            self.require_class(name.value, name.position, classes)
        return tuple(name.value for name in names if name.value in classes)

    def require_class(self, name: str, position: Position, classes: Mapping[str, object]) -> None:
        if name not in classes:
            message = f"there is no class `{name}`"
            self.error("unknown-name", message, position, suggest(name, classes))

    def combine(
        self, name: str, parents: Iterable[str], own: dict[str, str], position: Position
    ) -> WordClass:
        """Inherit from `parents`, of which the first wins where they differ."""
        features = dict(own)
        ancestors = {name} if name else set()
        for parent in parents:
            features = self.classes[parent].features | features
            ancestors |= self.classes[parent].ancestors
        return WordClass(name, features_of(features), frozenset(ancestors), position)

    def layer_entries(self, layer: list[dict[str, yaml.Node]]) -> dict[tuple[str, str, str], Entry]:
        entries: dict[tuple[str, str, str], Entry] = {}
        for sections in layer:
            section = sections.get("entries")
            for node in section.items if isinstance(section, yaml.Sequence) else [section]:
                group = self.mapping(node, "a group of entries, as `- is: class`")
                for entry in self.group_entries(group) if group else ():
                    first = entries.setdefault((entry.text, entry.pos, entry.sense), entry)
                    if first is not entry:
                        self.duplicates.append((entry, first))
        return entries

    def group_entries(self, group: yaml.Mapping) -> Iterator[Entry]:
        classes = self.known(self.words(group.items.get("is")), self.classes)
        own = self.features(group, ("is", "sense", *_LISTS))
        meaning = self.combine("", classes, own, group.position)
        sense = " ".join(word.value for word in self.words(group.items.get("sense")))
        if not group.items.keys() & _LISTS.keys():
            hint = f"list them under {', '.join(f'`{key}`' for key in _LISTS)}"
            self.error("syntax", "this group has no words", group.position, hint)
        for key, pos in _LISTS.items():
            for item in self.words(group.items.get(key)):
                at = item.position
                written, weight = split_weight(item.value)
                features = meaning.features
                if weight:
                    features = features_of(features | {WEIGHT: weight})
                    self.settings.append(Setting(WEIGHT, weight, at))
                try:
                    patterns = {text: parse_pattern(text) for text in spell_out(written)}
                except PatternError as error:
                    self.error("syntax", str(error), at)
                    continue
                for text, pattern in patterns.items():
                    for guard in (pattern.subject, pattern.object):
                        for name in sorted(guard.classes) if guard else ():
                            self.require_class(name, at, self.classes)
                    yield Entry(text, pos, sense, pattern, classes, meaning.ancestors, features, at)
