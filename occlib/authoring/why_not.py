"""Explain why a text did not get an emotion or a label."""

from collections.abc import Iterator
from dataclasses import replace

from occlib.analyzer import Analyzer, Text
from occlib.authoring.answer import (
    Cell,
    Consequence,
    Firing,
    Reason,
    Remedy,
    Route,
    SlotChange,
    WhyNot,
)
from occlib.authoring.routes import Candidate, Found, Router
from occlib.authoring.ways import Way
from occlib.engine.appraisal import Source
from occlib.engine.graph import Graph
from occlib.engine.model import Row
from occlib.engine.regions import Value
from occlib.errors import InputError, suggest
from occlib.lexicon.entries import WordClass
from occlib.result import NEUTRAL, Result
from occlib.trace import EventTrace, Evidence, Trace

_UNVOTED = (Reason.CONSUMED, Reason.NO_SUPPORT, Reason.NOT_FIRED)


def why_not(analyzer: Analyzer, text: Text | Result, target: str, routes: int = 3) -> WhyNot:
    """Say why `text`, or a result of `analyzer`, lacks an emotion or label.

    A name that is both means the label, unless the text has that label already.
    """
    result = text if isinstance(text, Result) else analyzer(text)
    name, is_label, emotions = _resolve(analyzer, target, result.label)
    trace, graph = result.trace, analyzer.graph
    firings = sorted(_firings(analyzer, trace), key=lambda firing: -firing.support)
    own = [firing for firing in firings if firing.conclusion.emotion in emotions]
    if name == (result.label if is_label else result.emotion):
        reason = Reason.FOUND
    else:
        reason = Reason.OUTVOTED if name == NEUTRAL else _reason(graph, trace, emotions, own)
    rivals = [
        firing
        for firing in firings
        if reason is Reason.OUTVOTED and firing.support and firing.label == result.label
        if firing.conclusion.emotion not in emotions
    ]
    answer = WhyNot(name, is_label, emotions, reason, trace, tuple(own), tuple(rivals), (), True)
    if reason not in _UNVOTED or result.record is None or routes < 1:
        return answer
    router = Router(analyzer, result.record, emotions)
    found = [
        _route(graph, trace, each.candidate, _remedy(analyzer, trace, router, each))
        for each in router.nearest(routes)
    ] or [_route(graph, trace, each, None) for each in router.candidates[:1]]
    return replace(answer, routes=tuple(found), is_exhaustive=router.is_exhaustive)


def _resolve(analyzer: Analyzer, target: str, label: str) -> tuple[str, bool, tuple[str, ...]]:
    """Return the name as the pack spells it, whether it is a label, and its emotions."""
    emotions, scheme = analyzer.graph.emotions, analyzer.scheme
    known = (*emotions, *scheme.labels, NEUTRAL)
    spellings = {name.casefold(): name for name in known}
    name = target if target in known else spellings.get(target.strip().casefold())
    if name is None:
        raise InputError(f"there is no emotion or label `{target}`: {suggest(target, known)}")
    if name in emotions and (name == label or scheme.label_of.get(name) != name):
        return name, False, (name,)
    return name, True, tuple(each for each in emotions if scheme.label_of.get(each) == name)


def _reason(graph: Graph, trace: Trace, emotions: tuple[str, ...], own: list[Firing]) -> Reason:
    if own and own[0].support:
        return Reason.OUTVOTED if own[0].label else Reason.UNLABELLED
    if any(firing.consumed_by and not firing.silenced_by for firing in own):
        return Reason.CONSUMED
    if own:
        return Reason.NO_SUPPORT
    if not any(emotion in emotions for emotion in _concludable(graph)):
        return Reason.NO_RULE
    return Reason.NOT_FIRED if trace.events else Reason.NO_EVENT


def _concludable(graph: Graph) -> Iterator[Value]:
    yield from (rule.emotion for rule in graph.rules)
    yield from (compound.emotion for compound in graph.compounds)
    for name in (conclude.variable for conclude in graph.concludes):
        table = graph.tables.get(name)
        yield from (row.value for row in table.rows) if table else graph.variables[name].values


def _firings(analyzer: Analyzer, trace: Trace) -> Iterator[Firing]:
    graph, label_of = analyzer.graph, analyzer.scheme.label_of
    for number, event in enumerate(trace.events):
        silenced = tuple(
            _cell(graph, event, factor.variable, graph.supporting[factor.variable])
            for factor in event.appraisal.support_factors
            if not factor.number
        )
        for felt in event.emotions:
            if felt.counted or not (felt.support and felt.label):
                yield Firing(
                    number, event.cue, felt.conclusion, felt.label, felt.support, None, silenced
                )
        for whole in event.appraisal.drawn:
            for part in whole.parts:
                yield Firing(
                    number, event.cue, part, label_of.get(part.emotion), 0, whole, silenced
                )


def _route(graph: Graph, trace: Trace, candidate: Candidate, remedy: Remedy | None) -> Route:
    event, way = trace.events[candidate.event], candidate.way
    tested = dict(way.region)
    if isinstance(way.source, Row):
        del tested[way.source.table]  # That the row fires is what its cells are tested for.
    cells = [_cell(graph, event, name, wanted) for name, wanted in tested.items()]
    support = (_cell(graph, event, *each) for each in graph.supporting.items())
    cells += (cell for cell in support if not cell.holds and cell.variable not in tested)
    through = tuple(source for source in _sources(way) if source is not candidate.source)
    return Route(
        candidate.event,
        event.cue,
        candidate.source,
        candidate.emotion,
        through,
        tuple(cells),
        remedy,
    )


def _sources(way: Way) -> Iterator[Source]:
    for part in way.parts:
        yield from _sources(part)
    yield way.source


def _cell(graph: Graph, event: EventTrace, name: str, wanted: frozenset[Value]) -> Cell:
    variable, appraisal = graph.variables[name], event.appraisal
    grounds = graph.beneath(appraisal, [name])
    # A slot that is asked about itself has its role as evidence even for the lack of a value.
    roles = (
        slot.role
        for slot in graph.slots
        if slot.variable == name or (slot.variable in grounds and slot.variable in event.slots)
    )
    words = (event.roles[role] for role in roles if role in event.roles)
    evidence: dict[object, Evidence] = {}
    for each in words:
        if each.text or each.note:
            evidence.setdefault((each.start, each.end), each)
    return Cell(
        name,
        tuple(variable.ordered(wanted)),
        tuple(variable.ordered(variable.possible - wanted)),
        appraisal.values.get(name),
        appraisal.rows.get(name),
        tuple(evidence.values()),
    )


def _remedy(analyzer: Analyzer, trace: Trace, router: Router, found: Found) -> Remedy:
    graph, candidate = analyzer.graph, found.candidate
    event = trace.events[candidate.event]
    replayed = router.replay(candidate.event, found.change)
    before, after = event.appraisal.values, replayed.verdicts[candidate.event].appraisal
    changes = tuple(
        SlotChange(
            name,
            slot.role,
            slot.feature,
            before.get(name),
            found.change[name],
            found.choices[name],
            event.roles.get(slot.role),
        )
        for slot in graph.slots
        if (name := slot.variable) in found.change
    )
    unsupported = (n for n, wanted in graph.supporting.items() if before.get(n) not in wanted)
    consequences = tuple(
        Consequence(name, before.get(name), after.values.get(name), after.rows.get(name))
        for name in graph.beneath(after, [*candidate.way.region, *unsupported])
        if name in graph.tables and before.get(name) != after.values.get(name)
    )
    votes = (vote for verdict in replayed.verdicts for vote in verdict.votes)
    support = max(vote.support for vote in votes if vote.conclusion.emotion == candidate.emotion)
    classes = _classes(analyzer, router, found)
    return Remedy(changes, consequences, support, replayed.label, classes)


def _classes(analyzer: Analyzer, router: Router, found: Found) -> tuple[WordClass, ...]:
    slots = router.cue_slots
    if slots.keys().isdisjoint(found.change):
        return ()
    fitting = (
        each
        for each in analyzer.lexicon.classes.values()
        for values in [{name: each.features.get(feature) for name, feature in slots.items()}]
        if all(values[name] in found.choices[name] for name in slots.keys() & found.change)
        and router.works(found.candidate, found.change | values)
    )
    return tuple(sorted(fitting, key=lambda each: (len(each.ancestors), each.position)))
