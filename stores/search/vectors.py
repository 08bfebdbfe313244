"""Vectors from any LangChain `Embeddings`, for stores that must go on working when it fails."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

from ghinho.errors import GhinhoError

Vectors = NDArray[np.float32]
FIRST_PAUSE_SECONDS = 30.0
LONGEST_PAUSE_SECONDS = 900.0
CACHED_QUERIES = 32
logger = logging.getLogger("ghinho")


class Embedder:
    """Gives unit vectors, or None while the embeddings fail. Safe to share between threads."""

    def __init__(self, embeddings: Embeddings) -> None:
        self.id = _identify(embeddings)
        self._embeddings = embeddings
        self._queries: dict[str, Vectors] = {}
        self._lock = threading.Lock()
        self._pause = 0.0  # zero while the embeddings work
        self._retry_at = 0.0
        self._warned = False

    def texts(self, texts: Sequence[str]) -> Vectors | None:
        """One row a text."""
        return self._attempt(lambda: self.require(texts))

    def query(self, text: str) -> Vectors | None:
        if (vector := self._queries.get(text)) is not None:
            return vector
        rows = self._attempt(lambda: self._call(lambda: [self._embeddings.embed_query(text)], 1))
        if rows is None:
            return None
        rows.flags.writeable = False  # callers share it
        with self._lock:
            if len(self._queries) >= CACHED_QUERIES:
                del self._queries[next(iter(self._queries))]
            return self._queries.setdefault(text, rows[0])

    def forget_queries(self) -> None:
        with self._lock:
            self._queries.clear()

    def require(self, texts: Sequence[str]) -> Vectors:
        """Like `texts`, for `reindex`: it tries even during a pause, and raises an error that names the cause."""
        if not texts:
            return np.empty((0, 0), np.float32)
        return self._call(lambda: self._embeddings.embed_documents(list(texts)), len(texts))

    def warn_of_other_vectors(self) -> None:
        """For a store that has met vectors of another id or length."""
        with self._lock:
            warned, self._warned = self._warned, True
        if not warned:
            logger.warning(
                "Some stored vectors were not made by %s, so only keywords find their texts. Run `ghinho reindex`.",
                self.id,
            )

    def _attempt(self, embed: Callable[[], Vectors]) -> Vectors | None:
        with self._lock:
            if self._pause:
                if time.monotonic() < self._retry_at:
                    return None
                self._retry_at = time.monotonic() + self._pause  # one caller retries, and the others do not wait
        try:
            return embed()
        except GhinhoError as error:
            with self._lock:
                if not self._pause:
                    logger.warning("Searching by keywords alone, and embedding later: %s", error)
                self._pause = min(2 * self._pause or FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
                self._retry_at = time.monotonic() + self._pause
            return None

    def _call(self, embed: Callable[[], list[list[float]]], count: int) -> Vectors:
        try:
            rows = np.array(embed(), np.float32)
        except GhinhoError:
            raise
        except Exception as error:  # noqa: BLE001 - a user's embeddings raise anything, and may quote the text
            raise GhinhoError(f"the embedder {self.id} failed with {type(error).__name__}") from None
        if rows.ndim != 2 or len(rows) != count or not rows.size or not np.isfinite(rows).all():
            raise GhinhoError(f"the embedder {self.id} did not return one vector of numbers for each text")
        self._pause = 0.0
        rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
        return rows


def _identify(embeddings: Embeddings) -> str:
    parts = [type(embeddings).__name__]
    for attribute in ("model", "model_name", "model_id", "size", "dimensions"):
        with suppress(AttributeError):
            if isinstance(value := getattr(embeddings, attribute), str | int):
                parts.append(str(value))
    return ":".join(dict.fromkeys(parts))
