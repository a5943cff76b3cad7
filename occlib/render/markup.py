"""Jinja, set up so that a user's text stays text."""

import re
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from occlib.render.terminal import printable
from occlib.render.wording import counted, one_line


def templates(package: str) -> Environment:
    """Return the templates in the folder `templates` of a package."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        finalize=_visible,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters.update(
        code_spans=_code_spans,
        counted=counted,
        one_line=one_line,
        thousands="{:,}".format,
        brief="{:.2g}".format,
        percent="{:.1%}".format,
    )
    return environment


def trace_css() -> str:
    """Return the styles of a trace."""
    return files("occlib.render").joinpath("templates/trace.css").read_text(encoding="utf-8")


def _code_spans(message: str) -> Markup:
    """Set the `names` in a message as code."""
    parts = re.split("`([^`]+)`", printable(message))
    parts[1::2] = map(Markup("<code>{}</code>").format, parts[1::2])
    return Markup().join(parts)


def _visible(value: object) -> object:
    # A mark that reverses direction would garble the page, and a lone surrogate has no UTF-8.
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
