"""A loaded encoder, one for each process and model."""

import ctypes
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghinho.encoders import REVISIONS

Floats = NDArray[np.float32]
MAX_TOKENS = 128
MAX_CHARACTERS = 2_000  # far more than those tokens cover
WORKERS = min(4, os.cpu_count() or 1)
HEAD = "head.npz"  # a cross-encoder's last two layers


class Network:
    def __init__(self, folder: Path, tokenizer: Any = None) -> None:
        import ctranslate2

        self.tokenizer = tokenizer or _tokenizer(folder)
        # Batches run side by side, one thread each: OpenMP's threads spin, which a busy machine pays for dearly.
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="auto", inter_threads=WORKERS, intra_threads=1)
        self.head: dict[str, Floats] = dict(np.load(folder / HEAD)) if (folder / HEAD).is_file() else {}

    def tokens(self, text: str) -> list[int]:
        """The first 128, with the marks of the start and the end."""
        return list(self.tokenizer.encode(text[:MAX_CHARACTERS]).ids)

    def run(self, tokens: list[list[int]], pool: Callable[[Floats], Floats], batch: int) -> Floats:
        """One row for each list of tokens: what `pool` makes of their last states."""

        def pooled(rows: list[list[int]]) -> Floats:
            states = np.array(self._encoder.forward_batch(rows).last_hidden_state)
            return np.stack([pool(state[: len(row)]) for state, row in zip(states, rows, strict=True)])

        if len(tokens) == 1:
            return pooled(tokens)
        order = sorted(range(len(tokens)), key=lambda i: len(tokens[i]))  # like lengths need little padding
        batches = [[tokens[i] for i in order[start : start + batch]] for start in range(0, len(order), batch)]
        with ThreadPoolExecutor(WORKERS) as threads:
            return np.concatenate(list(threads.map(pooled, batches)))[np.argsort(order)]


def _tokenizer(folder: Path) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
    return tokenizer.compile()


def _return_free_memory() -> None:
    """Loading frees tens of megabytes, which glibc would otherwise keep."""
    with suppress(OSError, AttributeError, TypeError):  # another C library
        ctypes.CDLL(None).malloc_trim(0)


# Both by process id: a forked child has none of its parent's threads, so it cannot use their network or lock.
_loaded: dict[tuple[int, str], Network] = {}
_loading: dict[tuple[int, str], threading.Lock] = {}


def network(model: str) -> Network:
    """Loaded, and first downloaded and converted, when it is first asked for."""
    key = (os.getpid(), model)
    if key not in _loaded:
        from ghinho.encoders.files import load_converted

        with _loading.setdefault(key, threading.Lock()):
            if key not in _loaded:
                twins = (_loaded.get((os.getpid(), each)) for each in REVISIONS if model in REVISIONS)
                tokenizer = next((each.tokenizer for each in twins if each), None)
                _loaded[key] = load_converted(model, lambda folder: Network(folder, tokenizer))
                _return_free_memory()
    return _loaded[key]
