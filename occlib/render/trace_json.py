"""A trace as JSON. docs/traces.md describes the shape."""

from occlib.engine.appraisal import Conclusion, Factor
from occlib.render.lines import Json, place_json
from occlib.trace import EventTrace, Evidence, Trace

FORMAT = 1
"""Raised when a key is removed or changes its meaning, but not when one is added."""


def trace_json(trace: Trace) -> Json:
    """Return the whole trace in plain lists and dicts."""
    return {
        "format": FORMAT,
        "text": trace.text,
        "emotion": trace.emotion,
        "label": trace.label,
        "intensity": trace.intensity,
        "status": trace.status,
        "scores": dict(trace.scores),
        "events": [_event(event, event is trace.decisive) for event in trace.events],
        "unknown_words": [_span(word) for word in trace.unknown_words],
    }


def _event(event: EventTrace, decisive: bool) -> Json:
    appraisal = event.appraisal
    return {
        "decisive": decisive,
        "roles": {role: evidence_json(evidence) for role, evidence in event.roles.items()},
        "slots": {
            name: {"value": slot.value, "role": slot.role} for name, slot in event.slots.items()
        },
        "tables": {
            variable: {
                "value": appraisal.values.get(variable),
                "reason": row.reason,
                **place_json(row.position),
            }
            for variable, row in appraisal.rows.items()
        },
        "gaps": list(appraisal.gaps),
        "emotions": [
            _conclusion(felt.conclusion)
            | {
                "label": felt.label,
                "support": round(felt.support, 6),
                "counted": felt.counted,
                "grounds": list(felt.grounds),
            }
            for felt in event.emotions
        ],
        "intensity": round(appraisal.intensity, 6),
        "support_factors": _factors(appraisal.support_factors),
        "intensity_factors": _factors(appraisal.intensity_factors),
    }


def _span(evidence: Evidence) -> Json:
    return {"text": evidence.text, "start": evidence.start, "end": evidence.end}


def evidence_json(evidence: Evidence) -> Json:
    """Return some words of the text, and the entry that they matched."""
    entry = evidence.entry
    return _span(evidence) | {
        "note": evidence.note,
        "entry": entry
        and {"text": entry.text, "classes": list(entry.classes), **place_json(entry.position)},
    }


def _conclusion(conclusion: Conclusion) -> Json:
    return {
        "emotion": conclusion.emotion,
        "weight": round(conclusion.weight, 6),
        "rule": conclusion.source.name,
        "reason": conclusion.source.reason,
        **place_json(conclusion.source.position),
        "parts": [_conclusion(part) for part in conclusion.parts],
    }


def _factors(factors: tuple[Factor, ...]) -> list[Json]:
    return [{"variable": name, "level": level, "value": number} for name, level, number in factors]
