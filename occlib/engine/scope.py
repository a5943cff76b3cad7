"""Look up the names that statements use, and report those that are not declared."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from occlib.engine.layers import Declarations
from occlib.engine.model import Variable
from occlib.engine.regions import Value
from occlib.errors import Diagnostic, Position, suggest
from occlib.language import tree
from occlib.language.tree import NONE, Name


class Scope:
    """A pack's variables, levels and emotions. A lookup that fails returns None, once reported."""

    def __init__(self, declared: Declarations, problems: list[Diagnostic]) -> None:
        self.declared = declared
        self.problems = problems
        self.levels = {name: level.value for name, level in declared.levels.items()}
        self.variables = {name: self._declare(each) for name, each in declared.variables.items()}
        self._domains = {name: frozenset(each.domain) for name, each in self.variables.items()}
        self._cells: dict[frozenset[Value], frozenset[Value]] = {}

    def error(self, code: str, message: str, position: Position, hint: str = "") -> None:
        self.problems.append(Diagnostic(code, "error", message, position, hint))

    def knows(self, name: Name, what: str, known: Collection[str], hint: str = "") -> bool:
        """Tell whether `name` is among `known`. `hint` is for when nothing near it is."""
        if name.text not in known and name.text not in self.declared.broken:
            hint = suggest(name.text, known, hint)
            self.error("unknown-name", f"there is no {what} `{name.text}`", name.position, hint)
        return name.text in known

    def variable(self, name: Name) -> Variable | None:
        hint = f"declare it: `variable {name.text}: a | b`"
        known = self.knows(name, "variable", self.variables, hint)
        return self.variables[name.text] if known else None

    def emotion(self, name: Name) -> str | None:
        hint = f"declare it: `emotion {name.text}`"
        return name.text if self.knows(name, "emotion", self.declared.emotions, hint) else None

    def weight(self, level: Name | None) -> float | None:
        """Return the number that a level's name or a numeral stands for; 1 if there is neither."""
        if level is None:
            return 1.0
        if level.text not in self.levels and level.text.replace(".", "").isdecimal():
            return float(level.text)
        hint = f"declare it: `level {level.text} = 0.5`"
        return self.levels[level.text] if self.knows(level, "level", self.levels, hint) else None

    def cell(self, variable: Variable, cell: tree.Cell) -> frozenset[Value] | None:
        """Return the values that a cell admits."""
        domain = self._domains[variable.name]
        named = frozenset(None if name.text == NONE else name.text for name in cell.values)
        if named <= domain:
            admitted = domain - named if cell.negated else named
            return self._cells.setdefault(admitted, admitted)
        for name in cell.values:
            if name.text not in (*variable.values, NONE, *self.declared.broken):
                message = f"`{variable.name}` has no value `{name.text}`"
                hint = suggest(name.text, variable.values)
                self.error("unknown-value", message, name.position, hint)
        return None

    def order(
        self, needs: Mapping[str, Iterable[str]], places: Mapping[str, Position], verb: str
    ) -> tuple[list[str], set[str]]:
        """Return names with each after those that it needs, and the names found in cycles."""
        needs = {name: [each for each in needs[name] if each in needs] for name in needs}
        circular: set[str] = set()
        while True:
            try:
                return list(TopologicalSorter(needs).static_order()), circular
            except CycleError as error:
                cycle = error.args[1][::-1]
                chain = f" {verb} ".join(f"`{name}`" for name in cycle)
                hint = "remove one of these steps"
                self.error("cycle", f"this goes round in a circle: {chain}", places[cycle[0]], hint)
                circular.update(cycle)
                needs |= dict.fromkeys(cycle, ())

    def _declare(self, variable: tree.Variable) -> Variable:
        values = [value.text for value in variable.values]
        if kind := self.kind_of(variable):
            values[:1] = self.levels if kind == "level" else self.declared.emotions
        optional = variable.slot is not None if variable.optional is None else variable.optional
        return Variable(
            variable.name.text,
            tuple(value for value in dict.fromkeys(values) if value != NONE),
            optional or NONE in values,
            variable.name.position,
        )

    @staticmethod
    def kind_of(variable: tree.Variable) -> str | None:
        """Return `emotion` or `level` for a variable that is declared to range over all of them."""
        first, *others = variable.values
        # Values that a child pack adds stand in another file.
        alone = all(other.position.file != first.position.file for other in others)
        return first.text if alone and first.text in ("emotion", "level") else None
