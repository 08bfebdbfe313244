"""Fitting the softmax of `ghinho.retrieval.search.weights`: one of a question's candidates answers it, or none does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from ghinho.retrieval.search.weights import Features

PENALTY = 0.05
FOLDS = 3


class Choice(NamedTuple):
    business: str
    candidates: list[Features]
    none: Features
    right: list[bool]  # of each candidate
    is_covered: bool


class _Table:
    """A row for each candidate, and after each choice's rows one for none."""

    def __init__(self, choices: Sequence[Choice], names: Sequence[str]) -> None:
        rows = [row for each in choices for row in (*each.candidates, each.none)]
        self.features = np.array([[row.get(name, 0.0) for name in names] for row in rows])
        self.right = np.array([flag for each in choices for flag in (*each.right, not any(each.right))])
        self.sizes = np.array([len(each.candidates) + 1 for each in choices])
        self.starts = self.sizes.cumsum() - self.sizes

    def chances(self, weights: Any) -> Any:
        scores = self.features @ weights
        return np.exp(scores - np.repeat(np.logaddexp.reduceat(scores, self.starts), self.sizes))

    def loss(self, weights: Any) -> tuple[float, Any]:
        chances = self.chances(weights)
        of_right = np.add.reduceat(chances * self.right, self.starts)
        slope = self.features.T @ (chances - chances * self.right / np.repeat(of_right, self.sizes))
        return -np.log(of_right).sum() + PENALTY * weights @ weights, slope + 2 * PENALTY * weights


def fit(choices: Sequence[Choice]) -> Features:
    names = sorted({name for each in choices for row in (*each.candidates, each.none) for name in row})
    found = minimize(_Table(choices, names).loss, np.zeros(len(names)), jac=True, method="L-BFGS-B")
    return dict(zip(names, found.x.round(2).tolist(), strict=True))


def held_out(choices: Sequence[Choice]) -> str:
    """How the likeliest candidate does, with weights that were fitted on other businesses."""
    businesses, best = sorted({each.business for each in choices}), []
    for fold in (businesses[start::FOLDS] for start in range(FOLDS)):
        weights = fit([each for each in choices if each.business not in fold])
        table = _Table(tested := [each for each in choices if each.business in fold], list(weights))
        for each, own in zip(tested, np.split(table.chances(list(weights.values())), table.starts[1:]), strict=True):
            best.append((own[:-1].max(), each.right[own[:-1].argmax()]))
    chance, right = np.array(best).T
    covered = sum(each.is_covered for each in choices)
    return "; ".join(
        f"from {bar}: {right[given].sum() / covered:.0%} right, {(given * (1 - right)).mean():.0%} misled"
        for bar, given in ((bar, chance >= bar) for bar in (0, 0.4, 0.5, 0.6, 0.7))
    )
