"""Find what is wrong or doubtful in a pack."""

from os import PathLike

from occlib.engine.graph import compile_graph
from occlib.errors import Diagnostic
from occlib.language.pack import read_pack


def check(source: str | PathLike[str]) -> list[Diagnostic]:
    """Return a pack's findings in file order. Raises `InputError` if there is no such pack."""
    pack = read_pack(source)
    problems = list(pack.diagnostics)
    compile_graph(pack, problems)
    return sorted(problems, key=lambda problem: problem.position)
