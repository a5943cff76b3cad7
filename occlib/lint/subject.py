"""The pack under inspection, with what several checks need to know of it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from os import PathLike

from occlib.engine.graph import compile_graph
from occlib.engine.model import Compound
from occlib.engine.reach import Reach
from occlib.engine.regions import Region
from occlib.engine.sieve import MAX_STEPS, Budget, TooIntricateError
from occlib.engine.table import Table
from occlib.engine.tables import too_intricate
from occlib.errors import Diagnostic, Position
from occlib.extractors.registry import build_extractors
from occlib.language.pack import read_pack
from occlib.lexicon.reader import read_lexicon
from occlib.lint.emotion_reach import EmotionReach


class Subject:
    """A pack, read and compiled. `problems` holds what was found on the way."""

    def __init__(self, source: str | PathLike[str]) -> None:
        self.pack = read_pack(source)
        self.problems = list(self.pack.diagnostics)
        self.graph = compile_graph(self.pack, self.problems)
        self.rules_are_whole = self._no_error_but("conflict", since=0)
        """False if an error has cost it a statement, which could be what uses or gives a name."""
        before = len(self.problems)
        lexicon_files = [layer.lexicon_files for layer in self.pack.layers]
        self.lexicon = read_lexicon(lexicon_files, self.problems)
        self.extractors = build_extractors(self.pack, self.lexicon, self.problems)
        self.is_whole = self.rules_are_whole and self._no_error_but("duplicate", since=before)
        """The same, of its lexicon and extractors too."""
        self._own_files = frozenset(self.pack.layers[-1].files)
        self._reach = Reach(self.graph)
        self._emotions = EmotionReach(self.graph, self._reach)
        self._budget = Budget()
        self._table_budgets: defaultdict[Table, Budget] = defaultdict(Budget)

    def _no_error_but(self, code: str, since: int) -> bool:
        return all(each.severity != "error" or each.code == code for each in self.problems[since:])

    def owns(self, position: Position) -> bool:
        """Tell the pack's own lines from its parents', which its author may not be able to edit."""
        return position.file in self._own_files

    def search(
        self, table: Table, find: Callable[[Table, Budget], Iterable[Diagnostic]]
    ) -> Iterator[Diagnostic]:
        """Yield what `find` finds in a table, or a refusal once the table's budget is spent."""
        try:
            yield from find(table, self._table_budgets[table])
        except TooIntricateError:
            yield too_intricate(table)

    def can_reach(self, regions: Callable[[Budget], Iterable[Region]], at: Position) -> bool:
        """Tell whether any inputs lead into one of some regions."""
        return self._ask(
            lambda budget: self._reach.inputs_for(regions(budget), budget) is not None, at
        )

    def can_fire(self, compound: Compound) -> bool:
        """Tell whether a compound's parts can ever be there for it."""
        return self._ask(
            lambda budget: self._emotions.can_fire(compound, budget), compound.position
        )

    def can_conclude(self, emotion: str) -> bool:
        """Tell whether anything can give `emotion`."""
        at = self.graph.taxonomy.positions[emotion]
        return self._ask(lambda budget: self._emotions.is_concluded(emotion, budget), at) or any(
            compound.emotion == emotion and self.can_fire(compound)
            for compound in self.graph.compounds
        )

    def _ask(self, question: Callable[[Budget], bool], at: Position) -> bool:
        """Answer a question across tables. Past the budget the answer is yes, and that is said."""
        if self._budget.steps < 0:
            return True
        try:
            return question(self._budget)
        except TooIntricateError:
            message = f"the search for dead rules stopped here, after {MAX_STEPS:,} steps"
            hint = "what follows is not checked against the tables that feed it"
            self.problems.append(Diagnostic("too-large", "warning", message, at, hint))
            return True

    @cached_property
    def given_values(self) -> dict[str, set[str]]:
        """The values that the lexicon's entries give each feature."""
        given: defaultdict[str, set[str]] = defaultdict(set)
        for features in {entry.features for entry in self.lexicon.entries}:
            for feature, value in features.items():
                given[feature].add(value)
        return dict(given)

    @cached_property
    def peopled_classes(self) -> frozenset[str]:
        """The classes that have words, of their own or through a class beneath them."""
        return frozenset[str]().union(*{entry.ancestors for entry in self.lexicon.entries})

    def slot_values(self, role: str, feature: str) -> set[str] | None:
        """Return the values that a role's feature can have, or None if nothing fills the role."""
        fillers = [each.roles[role] for each in self.extractors.values() if role in each.roles]
        computed = (features.get(feature, ()) for features in fillers)
        return self.given_values.get(feature, set()).union(*computed) if fillers else None
