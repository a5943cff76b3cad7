"""Run each side of a comparison in a process of its own, so that no cache or memory carries over.

A child's peak memory starts from its parent's, so this process imports and holds nothing large.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp

_ROOT = Path(__file__).parents[2]
_RSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class BenchError(Exception):
    """A measurement cannot be taken."""


@dataclass(frozen=True)
class Run:
    """`seconds` is CPU time: of a whole command, or of the timed part of a job."""

    seconds: float
    wall: float
    megabytes: float
    output: str = ""
    count: int = 1

    @property
    def rate(self) -> float:
        return self.count / self.seconds


def caches_in(folder: Path) -> dict[str, str]:
    """Return the variables that put Numba's cache and occlib's own in `folder`."""
    return dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME"), str(folder / "cache"))


class Bench:
    """The folder that holds the inputs, and the way to run things in it."""

    def __init__(self, folder: Path, rounds: int) -> None:
        self.folder = folder
        self.rounds = rounds
        data = Path(os.environ["OCCLIB_DATA"]).absolute()
        paths = [str(_ROOT), *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]
        self._environment = os.environ | {
            "OCCLIB_DATA": str(data),
            "NLTK_DATA": str(data / "nltk_data"),
            **{f"{name}_NUM_THREADS": "1" for name in ("OMP", "OPENBLAS", "MKL", "BLIS")},
            # Every package runs from bytecode, however it was installed.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            **caches_in(folder),
            "PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in paths),
        }

    def module(self, name: str, *arguments: str) -> list[str]:
        """Return the command that runs a module of this package."""
        return [sys.executable, "-m", f"benchmarks.speed.{name}", *arguments]

    def run(self, command: list[str], environment: Mapping[str, str] = {}) -> Run:
        """Run a command to its end."""
        with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
            start = time.perf_counter()
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env={**self._environment, **environment},
                stdout=output,
                stderr=errors,
            )
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                errors.seek(0)
                raise BenchError(f"{' '.join(command[1:])} failed:\n{errors.read()[-2000:]}")
            output.seek(0)
            seconds = usage.ru_utime + usage.ru_stime
            return Run(seconds, wall, usage.ru_maxrss / _RSS_PER_MEGABYTE, output.read())

    def job(self, *arguments: str, environment: Mapping[str, str] = {}) -> Run:
        """Run one of `jobs`, which times its own work without its start-up."""
        run = self.run(self.module("jobs", *arguments), environment)
        return replace(run, **json.loads(run.output))

    def empty_caches(self) -> dict[str, str]:
        """Return the environment of a first run."""
        return caches_in(Path(mkdtemp(dir=self.folder)))

    def best(self, *sides: Callable[[], Run]) -> list[Run]:
        """Run the sides in turn, round after round. Noise only adds, so keep each one's least."""
        rounds = [[side() for side in sides] for _ in range(self.rounds)]
        return [
            replace(
                min(runs, key=lambda run: run.seconds),
                wall=min(run.wall for run in runs),
                megabytes=min(run.megabytes for run in runs),
            )
            for runs in zip(*rounds, strict=True)
        ]
