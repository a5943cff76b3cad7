"""A level that weighs nothing, which is most often a parent's level misspelt."""

from collections.abc import Iterator

from occlib.engine.scope import Scope
from occlib.errors import Diagnostic, suggest
from occlib.lint.definition import Check
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    graph, declared = subject.graph, subject.graph.declared
    if not subject.rules_are_whole:
        return
    levels = [
        *(rule.level for rule in declared.rules.values()),
        *(compound.level for compound in declared.compounds.values()),
        *(conclude.level for conclude in declared.concludes.values()),
    ]
    used = {level.text for level in levels if level}
    for name in (*graph.support, *graph.intensity):
        variable = declared.variables[name]
        if table := graph.tables.get(name):
            used.update(row.value for row in table.rows if row.value)
        elif variable.slot and Scope.kind_of(variable):
            used.update(subject.slot_values(*(word.text for word in variable.slot)) or ())
        else:
            used.update(graph.variables[name].values)
    for name, level in declared.levels.items():
        if name not in used and subject.owns(level.name.position):
            hint = suggest(name, used, "use it, or remove it")
            yield CHECK.at(level.name.position, f"nothing uses the level `{name}`", hint)


CHECK = Check(
    "unused-level",
    """
    No rule, compound or product uses this level. In a child pack it is most often a misspelt
    level of the parent.
    """,
    bad="""
        extends occ
        level waek = 0.4
    """,
    good="""
        extends occ
        level weak = 0.4
    """,
    find=find,
)
