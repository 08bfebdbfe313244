"""Fitting the two linear models that `ghinho.understanding.learned.Classifier` runs."""

from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from ghinho.understanding.learned import log_softmax
from ghinho.understanding.learned.features import features

Arrays = dict[str, Any]
FEWEST = 2  # examples that a feature must be in
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
LOOSENESS = 0.5  # the inverse of the penalty on weights
SCALES = (0.2, 1.5)  # of the first model's verdict and of the vector, so that one penalty suits both


def fit(texts: list[str], labels: list[str], vectors: list[list[float]] | None) -> tuple[Arrays, Arrays]:
    """The weights, and for each kind of model the probabilities that it gave each example while that was held out."""
    rows = [features(text) for text in texts]
    known, counts = np.unique(np.concatenate(rows), return_counts=True)
    known, rarity = known[counts >= FEWEST], np.log(len(texts) / counts[counts >= FEWEST]) + 1
    column_of = {feature: column for column, feature in enumerate(known.tolist())}
    columns = [[column_of[each] for each in row.tolist() if each in column_of] for row in rows]
    flat, starts = np.array([each for row in columns for each in row], np.int32), np.cumsum([0, *map(len, columns)])
    grams = normalize(csr_matrix((rarity[flat], flat, starts), (len(texts), len(known))))

    # A support vector machine fits in a fraction of the time. A regression on its held-out margins gives probabilities.
    machine = LinearSVC(C=LOOSENESS, random_state=0).fit(grams, labels)
    margins = cross_val_predict(machine, grams, labels, cv=FOLDS, method="decision_function")
    scaling = LogisticRegression(solver="newton-cholesky").fit(margins, labels)
    verdicts = log_softmax(scaling.decision_function(margins))
    held_out = {"n-grams": np.exp(verdicts)}
    arrays = {"labels": machine.classes_, "features": known, "rarity": rarity.astype(np.float16)}
    arrays["weights"] = (scaling.coef_ @ machine.coef_).T.astype(np.float16)
    arrays["bias"] = scaling.coef_ @ machine.intercept_ + scaling.intercept_
    if vectors:
        scale = np.repeat(SCALES, [verdicts.shape[1], len(vectors[0])])
        both = np.hstack([verdicts, vectors]) * scale
        joint = LogisticRegression(tol=1e-3, max_iter=500).fit(both, labels)
        held_out["with the embedder"] = cross_val_predict(joint, both, labels, cv=FOLDS, method="predict_proba")
        arrays |= {"joint_weights": (joint.coef_ * scale).T.astype(np.float32), "joint_bias": joint.intercept_}
    return arrays, held_out
