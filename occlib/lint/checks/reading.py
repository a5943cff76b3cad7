"""The faults that reading and compiling a pack find. These are their entries in the manual."""

from occlib.lint.definition import Check

_TABLE = """
    variable risk: low | high
    variable verdict: accept | refuse

    table verdict(risk):
      low   -> accept
      {}
"""
_GOOD_TABLE = _TABLE.format("high  -> refuse")
_RULES = """
    variable news: good | bad
    emotion joy{}
    emotion distress{}

    rule glad: news is good -> joy
    rule {}: news is bad -> distress
"""
_GOOD_RULES = _RULES.format("", "", "sad")
_ANGER = """
    variable news: bad
    emotion distress
    emotion reproach
    emotion anger is distress, reproach

    rule wronged: news is bad -> anger
"""
_LABELS = """
    basic:
      sadness: [distress]
      anger:   [reproach{}]
"""

CHECKS = (
    Check(
        "syntax",
        "A line is not in the rule language, or a YAML file is not of the shape expected.",
        bad=_TABLE.format("high  ->"),
        good=_GOOD_TABLE,
        severity="error",
    ),
    Check(
        "unknown-value",
        "A cell, a condition or an example names a value that its variable does not have.",
        bad=_TABLE.format("hihg  -> refuse"),
        good=_GOOD_TABLE,
        severity="error",
    ),
    Check(
        "unknown-name",
        """
        A variable, emotion, level, class, extractor or label scheme is not declared, or `disable`
        names something that does not exist.
        """,
        bad=_GOOD_RULES + "    disable glum",
        good=_GOOD_RULES,
        severity="error",
    ),
    Check(
        "unknown-key",
        "A YAML file has a key that occlib does not read.",
        bad={"pack.yaml": "extend: occ"},
        good={"pack.yaml": "extends: occ"},
        severity="error",
    ),
    Check(
        "duplicate",
        """
        One pack declares a name, a value or a YAML key twice, or fills a variable both from the
        text and from a table. A child pack may restate what its parent declares.
        """,
        bad=_RULES.format("", "", "glad"),
        good=_GOOD_RULES,
        severity="error",
    ),
    Check(
        "cycle",
        "Tables feed each other in a circle; or an emotion, class or pack is its own ancestor.",
        bad=_RULES.format(" is distress", " is joy", "sad"),
        good=_GOOD_RULES,
        severity="error",
    ),
    Check(
        "ambiguous-label",
        "An emotion's nearest listed ancestors have different labels in one scheme.",
        bad={"rules.occ": _ANGER, "labels.yaml": _LABELS.format("")},
        good={"rules.occ": _ANGER, "labels.yaml": _LABELS.format(", anger")},
        severity="error",
    ),
    Check(
        "unknown-pack",
        "`extends` names neither a shipped pack nor a path from this pack's folder.",
        bad="extends ooc",
        good="extends occ",
        severity="error",
    ),
    Check(
        "unknown-format",
        "`pack.yaml` states a format that this version of occlib does not read.",
        bad={"pack.yaml": "format: 2"},
        good={"pack.yaml": "format: 1"},
        severity="error",
    ),
    Check(
        "unreadable",
        "A file cannot be opened, or is not UTF-8. The bad example is saved as Latin-1.",
        bad="# caf\udce9",
        good="# café",
        severity="error",
    ),
    Check(
        "too-large",
        """
        A pack passes one of the [limits](language.md#limits). It is a warning where the pack can
        still be used, and only the search for dead rules was cut short.
        """,
        bad="level strong = 5000",
        good=_GOOD_RULES + "    level strong = 2\n    rule grief: news is bad -> distress strong",
        severity="error",
    ),
    Check(
        "stray-file",
        "A file looks like a part of the pack, but its name or place keeps it from being read.",
        bad={"pack.yaml": "extends: occ", "rules.occ.txt": "level weak = 0.4"},
        good={"pack.yaml": "extends: occ", "rules.occ": "level weak = 0.4"},
    ),
)
