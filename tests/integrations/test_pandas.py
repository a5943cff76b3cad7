import numpy as np
import pandas as pd
import pytest

import occlib
from occlib.integrations.pandas import label

JOY, ANGER = "I passed my exam.", "He lied to me."


@pytest.mark.parametrize("dtype", [object, "string", "string[pyarrow]", "category"])
def test_results_stand_on_the_same_index(dtype):
    index = pd.MultiIndex.from_tuples([("b", 1), ("a", 1), ("a", 1)], names=["wave", "id"])
    frame = label(pd.Series([JOY, None, ANGER], index, dtype))
    pd.testing.assert_index_equal(frame.index, index)
    assert frame["occ_label"].tolist() == ["joy", "neutral", "anger"]
    assert frame["occ_emotion"].isna().tolist() == [False, True, False]


def test_every_null_is_empty_and_other_values_are_texts():
    statuses = label([None, np.nan, pd.NA, pd.NaT, " ", "NA", 7])["occ_status"]
    assert (statuses == "empty").tolist() == [True] * 5 + [False] * 2


def test_the_types_do_not_depend_on_the_texts():
    assert label([]).dtypes.equals(label([JOY]).dtypes)
    assert label([None]).dtypes.equals(label([JOY]).dtypes)


def test_the_given_analyzer_is_used(diary):
    assert label([JOY], occlib.load(diary, "valence"))["occ_label"].tolist() == ["good"]
    with pytest.raises(occlib.InputError, match="a loaded pack"):
        label([JOY], "occ")


@pytest.mark.parametrize("null", [None, np.nan, np.float32("nan"), pd.NA, pd.NaT])
def test_the_analyzer_itself_takes_any_null(diary, null):
    assert occlib.load(diary)(null).status == "empty"


@pytest.mark.parametrize("texts", [JOY, pd.DataFrame({"text": [JOY]})])
def test_what_is_not_a_column_is_refused(texts):
    with pytest.raises(occlib.InputError, match="one column"):
        label(texts)
