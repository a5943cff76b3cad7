import doctest
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_run_as_shown(tmp_path, monkeypatch):
    """This includes the Dask recipe, on a cluster of two worker processes."""
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted > 25
    assert not failed
