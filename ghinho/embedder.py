"""The default embedder: a sentence-transformers BERT model, run on the CPU in int8 by CTranslate2."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import NDArray

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 128
MAX_CHARACTERS = 2_000  # far more than those tokens cover
BATCH = 16
WORKERS = min(4, os.cpu_count() or 1)


class LocalEmbeddings(Embeddings):
    """Embeds the first 128 tokens of each text. Nothing is loaded or downloaded before the first call.

    `model` is a name on huggingface.co, or a folder with config.json, tokenizer.json and model.safetensors.
    """

    def __init__(self, model: str | Path = DEFAULT_MODEL) -> None:
        self.model = str(model)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        vectors: list[list[float]] = _shared(self.model).embed(texts).tolist() if texts else []
        return vectors

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


class _Encoder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        # Batches run side by side, one thread each: OpenMP's threads spin, which a busy machine pays for dearly.
        self._network = ctranslate2.Encoder(str(folder), compute_type="auto", inter_threads=WORKERS, intra_threads=1)

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        tokens = [list(self._tokenizer.encode(text[:MAX_CHARACTERS]).ids) for text in texts]
        if len(tokens) == 1:
            return self._pooled(tokens)
        order = sorted(range(len(tokens)), key=lambda i: len(tokens[i]))  # like lengths need little padding
        batches = [[tokens[i] for i in order[start : start + BATCH]] for start in range(0, len(order), BATCH)]
        with ThreadPoolExecutor(WORKERS) as pool:
            return np.concatenate(list(pool.map(self._pooled, batches)))[np.argsort(order)]

    def _pooled(self, batch: list[list[int]]) -> NDArray[np.float32]:
        states = np.array(self._network.forward_batch(batch).last_hidden_state)
        means = np.stack([state[: len(tokens)].mean(axis=0) for state, tokens in zip(states, batch, strict=True)])
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True), np.float32)


# Both by process id: a forked child has none of its parent's threads, so it cannot use their encoder or lock.
_loaded: dict[tuple[int, str], _Encoder] = {}
_loading: dict[int, threading.Lock] = {}


def _shared(model: str) -> _Encoder:
    key = (os.getpid(), model)
    if key not in _loaded:
        from ghinho.embedder_files import load_converted

        with _loading.setdefault(os.getpid(), threading.Lock()):
            if key not in _loaded:
                _loaded[key] = load_converted(model, _Encoder)
    return _loaded[key]
