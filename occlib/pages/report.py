"""A survey as one HTML file that needs no other."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from importlib.metadata import version

from markupsafe import Markup

from occlib.engine.appraisal import Source
from occlib.evaluation.metrics import Scores, class_scores
from occlib.pages.groups import Group
from occlib.pages.parts import TEMPLATES, script, styles
from occlib.pages.survey import Listed, Survey
from occlib.render.highlights import MAX_SHOWN
from occlib.render.lines import Json, title
from occlib.render.terminal import printable
from occlib.render.wording import one_line
from occlib.result import NEUTRAL

_MOST_RANKED = 15
_TRACES_PER_BUNDLE = 250


def report_html(survey: Survey, name: str, grouped_by: str | None = None) -> str:
    """Return the report on the texts called `name`, grouped by the column `grouped_by`."""
    stats, listed = survey.stats, survey.listed()
    rules, unknown = survey.rules(), stats.unknown_words()
    groups = survey.groups.gathered() if grouped_by else []
    scheme = dict.fromkeys([*survey.analyzer.scheme.labels, NEUTRAL])
    by_size = sorted(scheme, key=lambda label: (label == NEUTRAL, -stats.labels[label]))
    css, javascript = styles("report"), script("report")
    return TEMPLATES.get_template("report.html").render(
        name=name,
        version=version("occlib"),
        survey=survey,
        stats=stats,
        listed=listed,
        labels=[label for label in by_size if stats.labels[label]],
        scheme=by_size,
        scores=_scores(survey),
        grouped_by=grouped_by,
        groups=groups,
        largest_share=max((max(g.labels.values()) / g.labels.total() for g in groups), default=1),
        rules=rules[:_MOST_RANKED],
        all_rules=len(rules),
        unknown=unknown[:_MOST_RANKED] if survey.most_listed else [],
        all_unknown=len(unknown),
        rule_titles=[one_line(title(line), 80) for line, _ in rules[:_MOST_RANKED]],
        max_shown=MAX_SHOWN,
        data=_data(listed, groups, [line for line, _ in rules[:_MOST_RANKED]]),
        css=Markup(css),
        javascript=Markup(javascript),
        policy=f"default-src 'none'; style-src '{_hash(css)}'; script-src '{_hash(javascript)}'; "
        "img-src data:; base-uri 'none'; form-action 'none'",
    )


def _scores(survey: Survey) -> Scores | None:
    sizes: dict[str, int] = {}
    for (gold, _), count in survey.confusion.items():
        sizes[gold] = sizes.get(gold, 0) + count
    return Scores(class_scores(survey.confusion, sizes), survey.confusion) if sizes else None


def _data(listed: list[Listed], groups: list[Group], rules: list[Source]) -> Json:
    """Return what report.js reads. A row is a list, in the order that it unpacks."""
    group_of = {key: number for number, group in enumerate(groups) for key in group.keys}
    return {
        "rows": [
            [
                printable(one_line(each.where, 40)),
                printable(one_line(each.text)) + "…" * each.is_cut,
                each.emotion,
                each.label,
                each.status,
                each.gold,
                group_of.get(each.group),
                [number for number, line in enumerate(rules) if line.position in each.rules],
            ]
            for each in listed
        ],
        "tracesPerBundle": _TRACES_PER_BUNDLE,
        "bundles": [
            _bundle(listed[start : start + _TRACES_PER_BUNDLE])
            for start in range(0, len(listed), _TRACES_PER_BUNDLE)
        ],
    }


def _bundle(listed: list[Listed]) -> str:
    """Compress some traces. They share most of their markup, and few are ever opened."""
    traces = json.dumps([each.trace for each in listed])
    return b64encode(gzip.compress(traces.encode(), mtime=0)).decode()


def _hash(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
