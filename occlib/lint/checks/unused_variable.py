"""A variable that nothing reads."""

from collections.abc import Iterator

from occlib.errors import Diagnostic
from occlib.language import tree
from occlib.lint.definition import Check
from occlib.lint.subject import Subject

_LOSES_STATEMENTS = ("syntax", "unreadable", "too-large", "duplicate", "unknown-key")


def find(subject: Subject) -> Iterator[Diagnostic]:
    declared = subject.graph.declared
    if any(problem.code in _LOSES_STATEMENTS for problem in subject.problems):
        return
    names = [
        *(each for parts in declared.tables.values() for p in parts.values() for each in p.inputs),
        *(each for rule in declared.rules.values() for each in _tested(rule.condition)),
        *(conclude.name for conclude in declared.concludes.values()),
        *(each for factors in declared.factors.values() for each in factors.variables),
        *(test.variable for example in declared.examples for test in example.values),
    ]
    used = {name.text for name in names}
    if not (declared.emotions and subject.extractors):
        used.update(declared.tables)  # They are what such a pack is for.
    for name, variable in subject.graph.variables.items():
        if name not in used and subject.owns(variable.position):
            hint = "use it in a table or a rule, or remove it"
            yield CHECK.at(variable.position, f"nothing reads `{name}`", hint)


def _tested(condition: tree.Condition) -> Iterator[tree.Name]:
    if isinstance(condition, tree.Test):
        yield condition.variable
    else:
        for operand in (
            [condition.operand] if isinstance(condition, tree.Not) else condition.operands
        ):
            yield from _tested(operand)


_TABLE = """
    variable risk: low | high
    variable verdict: accept | refuse

    table verdict(risk):
      low   -> accept
      high  -> refuse
"""

CHECK = Check(
    "unused-variable",
    """
    No table, rule or product reads this variable. A table's variable counts as a result, and so
    as used, if an example checks it or the pack does not read emotions from texts.
    """,
    bad="    variable size: small | large" + _TABLE,
    good=_TABLE,
    find=find,
)
