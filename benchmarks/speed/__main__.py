"""The command."""

import os
import platform
import sys
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.speed.processes import Bench, BenchError
from benchmarks.speed.rows import GROUPS, Row

Group = StrEnum("Group", list(GROUPS))  # type: ignore[misc]
_PEERS = ("nrclex", "pandas", "rule_engine", "sklearn", "spacy", "zen")


def main(
    groups: Annotated[
        list[Group] | None, typer.Argument(help="The rows to run. Without it, all.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Runs of each side; the best counts.")] = 3,
    scale: Annotated[
        float, typer.Option(min=0.01, max=1, help="The share of each input to use.")
    ] = 1.0,
) -> None:
    """Print a Markdown table of occlib's speed, as ratios to its peers in the same run."""
    try:
        _check_setup()
        with TemporaryDirectory() as folder:
            bench = Bench(Path(folder), rounds)
            bench.run(bench.module("inputs", str(scale)))
            print(
                f"{platform.platform(terse=True)}, {os.cpu_count()} cores,"
                f" Python {platform.python_version()}; best of {rounds}, scale {scale:g}\n"
            )
            print("| What | Beside | Ratio | Target | Measured |\n|---|---|---|---|---|")
            for group in groups or Group:
                for row in GROUPS[group](bench):
                    print(_line(row), flush=True)
    except BenchError as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(2) from None


def _check_setup() -> None:
    if not (data := os.environ.get("OCCLIB_DATA")) or not Path(data, "yardsticks").is_dir():
        raise BenchError("set OCCLIB_DATA to the folder that holds `yardsticks` and `treebank`")
    if missing := [name for name in _PEERS if not find_spec(name)]:
        raise BenchError(f'{", ".join(missing)} not installed: run `pip install ".[bench]"`')
    if not find_spec("en_core_web_sm"):
        raise BenchError("spaCy's en_core_web_sm is not installed: see docs/speed.md")


def _line(row: Row) -> str:
    target = "" if row.target is None else f"{row.target:g}x"
    if row.target is not None and row.ratio < row.target:
        target += ", **missed**"
    return f"| {row.what} | {row.beside} | {row.ratio:.2f}x | {target} | {row.measured} |"


if __name__ == "__main__":
    typer.run(main)
