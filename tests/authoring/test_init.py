import json

import pytest

from occlib import lint
from occlib.authoring.suite import run_suite


def test_a_new_pack_is_clean_and_covered(run, tmp_path):
    (tmp_path / "texts.csv").write_text("text\n")
    files = json.loads(run("init", tmp_path, "--format", "json").stdout)["files"]
    assert len(files) == 4
    assert lint.check(tmp_path) == []
    assert run_suite(tmp_path).passes(require_coverage=True, strict=True)


@pytest.mark.parametrize("name", ["rules.occ", "Other.YAML", "lexicon", "mine"])
def test_nothing_is_overwritten_or_added_to_a_pack(run, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert run("init", tmp_path / name if name == "mine" else tmp_path).exit_code == 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize(("folder", "pack"), [("occ", "./occ"), ("a b/c", "'a b/c'")])
def test_the_next_commands_name_the_new_pack(run, tmp_path, monkeypatch, folder, pack):
    monkeypatch.chdir(tmp_path)
    assert f"occlib test {pack}\n" in run("init", folder).stdout
