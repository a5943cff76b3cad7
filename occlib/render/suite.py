"""What `occlib test` finds, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator

from occlib.authoring.examples import Outcome, Standing
from occlib.authoring.suite import Suite
from occlib.render.columns import columns
from occlib.render.diagnostics import diagnostic_json, diagnostics_text
from occlib.render.lines import Json, kind_of, line_json, place_json, title
from occlib.render.places import place
from occlib.render.steps import why_neutral
from occlib.render.terminal import printable
from occlib.render.wording import counted, listed, one_line

_MOST_UNCOVERED = 20
_MOST_UNKNOWN = 8


def suite_text(suite: Suite, everything: bool = False) -> str:
    """Return what needs the author's attention, then the counts.

    `everything` lists the known failures too, and all the uncovered lines.
    """
    if suite.errors:
        return f"{diagnostics_text(suite.errors)}; no examples were run"
    blocks = [_failure("FAILED", each) for each in suite.having(Standing.FAILED)]
    blocks += [
        f"{_heading('NOW PASSES', each)}\n  remove its `known-failure`"
        for each in suite.having(Standing.NOW_PASSES)
    ]
    if everything:
        blocks += [_failure("known failure", each) for each in suite.having(Standing.KNOWN_FAILURE)]
    blocks += [
        f"{_heading('CHANGED', each.after)}\n"
        f"  was  {_actual(each.before)}\n  now  {_actual(each.after)}"
        for each in suite.changes
    ]
    if suite.uncovered and suite.outcomes:
        blocks.append("\n".join(_uncovered(suite, everything)))
    return printable("\n\n".join([*blocks, "\n".join(_totals(suite))]))


def suite_json(suite: Suite, passed: bool) -> Json:
    """Return every example, change and uncovered line in plain values."""
    return {
        "passed": passed,
        "errors": [diagnostic_json(error) for error in suite.errors],
        "counts": {standing.value: len(suite.having(standing)) for standing in Standing},
        "examples": [
            _example_json(each) | {"status": each.standing.value, "actual": each.actual}
            for each in suite.outcomes
        ],
        "coverage": {
            "covered": len(suite.covered),
            "total": len(suite.covered) + len(suite.uncovered),
            "uncovered": [line_json(line) for line in suite.uncovered],
        },
        "inherited": suite.inherited,
        "changed": [
            _example_json(each.after)
            | {"before": each.before.actual, "after": each.after.actual, "holds": each.after.holds}
            for each in suite.changes
        ],
    }


def _example_json(outcome: Outcome) -> Json:
    example = outcome.example
    return {
        "example": example.name.text,
        "text": example.text,
        "expected": example.expectation,
        "known_failure": example.known_failure,
        **place_json(example.name.position),
    }


def _heading(word: str, outcome: Outcome) -> str:
    name = outcome.example.name
    return f"{word} {place(name.position)}\n  {one_line(name.text)}"


def _failure(word: str, outcome: Outcome) -> str:
    return f"{_heading(word, outcome)}\n  got  {_actual(outcome)}"


def _actual(outcome: Outcome) -> str:
    result = outcome.result
    if result is None or outcome.example.values:
        return outcome.actual
    if result.emotion:
        return f'{outcome.actual}, from "{one_line(result.evidence)}" by {result.rule}'
    trace = result.trace
    unknown = listed(dict.fromkeys(word.text for word in trace.unknown_words), _MOST_UNKNOWN)
    return f"neutral: {why_neutral(trace)}{unknown and '; unknown words: '}{unknown}"


def _uncovered(suite: Suite, everything: bool) -> Iterator[str]:
    yield "No passing example fires:"
    shown = suite.uncovered if everything else suite.uncovered[:_MOST_UNCOVERED]
    yield from columns([place(line.position), title(line)] for line in shown)
    if rest := len(suite.uncovered) - len(shown):
        yield f"  and {rest:,} more, which --verbose lists"


def _totals(suite: Suite) -> Iterator[str]:
    if suite.outcomes:
        counts = {standing: len(suite.having(standing)) for standing in Standing}
        words = {
            Standing.PASSED: "{} passed",
            Standing.FAILED: "{} failed",
            Standing.KNOWN_FAILURE: "{} known to fail",
            Standing.NOW_PASSES: "{} no longer failing",
        }
        found = ", ".join(words[each].format(count) for each, count in counts.items() if count)
        yield f"{counted(len(suite.outcomes), 'example')}: {found}"
    else:
        yield 'the pack has no examples of its own: add one such as `example "We won." -> joy`'
    covered = Counter(map(kind_of, suite.covered))
    if total := covered + Counter(map(kind_of, suite.uncovered)):
        kinds = [kind for kind in ("row", "rule", "conclude", "compound") if total[kind]]
        yield "covered: " + ", ".join(f"{covered[k]:,} of {counted(total[k], k)}" for k in kinds)
    if suite.inherited:
        changed = len(suite.changes) or "none"
        yield f"inherited: {counted(suite.inherited, 'example')}, {changed} changed"
