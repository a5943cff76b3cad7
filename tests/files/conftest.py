import csv
import io

import pytest
from typer.testing import CliRunner

from occlib.cli.app import app


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def label(diary):
    """Run `occlib label` in this process, with the small pack."""

    def run(*arguments, input=None, status=0):
        line = ["label", *arguments, "--rules", str(diary)]
        result = CliRunner().invoke(app, line, input, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return run


@pytest.fixture
def grid():
    """Parse the bytes of a CSV file."""

    def parse(data, separator=","):
        return list(csv.reader(io.StringIO(data.decode(), newline=""), delimiter=separator))

    return parse
