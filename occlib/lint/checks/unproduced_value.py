"""A declared value that nothing gives its variable."""

from collections.abc import Iterator

from occlib.engine.scope import Scope
from occlib.errors import Diagnostic
from occlib.language.tree import NONE, Name
from occlib.lint.definition import Check
from occlib.lint.subject import Subject


def find(subject: Subject) -> Iterator[Diagnostic]:
    for name, variable in subject.graph.declared.variables.items():
        own = [each for each in variable.values if subject.owns(each.position)]
        if Scope.kind_of(variable):
            continue
        values = [value for value in own if value.text != NONE]
        if (table := subject.graph.tables.get(name)) and table.is_whole:
            yield from _of_table(subject, name, values)
        elif variable.slot and subject.is_whole:
            role, feature = variable.slot
            # A slot that gets no value at all is an `unfilled-variable`.
            given = subject.slot_values(role.text, feature.text)
            for value in values:
                if given and value.text not in given:
                    message = f"no lexicon entry has `{feature.text}: {value.text}`"
                    yield CHECK.at(value.position, message, "add an entry, or remove the value")


def _of_table(subject: Subject, name: str, values: list[Name]) -> Iterator[Diagnostic]:
    # A value that only a dead row gives is reported at that row.
    given = {row.value for row in subject.graph.tables[name].rows}
    for value in values:
        if value.text not in given:
            message = f"no row of `{name}` gives `{value.text}`"
            yield CHECK.at(value.position, message, "add a row, or remove the value")


_TABLE = """
    variable risk: low | medium | high
    variable verdict: accept | review | refuse

    table verdict(risk):
      low     -> accept
      medium  -> {}
      high    -> refuse
"""

CHECK = Check(
    "unproduced-value",
    """
    No row of a variable's table gives this value; or, for a slot, no lexicon entry or extractor
    does.
    """,
    bad=_TABLE.format("accept"),
    good=_TABLE.format("review"),
    find=find,
)
