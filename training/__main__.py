"""`python -m training [NAME…]` writes each classifier's weights, and prints how it does on held-out examples."""

import sys

import numpy as np
from sklearn.metrics import classification_report
from threadpoolctl import threadpool_limits

from ghinho.embedder import LocalEmbeddings
from ghinho.understanding import learned
from training.examples import ACTS, CONTACT, NAMES, as_read, digest, examples, written
from training.fitting import fit

STEP = 1 / 8  # weights rounded to this compress well, and move a score by about 0.04
THRESHOLDS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9)


def train(name: str) -> None:
    texts, labels = map(list, zip(*examples(name), strict=True))
    vectors = LocalEmbeddings().embed_documents(texts) if name == ACTS else None
    arrays, held_out = fit([as_read(name, text) for text in texts], labels, vectors)
    if name == CONTACT:
        arrays["weights"] = np.round(arrays["weights"] / STEP) * STEP + 0  # and no negative zero
        print_stops(held_out["n-grams"][:, list(arrays["labels"]).index("stop")])
    np.savez_compressed(learned.FOLDER / f"{name}.npz", digest=digest(name), **arrays)
    for kind, chances in held_out.items():
        print(f"{name}, {kind}, in five folds:")
        print(classification_report(labels, arrays["labels"][chances.argmax(axis=1)], zero_division=0))


def print_stops(chances: learned.Floats) -> None:
    """How many of each kind of example, while held out, reach each threshold as a request to stop."""
    own = written(CONTACT)
    kinds = np.array([each[1] if each in own else "ordinary" for each in examples(CONTACT)])
    print(f"{'chance of a stop':16}", *(f"{each:6}" for each in THRESHOLDS))
    for kind, count in zip(*np.unique(kinds, return_counts=True), strict=True):
        print(f"{kind:10}{count:6}", *(f"{np.mean(chances[kinds == kind] >= each):6.1%}" for each in THRESHOLDS))


if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"there are no examples of {min(unknown)}; choose from: {', '.join(NAMES)}")
with threadpool_limits(1):  # threads only slow down matrices of this size
    for each in sys.argv[1:] or NAMES:
        train(each)
