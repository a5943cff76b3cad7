"""Compare two packs: what they say, and the cases that they decide differently."""

from collections.abc import Iterator
from dataclasses import dataclass

from occlib.analyzer import Analyzer
from occlib.authoring.edits import Edit, EntryEdit, edits, entry_edits, paired
from occlib.engine.differences import differences, only_in
from occlib.engine.graph import Graph
from occlib.engine.model import Row, Rule
from occlib.engine.regions import Region, Value
from occlib.engine.sieve import Budget, TooIntricateError


@dataclass(frozen=True, slots=True)
class Restriction:
    """In some cases, a variable has one of `values` and none of `others`."""

    variable: str
    values: tuple[Value, ...]
    others: tuple[Value, ...]


Cases = tuple[Restriction, ...]


@dataclass(frozen=True, slots=True)
class TableChange:
    """Cases in which a table's value changes, with the row that fires in each pack."""

    table: str
    cases: Cases
    before: Value
    after: Value
    old_row: Row | None
    new_row: Row | None


@dataclass(frozen=True, slots=True)
class RuleChange:
    """A rule that is added, removed or changed, and where it starts and stops firing."""

    before: Rule | None
    after: Rule | None
    gained: tuple[Cases, ...] = ()
    lost: tuple[Cases, ...] = ()

    @property
    def rule(self) -> Rule:
        rule = self.after or self.before
        assert rule is not None
        return rule


@dataclass(frozen=True, slots=True)
class PackDiff:
    """Cases are compared over the values that both packs allow. It is false if nothing differs."""

    edits: tuple[Edit, ...]
    tables: tuple[TableChange, ...]
    rules: tuple[RuleChange, ...]
    entries: tuple[EntryEdit, ...]
    unfinished: tuple[str, ...]
    """The tables and rules that differ too intricately for all their cases to be listed."""

    def __bool__(self) -> bool:
        return any((self.edits, self.tables, self.rules, self.entries, self.unfinished))


def diff_packs(old: Analyzer, new: Analyzer) -> PackDiff:
    """Return everything that can make two packs label a text differently."""
    comparison = _Comparison(old.graph, new.graph)
    tables, rules = tuple(comparison.tables()), tuple(comparison.rules())
    return PackDiff(
        tuple(edits(old, new)),
        tables,
        rules,
        tuple(entry_edits(old, new)),
        tuple(comparison.unfinished),
    )


class _Comparison:
    def __init__(self, old: Graph, new: Graph) -> None:
        self.old, self.new = old, new
        self.unfinished: list[str] = []
        self.domains: dict[str, list[Value]] = {}
        self.space: dict[str, frozenset[Value]] = {}
        for name, *both in paired(old.variables, new.variables):
            variables = [variable for variable in both if variable]
            self.domains[name] = list(dict.fromkeys(v for each in variables for v in each.domain))
            self.space[name] = frozenset.intersection(*(each.possible for each in variables))

    def tables(self) -> Iterator[TableChange]:
        for name, old, new in paired(self.old.tables, self.new.tables):
            try:
                for each in differences(old, new, Budget()) if old and new else ():
                    cases = self.cases(each.region)
                    yield TableChange(name, cases, each.old, each.new, each.old_row, each.new_row)
            except TooIntricateError:
                self.unfinished.append(f"table {name}")

    def rules(self) -> Iterator[RuleChange]:
        before, after = (
            {rule.name: rule for rule in graph.rules} for graph in (self.old, self.new)
        )
        for name, old, new in paired(before, after):
            if not (old and new):
                yield RuleChange(old, new)
                continue
            try:
                gained, lost = self.only(new, old), self.only(old, new)
            except TooIntricateError:
                self.unfinished.append(f"rule {name}")
                yield RuleChange(old, new)
                continue
            if gained or lost or (old.emotion, old.weight) != (new.emotion, new.weight):
                yield RuleChange(old, new, gained, lost)

    def only(self, one: Rule, other: Rule) -> tuple[Cases, ...]:
        if one.alternatives == other.alternatives:
            return ()
        tested = (name for rule in (one, other) for region in rule.alternatives for name in region)
        space = {name: self.space[name] for name in tested}
        regions = only_in(one.alternatives, other.alternatives, self.domains, space, Budget())
        return tuple(map(self.cases, regions))

    def cases(self, region: Region) -> Cases:
        return tuple(
            Restriction(name, self.ordered(name, values), self.ordered(name, others))
            for name, values in region.items()
            if (others := self.space[name] - values)
        )

    def ordered(self, name: str, values: frozenset[Value]) -> tuple[Value, ...]:
        return tuple(value for value in self.domains[name] if value in values)
