import csv
import io

import pytest
from typer.testing import CliRunner

from occlib.cli.app import app


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def _packs():
    return {}


@pytest.fixture
def label(monkeypatch, _packs):
    """Run `occlib label` in this process, loading each pack once for all the tests."""
    import occlib.analyzer

    load = occlib.analyzer.load

    def load_once(*arguments):
        if arguments not in _packs:
            _packs[arguments] = load(*arguments)
        return _packs[arguments]

    monkeypatch.setattr(occlib.analyzer, "load", load_once)

    def run(*arguments, input=None, status=0):
        result = CliRunner().invoke(app, ["label", *arguments], input, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return run


@pytest.fixture
def grid():
    """Parse the bytes of a CSV file."""

    def parse(data, separator=","):
        return list(csv.reader(io.StringIO(data.decode(), newline=""), delimiter=separator))

    return parse
