"""`python -m training [NAME…]` writes each classifier's weights, and prints how it does on held-out examples."""

import sys

import numpy as np
from sklearn.metrics import classification_report
from threadpoolctl import threadpool_limits

from ghinho.embedder import LocalEmbeddings
from ghinho.understanding import learned
from training.examples import ACTS, NAMES, as_read, digest, examples
from training.fitting import fit


def train(name: str) -> None:
    texts, labels = map(list, zip(*examples(name), strict=True))
    vectors = LocalEmbeddings().embed_documents(texts) if name == ACTS else None
    arrays, held_out = fit([as_read(name, text) for text in texts], labels, vectors)
    np.savez_compressed(learned.FOLDER / f"{name}.npz", digest=digest(name), **arrays)
    for kind, chances in held_out.items():
        print(f"{name}, {kind}, in five folds:")
        print(classification_report(labels, arrays["labels"][chances.argmax(axis=1)], zero_division=0))


if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"there are no examples of {min(unknown)}; choose from: {', '.join(NAMES)}")
with threadpool_limits(1):  # threads only slow down matrices of this size
    for each in sys.argv[1:] or NAMES:
        train(each)
