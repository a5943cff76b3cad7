"""The templates, styles and scripts that the pages are made of."""

from importlib.resources import files

from occlib.render.markup import templates, trace_css

TEMPLATES = templates("occlib.pages")


def styles(page: str) -> str:
    """Return all the CSS of the page `report` or `live`."""
    return "\n".join([_asset("page.css"), trace_css(), _asset(f"{page}.css")])


def script(page: str) -> str:
    """Return the JavaScript of a page."""
    return _asset(f"{page}.js")


def _asset(name: str) -> str:
    return files("occlib.pages").joinpath("assets", name).read_text(encoding="utf-8")
