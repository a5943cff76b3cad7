"""One analyzer in several threads and processes."""

import os
import pickle
from concurrent.futures import ThreadPoolExecutor

import dask.dataframe as dd
import pandas as pd
import pytest
from distributed import Client

import occlib
from occlib.files.columns import result_cells
from occlib.integrations.pandas import label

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


def test_a_cluster_gives_the_results_of_one_process(analyzer):
    def label_and_sign(texts, analyzer):
        return label(texts, analyzer).assign(process=os.getpid())

    texts = pd.Series(TEXTS)
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        parts = dd.from_pandas(texts, npartitions=8)
        meta = label([]).assign(process=0)
        frame = parts.map_partitions(label_and_sign, analyzer, meta=meta).compute()
    assert len(set(frame.pop("process")) - {os.getpid()}) == 2
    pd.testing.assert_frame_equal(frame, label(texts, analyzer))
