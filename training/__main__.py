"""`python -m training [NAME…]` writes each classifier's weights, and prints how it does on held-out examples."""

import sys

import numpy as np
from sklearn.metrics import classification_report
from threadpoolctl import threadpool_limits

from ghinho.language.files import load
from ghinho.understanding import learned
from ghinho.understanding.noting.kinds import as_example
from training.examples import NAMES, digest, examples
from training.fitting import fit

WITH_THE_EMBEDDER = ("acts",)


def train(name: str) -> None:
    texts, labels = map(list, zip(*examples(name), strict=True))
    if name == "notes":
        texts = [as_example(text, load()) for text in texts]
    arrays, held_out = fit(texts, labels, embeds=name in WITH_THE_EMBEDDER)
    np.savez_compressed(learned.FOLDER / f"{name}.npz", digest=digest(name), **arrays)
    for kind, chances in held_out.items():
        print(f"{name}, {kind}, in five folds:")
        print(classification_report(labels, arrays["labels"][chances.argmax(axis=1)], zero_division=0))


if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"there are no examples of {min(unknown)}; choose from: {', '.join(NAMES)}")
with threadpool_limits(1):  # threads only slow down matrices of this size
    for each in sys.argv[1:] or NAMES:
        train(each)
