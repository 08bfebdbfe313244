"""The shipped weights are those of today's examples, which hold nothing that is scored."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from ghinho.language.text import fold
from ghinho.understanding.learned import classifier
from training.examples import NAMES, as_read, digest, examples

SCORED = [Path(__file__).parents[1] / "evals" / "data" / f"{name}.jsonl" for name in ("repairs", "contact")]


@pytest.mark.parametrize("name", NAMES)
def test_the_weights_are_not_stale(name):
    assert classifier(name).digest == digest(name), "run `make train`"


@pytest.mark.parametrize("name", NAMES)
def test_the_weights_know_their_examples(name):
    sample = examples(name)[::20]
    known = [classifier(name).chances(as_read(name, text))[label] > 0.5 for text, label in sample]
    assert sum(known) > 0.95 * len(sample)


@pytest.mark.parametrize("name", NAMES)
def test_an_example_has_one_label_and_is_not_scored(name):
    labels = defaultdict(set)
    for text, label in examples(name):
        labels[fold(text).strip(" .?!")].add(label)
    lines = (line for path in SCORED for line in path.read_text(encoding="utf-8").splitlines())
    scored = {fold(json.loads(line)["text"]).strip(" .?!") for line in lines}
    assert [text for text, found in labels.items() if len(found) > 1 or text in scored] == []
