"""A row, rule or compound that the tables before it never give what it needs."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from occlib.engine.model import Compound
from occlib.engine.regions import Region, intersect, spell
from occlib.engine.sieve import Budget
from occlib.engine.table import Table
from occlib.errors import Diagnostic, Position, suggest
from occlib.lint.definition import Check
from occlib.lint.subject import Subject

_HINT = "change it or the tables that feed it, or remove it"


def find(subject: Subject) -> Iterator[Diagnostic]:
    graph = subject.graph
    for table in graph.tables.values():
        yield from subject.search(table, partial(_rows, subject))
    for rule in graph.rules:
        at = rule.position
        if subject.owns(at) and not subject.can_reach(_fixed(*rule.alternatives), at):
            why = _why(subject, rule.alternatives[0], at) if len(rule.alternatives) == 1 else ""
            yield CHECK.at(
                at, f"this rule never fires: {why or 'no case meets its condition'}", _HINT
            )
    for compound in graph.compounds:
        if subject.owns(compound.position) and subject.rules_are_whole:
            yield from _compound(subject, compound)


def _rows(subject: Subject, table: Table, budget: Budget) -> Iterator[Diagnostic]:
    is_fed = any(each.name in subject.graph.tables for each in table.inputs)
    for number, row in enumerate(table.rows):
        at = row.position
        if not subject.owns(at):
            continue
        if intersect(table.space, row.cells) is None:
            # An error upstream can hide that an input may be none.
            is_dead = (
                subject.rules_are_whole or not subject.graph.declared.tables.keys() & row.cells
            )
        elif not is_fed or row.is_gap or row.is_otherwise:
            # These two close a table whatever its inputs come to, so they may well stand idle.
            is_dead = False
        else:
            cases = partial(table.firing, number, table.space)
            # A row that no case fires at all is a `shadowed-row`.
            is_dead = not subject.can_reach(cases, at) and any(cases(budget))
        if is_dead:
            why = _why(subject, row.cells, at) or "earlier rows take all its cases that can occur"
            yield CHECK.at(at, f"this row never fires: {why}", _HINT)


def _fixed(*regions: Region) -> Callable[[Budget], Iterable[Region]]:
    return lambda _: regions


def _why(subject: Subject, region: Region, at: Position) -> str:
    """Name the fewest tests of a region that cannot hold together; nothing, if all can."""
    if subject.can_reach(_fixed(region), at):
        return ""
    for spare in list(region):
        rest = {name: allowed for name, allowed in region.items() if name != spare}
        if not subject.can_reach(_fixed(rest), at):
            region = rest
    first, *others = (
        (name, " or ".join(f"`{spell(v)}`" for v in subject.graph.variables[name].ordered(allowed)))
        for name, allowed in region.items()
    )
    if not first[1]:
        return f"it rules out every value of `{first[0]}`"
    when = " and ".join(f"`{name}` is {values}" for name, values in others)
    return f"`{first[0]}` is never {first[1]}{when and ' when '}{when}"


def _compound(subject: Subject, compound: Compound) -> Iterator[Diagnostic]:
    links = [link for extractor in subject.extractors.values() for link in extractor.links]
    if compound.link and subject.extractors and subject.is_whole and compound.link not in links:
        message = f"this compound never fires: no extractor makes the link `{compound.link}`"
        yield CHECK.at(compound.position, message, suggest(compound.link, links))
    elif not subject.can_fire(compound):
        message = (
            "this compound never fires: its parts are never concluded together, "
            "or an earlier compound always takes them"
        )
        yield CHECK.at(compound.position, message, "change the rules for its parts, or remove it")


_RULES = """
    variable outcome: win | loss
    variable news: good | bad
    emotion joy
    emotion distress

    table news(outcome):
      win   -> good
      loss  -> bad

    rule glad: news is good -> joy
    rule sad:  news is bad -> distress
    rule sore: news is {} and outcome is loss -> distress 2
"""

CHECK = Check(
    "never-fires",
    """
    No values of the inputs lead to this row, rule or compound, given the tables that feed it. For
    a compound, that includes parts that an earlier compound always consumes, and a link that no
    extractor makes. Inputs and slots are taken to be independent of each other, and where weights
    decide which emotion an `any` part takes, each is taken to be possible.
    """,
    bad=_RULES.format("good"),
    good=_RULES.format("bad"),
    find=find,
)
