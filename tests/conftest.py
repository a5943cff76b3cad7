"""Fixtures that several folders of tests share."""

import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import occlib
from occlib import resources
from occlib.cli.app import app
from occlib.engine.graph import compile_graph
from occlib.language.pack import read_pack
from occlib.lint.definition import files_of


@pytest.fixture(scope="session")
def occ():
    """The default pack."""
    return occlib.load()


@pytest.fixture(scope="session")
def diary():
    """The folder of a small pack, which stays as it is while the default one is tuned."""
    return Path(__file__).parent / "packs" / "diary"


@pytest.fixture(scope="session")
def write_pack(tmp_path_factory):
    """Write one .occ text, or texts by path, into a new folder, and return the folder."""

    def write(sample):
        folder = tmp_path_factory.mktemp("pack")
        for name, text in files_of(sample).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", errors="surrogateescape")
        return folder

    return write


@pytest.fixture(scope="session")
def compile_pack(write_pack):
    """Return the graph and the problems of a pack, which is the folder `child` if it has one."""

    def compile_(sample):
        folder = write_pack(sample)
        pack = read_pack(folder / "child" if (folder / "child").is_dir() else folder)
        problems = list(pack.diagnostics)
        return compile_graph(pack, problems), problems

    return compile_


@pytest.fixture(scope="session")
def graph_of(compile_pack):
    """Return the graph of a pack that has no problems."""

    def compile_(sample):
        graph, problems = compile_pack(sample)
        assert problems == []
        return graph

    return compile_


@pytest.fixture(scope="session")
def run():
    """Run `occlib` in this process, and check its exit status if one is given."""

    def run_(*arguments, input=None, status=None):
        result = CliRunner().invoke(app, list(map(str, arguments)), input, catch_exceptions=False)
        assert status in (None, result.exit_code), result.output
        return result

    return run_


@pytest.fixture
def command(run, tmp_path, monkeypatch):
    """Run a command line in a scratch folder. It must succeed, unless `status` says otherwise."""
    monkeypatch.chdir(tmp_path)
    return lambda line, *more, status=0: run(*shlex.split(line), *more, status=status)


@pytest.fixture(scope="session")
def needs():
    """Return where the first of the outside resources is, or skip if any is missing."""

    def find(*names):
        for name in names:
            if resources.resource(name).locate() is None:
                pytest.skip(f"needs `{name}`: see `occlib data`")
        return resources.find(names[0])

    return find
