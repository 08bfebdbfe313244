"""Fitting the two logistic regressions that `ghinho.understanding.learned.Classifier` runs."""

from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import normalize

from ghinho.embedder import LocalEmbeddings
from ghinho.understanding.learned import log_softmax
from ghinho.understanding.learned.features import features

Arrays = dict[str, Any]
FEWEST = 2  # examples that a feature must be in
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
LOOSENESS = 30  # the inverse of the penalty on weights
VECTOR_SCALE = 4  # so that one penalty suits both the vector and the first model's verdict


def fit(texts: list[str], labels: list[str], *, embeds: bool) -> tuple[Arrays, Arrays]:
    """The weights, and for each kind of model the probabilities that it gave each example while that was held out."""
    rows = [features(text) for text in texts]
    known, counts = np.unique(np.concatenate(rows), return_counts=True)
    known, rarity = known[counts >= FEWEST], np.log(len(texts) / counts[counts >= FEWEST]) + 1
    columns = [np.searchsorted(known, row[np.isin(row, known)]) for row in rows]
    flat, starts = np.concatenate(columns), np.cumsum([0, *map(len, columns)])
    grams = normalize(csr_matrix((rarity[flat], flat, starts), (len(texts), len(known))))

    model = LogisticRegression(C=LOOSENESS, max_iter=1000).fit(grams, labels)
    verdicts = log_softmax(cross_val_predict(model, grams, labels, cv=FOLDS, method="decision_function"))
    held_out = {"n-grams": np.exp(verdicts)}
    arrays = {"labels": model.classes_, "features": known, "rarity": rarity.astype(np.float16)}
    arrays |= {"weights": model.coef_.T.astype(np.float16), "bias": model.intercept_}
    if embeds:
        scale = np.repeat([1, VECTOR_SCALE], [verdicts.shape[1], len(LocalEmbeddings().embed_query(""))])
        both = np.hstack([verdicts, LocalEmbeddings().embed_documents(texts)]) * scale
        joint = LogisticRegression(C=0.1, max_iter=3000).fit(both, labels)
        held_out["with the embedder"] = cross_val_predict(joint, both, labels, cv=FOLDS, method="predict_proba")
        arrays |= {"joint_weights": (joint.coef_ * scale).T.astype(np.float32), "joint_bias": joint.intercept_}
    return arrays, held_out
