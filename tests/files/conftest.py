import csv
import io
from functools import partial

import pytest


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def label(run, diary):
    """Run `occlib label` in this process, with the small pack."""
    return partial(run, "label", "--rules", diary, status=0)


@pytest.fixture
def grid():
    """Parse the bytes of a CSV file."""

    def parse(data, separator=","):
        return list(csv.reader(io.StringIO(data.decode(), newline=""), delimiter=separator))

    return parse
