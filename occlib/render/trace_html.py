"""A trace as HTML: in a notebook, in a report and on the live page."""

import re
from collections.abc import Callable

from markupsafe import Markup

from occlib.errors import Position
from occlib.render.highlights import MAX_SHOWN, pieces
from occlib.render.markup import templates, trace_css
from occlib.render.places import shared_place
from occlib.render.steps import other_events, steps, weighing, why_neutral
from occlib.render.wording import listed
from occlib.trace import Trace

_MOST_EVENTS = 12
_MOST_UNKNOWN_WORDS = 20

_TEMPLATE = templates("occlib.render").get_template(
    "trace.html", globals={"steps": steps, "weighing": weighing, "why_neutral": why_neutral}
)


def trace_html(
    trace: Trace, place: Callable[[Position], str] = shared_place, verbose: bool = False
) -> Markup:
    """Return the marked text and the chain. `verbose` adds every event, folded away."""
    unknown = dict.fromkeys(word.text for word in trace.unknown_words)
    return Markup(
        _TEMPLATE.render(
            trace=trace,
            pieces=pieces(trace),
            others=other_events(trace),
            unknown=listed(unknown, _MOST_UNKNOWN_WORDS) if verbose or not trace.emotion else "",
            place=place,
            verbose=verbose,
            most_events=_MOST_EVENTS,
            max_shown=MAX_SHOWN,
        )
    )


def notebook_html(trace: Trace) -> str:
    """Return a trace with its styles, in a form that a notebook will not typeset as TeX."""
    # Not every notebook honours the classes, but none looks for a formula across elements.
    # The template puts no user's text in an attribute, so every match is in an element's text.
    body = re.sub(r"[$\\]", r"<span>\g<0></span>", str(trace_html(trace, verbose=True)))
    return f'<style>{trace_css()}</style><div class="tex2jax_ignore mathjax_ignore">{body}</div>'
