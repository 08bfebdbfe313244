"""Replicas that download on different days must get the same weights."""

import re

import huggingface_hub
import pytest

from ghinho.encoders import EMBEDDER, RERANKER, files


@pytest.mark.parametrize("model", [EMBEDDER, RERANKER])
def test_every_look_up_of_a_default_model_names_one_commit(model, monkeypatch):
    asked = []
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, revision: asked.append(revision))
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda url, **_: asked.append(url.split("/")[-2]))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, revision: asked.append(revision))
    files._download(model)
    assert len(asked) == 3 * len(files.FILES) and len(set(asked)) == 1
    assert re.fullmatch("[0-9a-f]{40}", asked[0])
