"""The answer to "why not?" as plain text."""

from collections.abc import Iterable, Iterator

from occlib.authoring.answer import Cell, Firing, Reason, Remedy, Route, SlotChange, WhyNot
from occlib.engine.appraisal import Source
from occlib.engine.regions import spell
from occlib.render.columns import columns
from occlib.render.lines import cell_text, title
from occlib.render.places import place
from occlib.render.steps import why_neutral
from occlib.render.terminal import printable
from occlib.render.wording import listed, one_line
from occlib.trace import Evidence

NOT_EXHAUSTIVE = "The search stopped at its limit, and may have missed a smaller change."

_MOST = 4


def why_not_text(answer: WhyNot) -> str:
    """Return the reason, the votes that bear on it, and each route."""
    lines = [f"Why not {answer.target}? {summary(answer)}"]
    lines += columns(firing_rows(answer))
    if words := unknown_words(answer):
        lines.append(f"  unknown words: {words}")
    for number, route in enumerate(answer.routes):
        lines += ["", route_title(route, number), *columns(route_rows(route))]
    if not answer.is_exhaustive:
        lines += ["", NOT_EXHAUSTIVE]
    return printable("\n".join(lines))


def summary(answer: WhyNot) -> str:
    """Return the reason in a sentence."""
    trace = answer.trace
    match answer.reason:
        case Reason.FOUND:
            return f"It is the text's {'label' if answer.is_label else 'emotion'}."
        case Reason.OUTVOTED:
            return _outvoted(answer)
        case Reason.UNLABELLED:
            return "It fired, but the label scheme leaves it out: list it in labels.yaml."
        case Reason.CONSUMED:
            wholes = (each.consumed_by.emotion for each in answer.firings if each.consumed_by)
            return f"It fired, but a compound turned it into {' and '.join(dict.fromkeys(wholes))}."
        case Reason.NO_SUPPORT:
            return "It fired, but with a support of 0."
        case Reason.NO_RULE:
            return "No rule, table or compound of the pack concludes it."
        case Reason.NO_EVENT if trace.document is None:
            return f"Nothing was read: {why_neutral(trace)}."
        case Reason.NO_EVENT:
            words = _unknown(answer)
            advice = f": add one of these to the lexicon: {words}" if words else ""
            return f"The pack reads none of the words as an event{advice}."
        case Reason.NOT_FIRED:
            return f"No rule fires for {' or '.join(answer.emotions)}."


def firing_rows(answer: WhyNot) -> list[list[str]]:
    """Return the words, emotion, rule and fate of each vote that bears on the answer."""
    return [_firing(each) for each in (*answer.firings[:_MOST], *answer.rivals[:_MOST])]


def unknown_words(answer: WhyNot) -> str:
    """Return the words that the pack lacks, where they may be the cause."""
    return _unknown(answer) if answer.trace.emotion and answer.reason is Reason.NOT_FIRED else ""


def _unknown(answer: WhyNot) -> str:
    return listed(dict.fromkeys(word.text for word in answer.trace.unknown_words), 2 * _MOST)


def _outvoted(answer: WhyNot) -> str:
    trace = answer.trace
    if not answer.firings:
        return f"The text has support for {trace.label}."
    label = answer.firings[0].label or ""
    if label == trace.label:
        return f"It fired, but within the label {label}, {trace.emotion} comes first."
    own, best = trace.scores[label], trace.scores[trace.label]
    if own == best:
        return f"It fired, but {label} ties with {trace.label} at {own:.3g}, which is listed first."
    return f"It fired, but {trace.label} outvotes {label} by {best:.3g} to {own:.3g}."


def _firing(firing: Firing) -> list[str]:
    if firing.silenced_by:
        fate = "; ".join(map(_actual, firing.silenced_by))
    elif whole := firing.consumed_by:
        others = (part for part in whole.parts if part is not firing.conclusion)
        parts = " and ".join(f"{part.emotion} ({title(part.source)})" for part in others)
        fate = f"with {parts} became {whole.emotion} ({place(whole.source.position)})"
    else:
        fate = f"support {firing.support:.3g}"
    return [_words([firing.cue]), firing.conclusion.emotion, _line(firing.conclusion.source), fate]


def _line(line: Source) -> str:
    return f"{title(line)} ({place(line.position)})"


def route_title(route: Route, number: int) -> str:
    """Return the heading of the route that has this place among an answer's."""
    lead = "Or" if number else "Nearest"
    return f"{lead}: {_words([route.cue])} as {route.emotion}, by {_line(route.source)}"


def route_rows(route: Route) -> list[list[str]]:
    """Return what holds, what is needed and what would change, each after its keyword."""
    rows = [["via", _line(each)] for each in route.through]
    if met := [cell for cell in route.cells if cell.holds]:
        rows.append(["holds", ", ".join(f"{c.variable} is {spell(c.actual)}" for c in met)])
    for cell in route.failed:
        rows.append(["needs", f"{cell.variable} is {cell_text(cell.wanted, cell.others)}"])
        words = f", from {_words(cell.evidence)}" if cell.evidence else ""
        rows.append(["", f"but {_actual(cell)}{words}"])
    rows += _remedy(route.remedy, route.emotion) if route.remedy else [["change", "none found"]]
    return rows


def _actual(cell: Cell) -> str:
    found = f"{cell.variable} is {spell(cell.actual)}"
    if cell.row is None:
        return found
    return f"{found} ({cell.row.reason}{cell.row.reason and ', '}{place(cell.row.position)})"


def _remedy(remedy: Remedy, emotion: str) -> Iterator[list[str]]:
    yield from (["change", _change(change)] for change in remedy.changes)
    then = [f"{each.variable} is {spell(each.after)}" for each in remedy.consequences]
    then += f"{emotion} has support {remedy.support:.3g}", f"the label is {remedy.label}"
    yield ["then", ", ".join(then)]
    if remedy.classes:
        yield ["as in", f"the lexicon's {listed((f'`{c.name}`' for c in remedy.classes), _MOST)}"]


def _change(change: SlotChange) -> str:
    others = [spell(value) for value in change.choices if value != change.after]
    text = f"{change.variable}: {spell(change.before)} -> {spell(change.after)}"
    text += f" (or {listed(others, _MOST)})" if others else ""
    if (evidence := change.evidence) and evidence.text:
        entry = f" ({place(evidence.entry.position)})" if evidence.entry else ""
        text += f" for {_words([evidence])}{entry}"
    return text


def _words(evidence: Iterable[Evidence]) -> str:
    return listed((f'"{one_line(e.text, 40)}"' if e.text else e.note for e in evidence), _MOST)
