"""The size and speed of the report, and how soon the live page shows an edit.

Run `python -m benchmarks.pages`. It needs the extra `test`, and `chromium` on PATH.
"""

import csv
import json
import shutil
import subprocess
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from occlib.authoring.init import init_pack

REPORT_ROWS = 10_000
SERVED_ROWS = 1_000
EDITS = 6

_QUIET = ["--disable-gpu", "--disable-quic"]
_TUNING = Path(__file__).parents[1] / "corpora" / "tuning"


def write_texts(path: Path, rows: int) -> Path:
    """Write the project's own tuning texts, over again if there are too few."""
    files = sorted(_TUNING.glob("*.jsonl"))
    texts = [json.loads(line)["text"] for f in files for line in f.read_text("utf-8").splitlines()]
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([text] for text in ["text", *islice(cycle(texts), rows)])
    return path


def seconds(job: Callable[[], object]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


def time_report(page: Page, folder: Path) -> None:
    out = folder / "report.html"
    line = ["occlib", "report", write_texts(folder / "many.csv", REPORT_ROWS), "-o", out]
    written = seconds(lambda: subprocess.run(line, check=True, capture_output=True))
    opened = seconds(lambda: page.goto(out.as_uri()))
    searched = seconds(lambda: page.fill("#search", "my"))
    print(
        f"report of {REPORT_ROWS:,} rows: {out.stat().st_size / 1e6:.1f} MB, written in "
        f"{written:.1f} s, opened in {opened:.2f} s, searched in {searched:.2f} s"
    )


def time_edits(page: Page, folder: Path) -> None:
    init_pack(pack := folder / "mine")
    texts = write_texts(folder / "few.csv", SERVED_ROWS)
    line = ["occlib", "serve", texts, "--rules", pack, "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            page.goto(server.stdout.readline().strip())
            wait_for(page, "#findings", "No problems")
            time_edit(page, pack / "rules.occ", "paperwork stands in the way")
            time_edit(page, pack / "lexicon/words.yaml", "red-tape")
        finally:
            server.terminate()


def time_edit(page: Page, file: Path, words: str) -> None:
    """Change some words that the trace shows, and wait for them and for the changed rows."""
    source, traces, rows = file.read_text("utf-8"), [], []
    for number in range(EDITS):
        start = perf_counter()
        file.write_text(source.replace(words, f"{words}-{number}"), "utf-8")
        wait_for(page, "#trace", f"{words}-{number}")
        traces.append(perf_counter() - start)
        wait_for(page, "#changes", "changed.")
        rows.append(perf_counter() - start)
    print(
        f"edit of {file.name}: trace after {median(traces):.2f} s (at most {max(traces):.2f}), "
        f"findings and {SERVED_ROWS:,} rows after {median(rows):.2f} s"
    )


def wait_for(page: Page, selector: str, words: str) -> None:
    test = "([selector, words]) => document.querySelector(selector).textContent.includes(words)"
    page.wait_for_function(test, arg=[selector, words], polling=20)


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        time_report(browser.new_page(), Path(folder))
        time_edits(browser.new_page(bypass_csp=True), Path(folder))


if __name__ == "__main__":
    main()
