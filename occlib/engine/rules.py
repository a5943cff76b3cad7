"""Compile the statements that conclude and weigh emotions, and vet the examples."""

from collections import Counter
from collections.abc import Collection, Iterator

from occlib.engine.model import Compound, Conclude, Rule
from occlib.engine.regions import Region, meet
from occlib.engine.scope import Scope
from occlib.engine.taxonomy import NEUTRAL, Taxonomy
from occlib.errors import suggest
from occlib.language import tree

MAX_ALTERNATIVES = 5000
MAX_PARTS = 6


def compile_rules(scope: Scope) -> Iterator[Rule]:
    """Yield the rules that have no error."""
    for name, rule in scope.declared.rules.items():
        try:
            regions = alternatives(rule.condition, scope)
        except OverflowError:
            message = f"this condition multiplies out to over {MAX_ALTERNATIVES:,} alternatives"
            scope.error("too-large", message, rule.name.position, "move a part of it into a table")
            continue
        emotion, weight = scope.emotion(rule.emotion), scope.weight(rule.level)
        if regions is not None and emotion and weight is not None:
            at = rule.name.position
            yield Rule(tuple(regions), emotion, weight, name, rule.text, rule.reason, at)


def alternatives(
    condition: tree.Condition, scope: Scope, negated: bool = False
) -> list[Region] | None:
    """Return the regions in which a condition holds, or None if it has an unknown name."""
    if isinstance(condition, tree.Not):
        return alternatives(condition.operand, scope, not negated)
    if isinstance(condition, tree.Test):
        variable = scope.variable(condition.variable)
        cell = tree.Cell(condition.cell.values, condition.cell.negated != negated)
        if variable is None or (admitted := scope.cell(variable, cell)) is None:
            return None
        return [{variable.name: admitted}] if admitted else []
    every = condition.every != negated
    regions: list[Region] | None = [{}] if every else []
    for operand in condition.operands:
        more = alternatives(operand, scope, negated)
        if regions is None or more is None:
            regions = None
        elif (len(regions) * len(more) if every else len(regions) + len(more)) > MAX_ALTERNATIVES:
            raise OverflowError
        else:
            regions = meet(regions, more) if every else regions + more
    return regions


def compile_concludes(scope: Scope) -> Iterator[Conclude]:
    """Yield the `conclude` statements that have no error."""
    for name, conclude in scope.declared.concludes.items():
        weight = scope.weight(conclude.level)
        if _ranges_over(conclude.name, "emotion", scope.declared.emotions, scope) and (
            weight is not None
        ):
            at = conclude.name.position
            yield Conclude(name, weight, f"conclude {name}", conclude.reason, at)


def compile_compounds(scope: Scope, taxonomy: Taxonomy) -> Iterator[Compound]:
    """Yield the compounds that have no error."""
    for name, compound in scope.declared.compounds.items():
        known = [scope.emotion(part.emotion) for part in compound.parts]
        emotion, weight = scope.emotion(compound.emotion), scope.weight(compound.level)
        at = compound.name.position
        if len(known) > MAX_PARTS:
            scope.error("too-large", f"a compound has at most {MAX_PARTS} parts", at)
        elif all(known) and emotion and weight is not None:
            parts = tuple(map(taxonomy.matching, compound.parts))
            link = compound.link.text if compound.link else None
            yield Compound(parts, link, emotion, weight, name, compound.text, compound.reason, at)


def compile_factors(product: str, scope: Scope) -> tuple[str, ...]:
    """Return the variables whose levels multiply to `support` or `intensity`."""
    statement = scope.declared.factors.get(product)
    names = statement.variables if statement else ()
    return tuple(name.text for name in names if _ranges_over(name, "level", scope.levels, scope))


def vet_examples(scope: Scope) -> None:
    """Report the names in examples that the pack does not declare."""
    for example in scope.declared.examples:
        for test in (*example.inputs, *example.values):
            alternatives(test, scope)
        given = Counter(test.variable.text for test in example.inputs)
        for test in {test.variable.text: test for test in example.inputs}.values():
            if test.cell.negated or len(test.cell.values) > 1 or given[test.variable.text] > 1:
                message = f"an example gives `{test.variable.text}` one value"
                scope.error("syntax", message, test.variable.position, "write one example a value")
        for kind in example.emotions:
            expected = [*scope.declared.emotions, *([] if kind.descendants else [NEUTRAL])]
            scope.knows(kind.emotion, "emotion", expected)


def _ranges_over(name: tree.Name, what: str, known: Collection[str], scope: Scope) -> bool:
    """Tell whether every value of a variable is among `known`, and report those that are not."""
    if (variable := scope.variable(name)) is None:
        return False
    strays = [value for value in variable.values if value not in known]
    for value in strays:
        if value not in scope.declared.broken:
            message = f"`{name.text}` can be `{value}`, and there is no {what} of that name"
            scope.error("unknown-name", message, name.position, suggest(value, known))
    return not strays
