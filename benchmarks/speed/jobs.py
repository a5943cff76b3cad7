"""Time one system on one input, and print the CPU seconds and the count as JSON."""

import csv
import json
import sys
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from time import process_time

import occlib
from benchmarks.speed.deciders import DECIDERS, paper_table, random_table
from benchmarks.speed.readers import READERS

_DECISIONS = {"occlib": 300_000, "rule-engine": 10_000, "zen-engine": 10_000}

Work = tuple[Callable[[], object], int]
"""What to time, and how many items it handles."""


def _texts(name: str) -> list[str]:
    csv.field_size_limit(2**30)
    with Path(f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return [row["text"] for row in csv.DictReader(file)]


def read(system: str, name: str) -> Work:
    """Read texts once. A few others go first, so that models are loaded and code is compiled."""
    reader, texts = READERS[system](), _texts(name)
    reader(_texts("warm-up"))
    return lambda: reader(texts), len(texts)


def decide(engine: str, size: str) -> Work:
    """Decide cases of the paper's table or a random one, having checked every answer."""
    table = paper_table() if size == "paper" else random_table(int(size))
    decider = DECIDERS[engine](table)
    if wrong := [case for case in table.cases if decider(case) != table.scan(case)]:
        raise SystemExit(f"{engine} disagrees with the table on {wrong[0]}")
    cases = list(islice(cycle(table.cases), _DECISIONS[engine]))
    return lambda: list(map(decider, cases)), len(cases)


def load(pack: str) -> Work:
    """Load a pack."""
    load_pack = occlib.load
    return lambda: load_pack(pack), 1


def main(job: str, *arguments: str) -> None:
    """Prepare the job, then time it."""
    jobs: dict[str, Callable[..., Work]] = {"read": read, "decide": decide, "load": load}
    work, count = jobs[job](*arguments)
    start = process_time()
    work()
    print(json.dumps({"seconds": process_time() - start, "count": count}))


if __name__ == "__main__":
    main(*sys.argv[1:])
