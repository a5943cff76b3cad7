"""The decision graph: a pack compiled, and the decisions that it makes."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from occlib.engine.appraisal import Appraisal, Conclusion, Drawn, Source
from occlib.engine.appraiser import Appraiser
from occlib.engine.compounds import compound_across
from occlib.engine.layers import merge_layers
from occlib.engine.model import Compound, Conclude, Row, Rule, Scheme, Slot
from occlib.engine.regions import Region, Value, contains
from occlib.engine.rules import (
    compile_compounds,
    compile_concludes,
    compile_factors,
    compile_rules,
    vet_examples,
)
from occlib.engine.scope import Scope
from occlib.engine.tables import compile_tables
from occlib.engine.taxonomy import Taxonomy, compile_schemes
from occlib.errors import Diagnostic, InputError, suggest
from occlib.language.pack import Pack
from occlib.language.silences import Silences
from occlib.language.tree import NONE


def compile_graph(pack: Pack, problems: list[Diagnostic]) -> "Graph":
    """Compile a pack, adding its errors to `problems`. The graph lacks whatever has one."""
    found: list[Diagnostic] = []
    scope = Scope(merge_layers(pack, found), found)
    graph = Graph(scope)
    vet_examples(scope)
    for layer in pack.layers:
        if layer.manifest.labels:
            scope.knows(layer.manifest.labels, "label scheme", graph.schemes)
    # A conflict is the one error that leaves a table with a meaning, so an author may waive it.
    waivers = Silences({each.position.file for each in found if each.code == "conflict"})
    problems += (
        replace(each, severity="warning") if each.code == "conflict" and waivers.of(each) else each
        for each in found
    )
    return graph


class Graph:
    """A pack's variables, tables and rules. It never changes, so threads may share it."""

    def __init__(self, scope: Scope) -> None:
        self.declared = scope.declared
        """The statements in force, as they were written."""
        self.tables = compile_tables(scope)
        """Each after those that feed it."""
        self.variables = scope.variables
        self.levels = scope.levels
        self.slots = tuple(
            Slot(name, role.text, feature.text, self.variables[name].values, role.position)
            for name, variable in self.declared.variables.items()
            if variable.slot
            for role, feature in [variable.slot]
        )
        self.taxonomy = Taxonomy(scope)
        self.emotions = tuple(self.taxonomy.parents)
        self.schemes = compile_schemes(scope, self.taxonomy)
        self.rules = tuple(compile_rules(scope))
        self.concludes = tuple(compile_concludes(scope))
        self.compounds = tuple(compile_compounds(scope, self.taxonomy))
        self.links = frozenset(compound.link for compound in self.compounds if compound.link)
        self.support = compile_factors("support", scope)
        self.supporting: Region = {
            name: frozenset([None, *filter(self.levels.get, self.variables[name].values)])
            for name in self.support
        }
        """The cases in which an event has any support."""
        self.intensity = compile_factors("intensity", scope)
        self.examples = tuple(self.declared.examples)
        self._index()

    def _index(self) -> None:
        """Work out ahead whatever a decision would otherwise work out each time."""
        variables = self.variables.values()
        self._blank: dict[str, Value] = dict.fromkeys(self.variables)
        self._valued = frozenset((each.name, value) for each in variables for value in each.values)
        self._allowed = self._valued.union(self._blank.items())
        # The last of a table's rows is for `NO_ROW`.
        self._steps = [
            (name, table.diagram.first, (*table.rows, None)) for name, table in self.tables.items()
        ]
        self._across = {
            link: [compound for compound in self.compounds if compound.link == link]
            for link in self.links
        }

    @cached_property
    def appraiser(self) -> Appraiser:
        """What `appraise` runs on, for a caller that keeps the bits of its inputs."""
        return Appraiser(self)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "appraiser"}

    def with_scheme(self, scheme: Scheme) -> "Graph":
        """Return a graph that also has another pack's label scheme."""
        graph = copy(self)
        graph.schemes = {**self.schemes, scheme.name: scheme}
        return graph

    def decide(self, given: Mapping[str, Value]) -> dict[str, Value]:
        """Return each variable's value, or None. A value that is given overrules its table."""
        try:
            plain = self._allowed.issuperset(given.items())
        except (AttributeError, TypeError):
            plain = False
        values = {**self._blank, **(given if plain else self._vetted(given))}
        for name, first, rows in self._steps:
            if values[name] is None and (row := rows[first(values)]):
                values[name] = row.value
        return values

    def _vetted(self, given: Any) -> dict[str, Value]:
        if not hasattr(given, "items"):
            raise InputError(f"expected variables and their values, not {type(given).__name__}")
        values: dict[str, Value] = {}
        for name, value in given.items():
            if name not in self.variables:
                hint = suggest(str(name), self.variables)
                raise InputError(f"there is no variable `{name}`{hint and ': '}{hint}")
            known = self.variables[name].values
            if isinstance(value, str) and value in known:
                values[name] = value
            elif not isinstance(value, str | None):
                hint = f"give a text ({suggest(str(value), known)}) or None"
                raise InputError(f"`{name}` cannot be the {type(value).__name__} {value!r}: {hint}")
            elif value not in (None, NONE):
                raise InputError(f"`{name}` has no value `{value}`: {suggest(value, known)}")
        return values

    def appraise(self, given: Mapping[str, str], empty: Iterable[str] = ()) -> Appraisal:
        """Run the tables, rules and compounds on one event. An unknown value counts as none.

        The tables in `empty` are skipped, as are those whose value is given.
        """
        values = dict(filter(self._valued.__contains__, given.items()))
        cascade = self.appraiser.cascade
        bits = cascade.given({**dict.fromkeys(empty), **values})
        return self.appraiser.appraise(bits & cascade.lacking(self.variables.keys() - values))

    def join(self, own: Appraisal, link: str, other: Appraisal) -> tuple[Appraisal, Appraisal]:
        """Run the compounds across `link`, which leads from `own` to `other`.

        An event without support takes no part: it would lend weight, or swallow it.
        """
        if not (own.support and other.support):
            return own, other
        ours, theirs = ({each.emotion: each for each in one.conclusions} for one in (own, other))
        if made := compound_across(ours, theirs, self._across.get(link, ())):
            own = replace(own, concluded=Drawn(tuple(ours.values()), (*own.drawn, *made)))
            other = replace(other, concluded=Drawn(tuple(theirs.values()), other.drawn))
        return own, other

    @property
    def lines(self) -> tuple[Source, ...]:
        """Every row, rule, `conclude` and compound."""
        rows = (row for table in self.tables.values() for row in table.rows)
        return (*rows, *self.rules, *self.concludes, *self.compounds)

    def fired(self, appraisal: Appraisal) -> set[Source]:
        """Return the `lines` that fired in an appraisal."""
        return {
            *appraisal.rows.values(),
            *(conclusion.source for conclusion in appraisal.drawn),
            *(each for each in self.concludes if each.variable in appraisal.values),
        }

    def grounds(self, appraisal: Appraisal, conclusion: Conclusion) -> tuple[str, ...]:
        """Return the variables that a conclusion rests on, each after those that it rests on."""
        return self.beneath(appraisal, _tested(appraisal, conclusion))

    def beneath(self, appraisal: Appraisal, names: Iterable[str]) -> tuple[str, ...]:
        """Return some variables with those that their rows test, each after those it rests on."""
        found = set(names)
        for name, row in reversed(list(appraisal.rows.items())):
            if name in found:
                found.update(row.cells)
        order = [*(name for name in self.variables if name not in self.tables), *self.tables]
        return tuple(name for name in order if name in found)


def _tested(appraisal: Appraisal, conclusion: Conclusion) -> Iterator[str]:
    """Yield the variables that a conclusion's source tests itself."""
    match source := conclusion.source:
        case Rule():
            met = (region for region in source.alternatives if contains(region, appraisal.values))
            yield from next(met, ())
        case Row():
            yield source.table
        case Conclude():
            yield source.variable
        case Compound():
            # Across a link, the second part rests on the other event's variables.
            for part in conclusion.parts[:1] if source.link else conclusion.parts:
                yield from _tested(appraisal, part)
