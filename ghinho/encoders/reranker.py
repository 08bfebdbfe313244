"""The cross-encoder, which reads a question beside a text and says how well the text answers it."""

import logging
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ghinho.encoders import RERANKER
from ghinho.encoders.network import Floats, Network, network
from ghinho.errors import GhinhoError

QUESTION_TOKENS = 64
RETRY_SECONDS = 900.0
log = logging.getLogger("ghinho")


class Reranker:
    """Safe to share between threads. Nothing is loaded or downloaded before the first call."""

    def __init__(self, model: str | Path = RERANKER) -> None:
        self._model = str(model)
        self._retry_at: float | None = None  # set once it has failed

    def scores(self, question: str, texts: Sequence[str]) -> Floats | None:
        """A logit for each text, or None while the model cannot be had."""
        if not texts or not (loaded := self._network()):
            return None
        *asked, end = loaded.tokens(question)
        pairs = [[*asked[:QUESTION_TOKENS], end, end, *loaded.tokens(text)[1:]] for text in texts]
        firsts, head = loaded.run(pairs, lambda states: states[0], batch=1), loaded.head
        hidden = np.tanh(firsts @ head["dense.weight"].T + head["dense.bias"])
        return np.asarray(hidden @ head["out_proj.weight"][0] + head["out_proj.bias"][0], np.float32)

    def _network(self) -> Network | None:
        if self._retry_at is not None and time.monotonic() < self._retry_at:
            return None
        try:
            if "out_proj.weight" not in (loaded := network(self._model)).head:
                raise GhinhoError(f"{self._model} is not a cross-encoder of the XLM-RoBERTa kind")
        except GhinhoError as error:
            if self._retry_at is None:
                log.warning("Answering more warily, without the reranker: %s", error)
            self._retry_at = time.monotonic() + RETRY_SECONDS
            return None
        return loaded
