import numpy as np
import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from ghinho.embedder import LocalEmbeddings
from ghinho.stores.search.vectors import Embedder


def test_the_id_tells_models_and_sizes_apart_without_loading_them():
    kinds = [LocalEmbeddings("a/b"), LocalEmbeddings("a/c"), *(DeterministicFakeEmbedding(size=n) for n in (8, 9))]
    assert len({Embedder(each).id for each in kinds}) == 4


def test_a_query_is_embedded_once_until_forgotten(embedder, watched):
    assert np.linalg.norm(embedder.query("xin chào")) == pytest.approx(1)
    embedder.query("xin chào")
    assert watched.calls == 1
    embedder.forget_queries()
    embedder.query("xin chào")
    assert watched.calls == 2


def test_a_failure_is_logged_once_and_tried_again(no_pause, embedder, watched, caplog):
    watched.down = True
    assert embedder.query("riêng tư") is embedder.texts(["riêng tư"]) is None
    assert (watched.calls, len(caplog.records)) == (2, 1)
    assert "riêng tư" not in caplog.text
    watched.down = False
    assert embedder.texts(["a", "b"]).shape == (2, 384)


@pytest.mark.parametrize("answer", [[], [[1.0]], [[1.0], [1.0, 2.0]], [[1.0], [float("nan")]], [[], []], None])
def test_nonsense_from_the_embeddings_counts_as_a_failure(embedder, watched, answer):
    watched.embed_documents = lambda texts: answer
    assert embedder.texts(["a", "b"]) is None
