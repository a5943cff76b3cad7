"""A layer's rule and label files, into statements."""

from pathlib import Path

from occlib.errors import Diagnostic
from occlib.language.cache import Shelf
from occlib.language.labels_file import read_labels
from occlib.language.tree import Statement

WORTH_SAVING = 200
"""A layer of this many statements is cached."""


def read_rule_files(
    paths: list[Path], labels: list[Path], problems: list[Diagnostic]
) -> tuple[Statement, ...]:
    """Return the statements of `paths`, of which `labels` hold label schemes."""
    shelf = Shelf([paths, labels])
    if isinstance(saved := shelf.take(), tuple):
        return saved
    # Only now, since these import Lark.
    from occlib.language.occ_file import read_occ
    from occlib.language.yaml_file import read_yaml_rules

    statements: list[Statement] = []
    found: list[Diagnostic] = []
    for path in paths:
        if path in labels:
            statements += read_labels(path, found)
        elif path.suffix.lower() in (".yaml", ".yml"):
            statements += read_yaml_rules(path, found)
        else:
            statements += read_occ(path, found)
    if not found and len(statements) >= WORTH_SAVING:
        shelf.put(tuple(statements))
    problems += found
    return tuple(statements)
