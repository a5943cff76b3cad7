import csv
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

RULES = """
variable value: good | bad from cue.value required
variable negation: plain from negation.negation
variable news: good | bad

table news(value, negation):
  good  none   -> good
  good  plain  -> bad     # a <b>good</b> thing does not happen
  bad   none   -> bad
  bad   plain  -> good

emotion joy
emotion distress
rule glad: news is good -> joy
rule hurt: news is bad -> distress

example "It arrived." -> joy
"""
WORDS = """
entries:
  - {event: yes, value: good, verbs: [arrive]}
  - {event: yes, value: bad, verbs: [break, leak]}
  - {negation: plain, words: [not, never]}
"""
# Without these, Chromium calls its maker's servers as it starts.
QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


@pytest.fixture(scope="session")
def hostile():
    """Texts that would be markup, a template or a formula if they were not kept as text."""
    return [
        "It broke </script><img src=x onerror=window.ran=1>",
        "It broke <!--<script> \"'><svg onload=window.ran=1> &lt; &amp;",
        "It broke </textarea></style></template> {{ 7*7 }} ${7*7} $5 or $6 \\(x\\)",
    ]


@pytest.fixture(scope="session")
def shop(write_pack):
    """Write a new copy of a small pack, and return its folder."""
    files = {
        "shop/pack.yaml": "extractors: [cues, modality]",
        "shop/rules.occ": RULES,
        "shop/lexicon/words.yaml": WORDS,
    }
    return lambda: write_pack(files) / "shop"


@pytest.fixture(scope="session")
def write_csv():
    def write(path, *rows):
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return path

    return write


@pytest.fixture(scope="session")
def edit():
    def replace(file, old, new):
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    return replace


@pytest.fixture(scope="session")
def serving():
    """Run `occlib serve` on a free port of loopback, and give its address."""

    @contextmanager
    def start(*arguments, **options):
        line = [sys.executable, "-m", "occlib", "serve", "--port", "0", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(line, **pipes, **options) as process:
            try:
                url = process.stdout.readline().strip()
                assert url.startswith("http://127.0.0.1:"), process.stderr.read()
                yield url
            finally:
                process.send_signal(signal.SIGINT)
                errors = process.communicate(timeout=30)[1]
        assert "Traceback" not in errors, errors
        assert process.returncode == 0

    return start


@pytest.fixture(scope="module")
def browser():
    # Not for the session: while Playwright runs, other tests could start no event loop.
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("needs `chromium` on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET.split())


@pytest.fixture
def page(browser):
    """A tab. Its test fails if a script throws or the page breaks its own security policy."""
    tab, faults = browser.new_page(), []
    tab.on("pageerror", lambda error: faults.append(str(error)))
    tab.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield tab
    tab.close()
    assert faults == []
