"""Timing several sides alike, and an embedder that costs next to nothing."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar
from zlib import crc32

import numpy as np
from langchain_core.embeddings import Embeddings

DIMENSIONS = 384  # as the default embedder's
T = TypeVar("T")


class InstantEmbeddings(Embeddings):
    """A random unit vector for each text, the same every time."""

    def __init__(self) -> None:
        self.documents_embedded = 0

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        self.documents_embedded += len(texts)
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        vector = np.random.default_rng(crc32(text.encode())).standard_normal(DIMENSIONS)
        numbers: list[float] = (vector / np.linalg.norm(vector)).tolist()
        return numbers


def interleaved(inputs: Iterable[T], *sides: Callable[[T], object]) -> list[list[float]]:
    """The milliseconds that each side took on each input. They take turns at going first."""
    times: list[list[float]] = [[] for _ in sides]
    for number, each in enumerate(inputs):
        for step in range(len(sides)):
            side = (number + step) % len(sides)
            started = perf_counter()
            sides[side](each)
            times[side].append(1000 * (perf_counter() - started))
    return times


def medians(values: Sequence[float], width: int) -> list[float]:
    """The median of each run of `width` values."""
    return [median(values[start : start + width]) for start in range(0, len(values), width)]


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
