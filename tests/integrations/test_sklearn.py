import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.compose import make_column_transformer
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline

from occlib import InputError
from occlib.integrations.sklearn import AppraisalFeatures, EmotionClassifier

TEXTS = ["I passed my exam.", "He lied to me.", "My grandmother died."]
GOLD = ["joy", "anger", "sadness"]


@pytest.fixture(scope="module")
def classifier(diary):
    return make_pipeline(EmotionClassifier(diary)).fit(TEXTS, GOLD)


@pytest.mark.parametrize(
    "shape",
    [
        list,
        iter,
        np.array,
        pd.DataFrame,
        lambda texts: pd.Series(texts, dtype="string"),
        lambda texts: pd.Series(texts, dtype="string").values,
        lambda texts: pd.Series(texts, dtype="string").tolist(),
    ],
)
def test_any_column_of_texts_is_classified(classifier, shape):
    assert classifier.predict(shape([*TEXTS, None])).tolist() == [*GOLD, "neutral"]


def test_the_classifier_behaves_as_an_estimator(classifier):
    assert is_classifier(classifier)
    assert classifier.classes_.tolist() == ["anger", "joy", "neutral", "sadness"]
    assert pickle.loads(pickle.dumps(classifier)).score(TEXTS, GOLD) == 1
    with pytest.raises(NotFittedError):
        clone(classifier[0]).predict(TEXTS)


@pytest.mark.parametrize("texts", [TEXTS[0], [TEXTS, TEXTS]])
def test_what_is_not_a_column_is_refused(classifier, texts):
    with pytest.raises(InputError, match="one column"):
        classifier.predict(texts)


def test_encoded_labels_are_refused_rather_than_scored_as_zero(diary):
    with pytest.raises(InputError, match="none of the labels"):
        EmotionClassifier(diary).fit(TEXTS, [0, 1, 2])


def test_features_count_the_events_with_each_value(diary):
    features = AppraisalFeatures(diary).set_output(transform="pandas").fit(TEXTS)
    frame = features.transform([TEXTS[0], f"{TEXTS[2]} My uncle died.", None])
    assert (frame["desirability=desirable"] > 0).tolist() == [True, False, False]
    assert frame["desirability=undesirable"].tolist() == [0, 2, 0]
    assert features.transform([]).shape == (0, frame.shape[1])


def test_an_unknown_variable_gets_a_suggestion(diary):
    with pytest.raises(InputError, match="did you mean `actor`"):
        AppraisalFeatures(diary, variables=["actr"]).fit(TEXTS)


def test_features_feed_a_model_in_cross_validation(diary):
    columns = make_column_transformer((AppraisalFeatures(diary), "text"))
    model = make_pipeline(columns, LogisticRegression())
    frame = pd.DataFrame({"text": TEXTS * 2, "id": range(6)})
    assert cross_val_predict(model, frame, GOLD * 2, cv=2).tolist() == GOLD * 2
