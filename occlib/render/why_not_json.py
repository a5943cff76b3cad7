"""The answer to "why not?" as JSON. docs/tools.md describes the shape."""

from occlib.authoring.answer import Cell, Firing, Remedy, Route, WhyNot
from occlib.render.lines import Json, line_json
from occlib.render.trace_json import evidence_json
from occlib.render.why_not import summary


def why_not_json(answer: WhyNot) -> Json:
    """Return the answer in plain values. `event` is a place among the trace's events."""
    return {
        "target": answer.target,
        "is_label": answer.is_label,
        "emotions": list(answer.emotions),
        "reason": answer.reason.value,
        "summary": summary(answer),
        "firings": [_firing(firing) for firing in answer.firings],
        "rivals": [_firing(firing) for firing in answer.rivals],
        "routes": [_route(route) for route in answer.routes],
        "exhaustive": answer.is_exhaustive,
    }


def _firing(firing: Firing) -> Json:
    whole = firing.consumed_by
    return {
        "event": firing.event,
        "cue": evidence_json(firing.cue),
        "emotion": firing.conclusion.emotion,
        "rule": line_json(firing.conclusion.source),
        "label": firing.label,
        "support": round(firing.support, 6),
        "consumed_by": whole and line_json(whole.source) | {"emotion": whole.emotion},
        "silenced_by": [_cell(cell) for cell in firing.silenced_by],
    }


def _route(route: Route) -> Json:
    return {
        "event": route.event,
        "cue": evidence_json(route.cue),
        "emotion": route.emotion,
        "rule": line_json(route.source),
        "through": [line_json(line) for line in route.through],
        "cells": [_cell(cell) for cell in route.cells],
        "remedy": route.remedy and _remedy(route.remedy),
    }


def _cell(cell: Cell) -> Json:
    return {
        "variable": cell.variable,
        "wanted": list(cell.wanted),
        "actual": cell.actual,
        "holds": cell.holds,
        "row": cell.row and line_json(cell.row),
        "evidence": [evidence_json(each) for each in cell.evidence],
    }


def _remedy(remedy: Remedy) -> Json:
    return {
        "changes": [
            {
                "variable": each.variable,
                "role": each.role,
                "feature": each.feature,
                "before": each.before,
                "after": each.after,
                "choices": list(each.choices),
                "evidence": each.evidence and evidence_json(each.evidence),
            }
            for each in remedy.changes
        ],
        "consequences": [
            {
                "variable": each.variable,
                "before": each.before,
                "after": each.after,
                "row": each.row and line_json(each.row),
            }
            for each in remedy.consequences
        ],
        "support": round(remedy.support, 6),
        "label": remedy.label,
        "classes": [each.name for each in remedy.classes],
    }
