"""The live page, and the parts of it that change."""

from markupsafe import escape

from occlib.analyzer import Analyzer
from occlib.authoring.impact import Effect
from occlib.authoring.why_not import why_not
from occlib.errors import Diagnostic, InputError
from occlib.language.source import read_source
from occlib.pages.parts import TEMPLATES
from occlib.pages.tables import lit_tables
from occlib.pages.tree import MAX_WORDS, trees
from occlib.pages.workbench import State, Workbench
from occlib.render import why_not as why_not_words
from occlib.render.lines import Json
from occlib.render.places import place
from occlib.render.trace_html import trace_html
from occlib.result import NEUTRAL, Result

_MOST_FINDINGS = 30
_MOST_CHANGES = 200
_MOST_EVENTS = 30
_AROUND_FAULT = 80


def page_html(bench: Workbench) -> str:
    """Return the page, which its script then fills. It starts with an example of the pack's own."""
    analyzer = bench.state.analyzer
    own = analyzer.pack.layers[-1].files
    examples = (each.text for each in analyzer.graph.examples if each.name.position.file in own)
    return _render("live", name=analyzer.pack.name, text=next(filter(None, examples), ""))


def state_parts(bench: Workbench, state: State) -> Json:
    """Return what the page shows of the pack, with HTML by the id of the element that takes it."""
    analyzer, findings = state.analyzer, state.findings or ()
    shown = sorted(findings, key=lambda each: each.severity != "error")[:_MOST_FINDINGS]
    changed = state.impact.changed if state.impact else []
    changed = sorted(changed, key=lambda each: list(Effect).index(each.effect))[:_MOST_CHANGES]
    names = {NEUTRAL, *analyzer.graph.emotions, *analyzer.scheme.labels}
    return {
        "rules": repr(analyzer),
        "targets": sorted(names),
        "texts": [each.text for each in changed],
        "html": {
            "name": escape(analyzer.pack.name),
            "status": _render("status", state=state),
            "findings": _render("findings", state=state, shown=[(f, _quote(f)) for f in shown]),
            "changes": _render("changes", state=state, bench=bench, shown=changed),
        },
    }


def reading_parts(analyzer: Analyzer, text: str, target: str | None, event: int | None) -> Json:
    """Return what the page shows of a text. `event` is the one whose rows are lit."""
    result = analyzer(text)
    trace = result.trace
    decisive = next((n for n, each in enumerate(trace.events) if each is trace.decisive), 0)
    number = event if event is not None and 0 <= event < len(trace.events) else decisive
    offered = sorted({*range(min(len(trace.events), _MOST_EVENTS)), decisive})
    sentences = len(trace.document.sentences) if trace.document else 0
    return {
        "verdict": f"{result.emotion}, label {result.label}" if result.emotion else NEUTRAL,
        "html": {
            "trace": trace_html(trace, place, verbose=True),
            "answer": _answer_html(analyzer, result, target) if target else "",
            "tree": _render("tree", trees=trees(trace), sentences=sentences, most=MAX_WORDS),
            "tables": _render(
                "tables",
                trace=trace,
                number=number,
                offered=offered,
                tables=lit_tables(analyzer.graph, trace.events[number] if trace.events else None),
            ),
        },
    }


def _answer_html(analyzer: Analyzer, result: Result, target: str) -> str:
    try:
        return _render("answer", answer=why_not(analyzer, result, target), words=why_not_words)
    except InputError as error:  # An edit may have removed the emotion that is asked about.
        return _render("answer", answer=None, error=str(error))


def _quote(finding: Diagnostic) -> tuple[str, str, str]:
    """Return the part of a line that a finding points at, between what comes before and after."""
    at = finding.position
    line = "".join((read_source(at.file, []) or "").split("\n")[at.line - 1 : at.line])
    start, end = at.column - 1, at.column - 1 + min(at.length, 2 * _AROUND_FAULT)
    before = line[max(start - _AROUND_FAULT, 0) : start].lstrip()
    return before, line[start:end], line[end : end + _AROUND_FAULT].rstrip()


def _render(template: str, **values: object) -> str:
    return TEMPLATES.get_template(f"{template}.html").render(place=place, **values)
