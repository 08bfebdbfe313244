"""Small linear classifiers of messages. `python -m training` makes their weights from the examples in `training/`."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ghinho.understanding.learned.features import features

FOLDER = Path(__file__).parent
Floats = NDArray[np.float32]


class Classifier:
    """A linear model of a text's n-grams. A second one weighs its verdict with the default embedder's vector."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._arrays = dict(stored)
        for name in ("rarity", "weights"):  # stored in half precision and by column, but multiplied a row at a time
            self._arrays[name] = np.ascontiguousarray(self._arrays[name], np.float32)
        self.labels: list[str] = self._arrays["labels"].tolist()
        self.digest = str(self._arrays["digest"])  # of the examples and the code that made it

    def chances(self, text: str, vector: Floats | None = None) -> dict[str, float]:
        """The probability of each label."""
        arrays, found = self._arrays, features(text)
        rows = arrays["features"].searchsorted(found)
        rows = rows[arrays["features"].take(rows, mode="clip") == found]
        rarity, weights = arrays["rarity"].take(rows), arrays["weights"].take(rows, axis=0)
        scores = log_softmax(rarity.dot(weights) / (np.sqrt(rarity.dot(rarity)) or 1) + arrays["bias"])
        if vector is not None:
            scores = log_softmax(np.concatenate([scores, vector]) @ arrays["joint_weights"] + arrays["joint_bias"])
        return dict(zip(self.labels, np.exp(scores).tolist(), strict=True))


@cache
def classifier(name: str) -> Classifier:
    return Classifier(FOLDER / f"{name}.npz")


def log_softmax(scores: Floats) -> Floats:
    logs: Floats = scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)
    return logs
