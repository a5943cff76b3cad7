"""Two rows that disagree. The compiler finds them, since a pack with one does not load."""

from occlib.lint.definition import Check

_TABLE = """
    variable size: small | large
    variable risk: low | high
    variable verdict: accept | refuse

    table verdict(size, risk){}:
      *      high  -> refuse
      small  *     -> accept
      large  low   -> accept
"""

CHECK = Check(
    "conflict",
    """
    Two rows of one table and one pack match the same case and give different values. Narrow one,
    or mark the table `first` so that the earlier row wins. This is the one error that
    `# ignore[conflict]` can waive, on the later row; the earlier row then wins.
    """,
    bad=_TABLE.format(""),
    good=_TABLE.format(" first"),
    severity="error",
)
