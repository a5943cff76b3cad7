"""One analyzer in several threads and processes."""

import pickle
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
def analyzer():
    return occlib.load(labels="five")


def test_an_analyzer_is_small_to_pickle(analyzer):
    stored = pickle.dumps(analyzer)
    assert len(stored) < 1000
    assert repr(pickle.loads(stored)) == repr(analyzer)


def test_threads_get_the_results_of_one(analyzer):
    def read(start):
        return [result_cells(result) for result in analyzer.pipe(TEXTS[start::16])]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read, range(16))) == list(map(read, range(16)))
