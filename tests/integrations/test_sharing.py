"""One analyzer in several threads and processes."""

import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import occlib
from occlib.files.columns import result_cells

TEXTS = [
    text.format(number)
    for number in range(100)
    for text in ("I passed my exam in room {}.", "He lied to me {} times.", "", "It is {}.")
]


@pytest.fixture(scope="module")
def analyzer(diary):
    return occlib.load(diary, "valence")


def test_an_analyzer_is_small_to_pickle(analyzer):
    stored = pickle.dumps(analyzer)
    assert len(stored) < 1000
    assert repr(pickle.loads(stored)) == repr(analyzer)


def test_an_unpickled_analyzer_names_its_rules_as_before(diary, tmp_path, monkeypatch):
    monkeypatch.chdir(diary.parent)
    stored = pickle.dumps(occlib.load("diary"))
    assert pickle.loads(stored)("I won.").rule == "glad (diary/rules.occ:37)"


def test_an_analyzer_is_unpickled_in_any_folder(diary, tmp_path, monkeypatch):
    monkeypatch.chdir(diary.parent)
    stored = pickle.dumps(occlib.load("diary", "cheer"))
    monkeypatch.chdir(tmp_path)
    assert pickle.loads(stored)("I won.").label == "joy"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda pack: (pack / "more.occ").write_text("emotion awe"), "has changed"),
        (shutil.rmtree, "diary"),
    ],
)
def test_another_pack_is_an_error_in_use_and_not_in_unpickling(diary, tmp_path, spoil, message):
    """Dask hands the first back to its user, and dies of the second."""
    pack = shutil.copytree(diary, tmp_path / "diary")
    stored = pickle.dumps(occlib.load(pack))
    spoil(pack)
    analyzer = pickle.loads(stored)
    assert not hasattr(analyzer, "dtype")
    for use in analyzer, lambda text: list(analyzer.pipe([text])), lambda _: analyzer.decide({}):
        with pytest.raises(occlib.InputError, match=message):
            use("I won.")
    # A scheduler that lacks the pack can still pass it on to workers that have it.
    shutil.rmtree(pack, ignore_errors=True)
    shutil.copytree(diary, pack)
    assert pickle.loads(pickle.dumps(analyzer))("I won.").label == "joy"


def test_threads_get_the_results_of_one(analyzer):
    def read(start):
        return [result_cells(result) for result in analyzer.pipe(TEXTS[start::16])]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read, range(16))) == list(map(read, range(16)))
