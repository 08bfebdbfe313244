"""Turning candidates' features into the chance that each one answers, with weights from `training/answers`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

import numpy as np

from ghinho.encoders.network import Floats

FILE = Path(__file__).with_name("weights.json")
OPTIONAL = ("cosine", "reranker")  # each combination of these features has weights of its own
LOGIT = 5  # brings the reranker's scores to the size of the other features
Features = dict[str, float]


class _Candidate(Protocol):
    features: Features
    chance: float


C = TypeVar("C", bound=_Candidate)


def weighed(kind: str, candidates: Sequence[C], none: Features) -> list[C]:
    """With their chances set, the likeliest first: a softmax over them and `none`, that no answer is among them."""
    weights = load()[key_of(kind, candidates[0].features)] if candidates else {}
    rows = [*(each.features for each in candidates), none]
    scores = np.array([sum(weights.get(name, 0.0) * value for name, value in row.items()) for row in rows])
    for each, chance in zip(candidates, np.exp(scores - np.logaddexp.reduce(scores)).tolist(), strict=False):
        each.chance = chance
    return sorted(candidates, key=lambda each: -each.chance)


def add_scores(candidates: Sequence[_Candidate], scores: Floats | None) -> bool:
    """Make the reranker's scores features. False when there are none."""
    for each, score in zip(candidates, [] if scores is None else (scores / LOGIT).tolist(), strict=False):
        each.features |= {"reranker": score, "reranker_above_zero": max(score, 0.0)}
    return scores is not None


def key_of(kind: str, features: Features) -> str:
    return " + ".join([kind, *(name for name in OPTIONAL if name in features)])


def meaning(cosines: Sequence[float | None], *, is_default: bool) -> list[Features]:
    """Only the default embedder's scale is known. Of another's cosines, it counts how far each stands out."""
    known = [each for each in cosines if each is not None]
    mean = sum(known) / len(known) if known else 0.0
    if is_default and known:
        return [{"cosine": mean if each is None else each} for each in cosines]
    return [{"stands_out": 0.0 if each is None else each - mean} for each in cosines]


@cache
def load() -> Mapping[str, Features]:
    weights: dict[str, Features] = json.loads(FILE.read_bytes())
    return weights
