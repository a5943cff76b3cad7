"""The links between pages."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(file):
    return re.sub(r"^```.*?^```", "", file.read_text(encoding="utf-8"), flags=re.DOTALL | re.M)


def anchors(file):
    """Return the names that GitHub gives to the headings."""
    headings = re.findall(r"^#+ (.*)", prose(file), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(file):
    found = re.findall(r"\]\((?!https?:)([^#)]*)#?([^)]*)\)", prose(file))
    return [((file.parent / name).resolve() if name else file, anchor) for name, anchor in found]


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_every_link_leads_somewhere(file):
    assert [
        f"{target.name}#{anchor}"
        for target, anchor in links(file)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert {file.resolve() for file in others} <= {target for target, _ in links(readme)}
