"""Lay each pack's statements over its parent's."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from occlib.errors import Diagnostic, suggest
from occlib.language import tree
from occlib.language.pack import Pack

_S = TypeVar("_S", bound=tree.Statement)
_DISABLED_KINDS = ("rule", "table", "row", "compound", "conclude")


@dataclass(slots=True)
class Declarations:
    """The statements in force, by name. Rules and compounds are in the order they are tried."""

    levels: dict[str, tree.Level] = field(default_factory=dict)
    variables: dict[str, tree.Variable] = field(default_factory=dict)
    emotions: dict[str, tree.Emotion] = field(default_factory=dict)
    tables: dict[str, dict[int, tree.Table]] = field(default_factory=dict)
    """Each table's parts, by layer."""
    rules: dict[str, tree.Rule] = field(default_factory=dict)
    concludes: dict[str, tree.Conclude] = field(default_factory=dict)
    compounds: dict[str, tree.Compound] = field(default_factory=dict)
    factors: dict[str, tree.Factors] = field(default_factory=dict)
    schemes: dict[str, list[tree.Scheme]] = field(default_factory=dict)
    examples: list[tree.Example] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)
    """The names whose declarations have a syntax error."""


def merge_layers(pack: Pack, problems: list[Diagnostic]) -> Declarations:
    """Return what holds in `pack` once every layer has had its say."""
    merged = Declarations()
    for number, layer in enumerate(pack.layers):
        _Merger(merged, layer.statements, problems).merge(number)
    return merged


def report_repeats(names: Iterable[tree.Name], what: str, problems: list[Diagnostic]) -> None:
    """Report each name that stands where the same one already does."""
    seen: dict[str, tree.Name] = {}
    for name in names:
        if (first := seen.setdefault(name.text, name)) is not name:
            at = first.position
            message = f"the {what} `{name.text}` is already at {at.file.name}:{at.line}"
            hint = "merge the two, or rename one"
            problems.append(Diagnostic("duplicate", "error", message, name.position, hint))


@dataclass(slots=True)
class _Merger:
    merged: Declarations
    statements: tuple[tree.Statement, ...]
    problems: list[Diagnostic]

    def merge(self, layer: int) -> None:
        merged = self.merged
        # A parent's table goes before the child's comes, so that the one can replace the other.
        own_disabled = [each for each in self.every(tree.Disable) if not self.disable(each)]
        merged.levels |= self.named(tree.Level, "level")
        merged.factors |= self.named(tree.Factors, "product")
        merged.concludes |= self.named(tree.Conclude, "`conclude` of")
        merged.rules = _before(self.named(tree.Rule, "rule"), merged.rules)
        merged.compounds = _before(self.named(tree.Compound, "compound"), merged.compounds)
        merged.examples += self.every(tree.Example)
        merged.broken.update(each.name.text for each in self.every(tree.Broken))
        for name, variable in self.named(tree.Variable, "variable").items():
            report_repeats(variable.values, "value", self.problems)
            merged.variables[name] = _widened(merged.variables.get(name), variable)
        for name, emotion in self.named(tree.Emotion, "emotion").items():
            if emotion.parents or name not in merged.emotions:
                merged.emotions[name] = emotion
        for name, table in self.named(tree.Table, "table").items():
            merged.tables.setdefault(name, {})[layer] = table
        for name, scheme in self.named(tree.Scheme, "scheme").items():
            merged.schemes.setdefault(name, []).append(scheme)
        report_repeats(_row_names(self.every(tree.Table)), "row", self.problems)
        for statement in own_disabled:
            if not self.disable(statement):
                self.report_missing(statement)

    def every(self, kind: type[_S]) -> list[_S]:
        return [statement for statement in self.statements if isinstance(statement, kind)]

    def named(self, kind: type[_S], what: str) -> dict[str, _S]:
        statements = self.every(kind)
        report_repeats((statement.name for statement in statements), what, self.problems)
        named: dict[str, _S] = {}
        for statement in statements:
            named.setdefault(statement.name.text, statement)
        return named

    def disabled_kinds(self, statement: tree.Disable) -> dict[str, dict[str, Any]]:
        """Return the things that `statement` could mean, by kind and name."""
        merged = self.merged
        parts = (part for parts in merged.tables.values() for part in parts.values())
        rows = dict.fromkeys(name.text for name in _row_names(parts))
        things: list[dict[str, Any]]
        things = [merged.rules, merged.tables, rows, merged.compounds, merged.concludes]
        kinds = dict(zip(_DISABLED_KINDS, things, strict=True))
        if statement.kind is None:
            return kinds
        return {kind: named for kind, named in kinds.items() if kind == statement.kind.text}

    def disable(self, statement: tree.Disable) -> bool:
        """Switch off what `statement` names, and tell whether there was such a thing."""
        name = statement.name.text
        kinds = self.disabled_kinds(statement)
        found = [kind for kind, named in kinds.items() if name in named]
        if len(found) > 1:
            message = f"`{name}` names a {' and a '.join(found)}"
            hint = f"say which: `disable {found[0]} {name}`"
            self.problems.append(
                Diagnostic("duplicate", "error", message, statement.name.position, hint)
            )
        elif found == ["row"]:
            self.drop_rows(lambda row: row.name == statement.name)
        elif found:
            del kinds[found[0]][name]
            if found == ["table"] and (variable := self.merged.variables.get(name)):
                refilled = any(table.name.text == name for table in self.every(tree.Table))
                if not refilled:
                    self.merged.variables[name] = replace(variable, optional=True)
        return bool(found)

    def drop_rows(self, unwanted: Callable[[tree.Row], bool]) -> None:
        for parts in self.merged.tables.values():
            for layer, part in parts.items():
                rows = [row for row in part.rows if not (row and unwanted(row))]
                parts[layer] = replace(part, rows=rows)

    def report_missing(self, statement: tree.Disable) -> None:
        word, kinds = statement.name, self.disabled_kinds(statement)
        if statement.kind and not kinds:
            word = statement.kind
            message, hint = f"no `{word.text}` can be disabled", suggest(word.text, _DISABLED_KINDS)
        else:
            what = statement.kind.text if statement.kind else "rule, table, row or compound"
            message = f"there is no {what} `{word.text}` to disable"
            hint = suggest(word.text, (name for named in kinds.values() for name in named))
        self.problems.append(Diagnostic("unknown-name", "error", message, word.position, hint))


def _row_names(tables: Iterable[tree.Table]) -> list[tree.Name]:
    return [row.name for table in tables for row in table.rows if row and row.name]


def _before(own: dict[str, _S], inherited: dict[str, _S]) -> dict[str, _S]:
    """Put a layer's new statements first. One that it restates keeps its place."""
    return {name: each for name, each in own.items() if name not in inherited} | inherited | own


def _widened(inherited: tree.Variable | None, own: tree.Variable) -> tree.Variable:
    if inherited is None:
        return own
    return tree.Variable(
        inherited.name,
        inherited.values + tuple(value for value in own.values if value not in inherited.values),
        own.slot or inherited.slot,
        inherited.optional if own.optional is None else own.optional,
    )
