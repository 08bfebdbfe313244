"""The default embedder: a sentence-transformers BERT model, run on the CPU."""

from pathlib import Path

import numpy as np
from langchain_core.embeddings import Embeddings

from ghinho.encoders import EMBEDDER
from ghinho.encoders.network import network

DEFAULT_MODEL = EMBEDDER
DEFAULT_ID = f"LocalEmbeddings:{DEFAULT_MODEL}"  # as the stores name it
BATCH = 16


class LocalEmbeddings(Embeddings):
    """Embeds the first 128 tokens of each text. Nothing is loaded or downloaded before the first call.

    `model` is a name on huggingface.co, or a folder with config.json, tokenizer.json and model.safetensors.
    """

    def __init__(self, model: str | Path = DEFAULT_MODEL) -> None:
        self.model = str(model)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        if not texts:
            return []
        loaded = network(self.model)
        means = loaded.run([loaded.tokens(text) for text in texts], lambda states: states.mean(axis=0), BATCH)
        vectors: list[list[float]] = (means / np.linalg.norm(means, axis=1, keepdims=True)).tolist()
        return vectors

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]
