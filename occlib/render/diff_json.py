"""The differences between two packs as JSON. docs/tools.md describes the shape."""

from dataclasses import asdict

from occlib.authoring.diff import Cases, PackDiff
from occlib.authoring.impact import Effect, Impact
from occlib.engine.model import Rule
from occlib.render.lines import Json, entry_json, line_json, place_json


def diff_json(diff: PackDiff, impact: Impact | None = None) -> Json:
    """Return every difference in plain values. `texts` is None where none were read."""
    return {
        "declarations": [
            {"kind": each.kind, "name": each.name, "before": each.before, "after": each.after}
            | (place_json(each.position) if each.position else {"file": None, "line": None})
            for each in diff.edits
        ],
        "tables": [
            {
                "table": each.table,
                "when": _cases(each.cases),
                "before": each.before,
                "after": each.after,
                "old_row": each.old_row and line_json(each.old_row),
                "new_row": each.new_row and line_json(each.new_row),
            }
            for each in diff.tables
        ],
        "rules": [
            {
                "name": each.rule.name,
                "before": each.before and _rule(each.before),
                "after": each.after and _rule(each.after),
                "gained": [_cases(cases) for cases in each.gained],
                "lost": [_cases(cases) for cases in each.lost],
            }
            for each in diff.rules
        ],
        "entries": [
            {
                "before": each.before and entry_json(each.before),
                "after": each.after and entry_json(each.after),
            }
            for each in diff.entries
        ],
        "unfinished": list(diff.unfinished),
        "texts": impact and _impact(impact),
    }


def _cases(cases: Cases) -> Json:
    return {each.variable: list(each.values) for each in cases}


def _rule(rule: Rule) -> Json:
    return line_json(rule) | {"emotion": rule.emotion, "weight": rule.weight}


def _impact(impact: Impact) -> Json:
    return {
        "scheme": impact.scheme,
        "n": impact.texts,
        "judged": impact.judged,
        "right_before": impact.right_before,
        "right_after": impact.right_after,
        "left_out": dict(impact.left_out.most_common()),
        "effects": {effect.value: impact.effects[effect] for effect in Effect},
        "moves": [
            {"before": before, "after": after, "n": count}
            for (before, after), count in impact.moves.most_common()
        ],
        "changed": [asdict(each) for each in impact.changed],
    }
