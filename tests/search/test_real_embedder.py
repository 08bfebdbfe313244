"""The default embedder: downloading and converting it, and what search achieves with it."""

import json
import multiprocessing
from pathlib import Path
from statistics import mean

import huggingface_hub
import numpy as np
import pytest
import yaml
from safetensors.numpy import save_file
from samples import quoted, reached

from ghinho.embedder import DEFAULT_MODEL, LocalEmbeddings
from ghinho.encoders import RERANKER, REVISIONS, files
from ghinho.encoders.network import network
from ghinho.encoders.reranker import Reranker
from ghinho.errors import GhinhoError, InvalidInput
from ghinho.language.files import load
from ghinho.records import Section
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.lessons import Lessons
from ghinho.retrieval.search.paraphrases import grouped, read
from ghinho.stores.schema import open_database
from ghinho.stores.search.vectors import Embedder

SAMPLES = yaml.load((Path(__file__).parent / "samples.yaml").read_bytes(), yaml.BaseLoader)


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    db, embedder = open_database(tmp_path_factory.mktemp("real") / "real.db"), Embedder(LocalEmbeddings())
    documents, lessons = Documents(db, embedder, load(), Reranker()), Lessons(db, embedder, load(), Reranker())
    sections = [Section(each["heading"], each["text"]) for each in SAMPLES["policy"]]
    assert documents.put("policy.md", None, sections) == (len(sections), len(sections))
    for lesson in SAMPLES["lessons"]:
        lessons.teach(lesson["question"], lesson["answer"])
    yield documents, lessons
    db.close()


def test_vectors_carry_meaning_across_languages_whatever_the_batch():
    texts = ["Con mèo đang ngủ trên ghế.", "The cat is asleep on the chair.", "Lãi suất tăng. " * 900, "", "\0"]
    vectors = np.array(LocalEmbeddings().embed_documents(texts))
    assert vectors[0] @ vectors[1] > 0.8 > 0.3 > vectors[0] @ vectors[2]
    assert vectors[1] @ LocalEmbeddings().embed_query(texts[1]) > 0.995


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
def test_a_forked_child_can_embed():
    vector = LocalEmbeddings().embed_query("xin chào")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(LocalEmbeddings().embed_query, ["xin chào"]).get(120) == pytest.approx(vector)


def test_chat_questions_get_the_sentence_that_answers(stores):
    asked = {question: words for each in SAMPLES["policy"] for question, words in each["asked"].items()}
    quotes = {question: quoted(stores[0], question) for question in asked}
    missed = {question: quote for question, quote in quotes.items() if asked[question] not in quote}
    assert len(missed) <= 0.4 * len(asked), missed
    lost = [question for question in missed if asked[question] not in reached(stores[0], question)]
    assert len(lost) <= 0.1 * len(asked), lost


def test_other_questions_and_small_talk_get_nothing(stores):
    assert mean(not quoted(stores[0], question) for question in SAMPLES["uncovered"]) >= 0.8
    assert [text for text in SAMPLES["small_talk"] if quoted(stores[0], text) or quoted(stores[1], text)] == []


def test_lessons_answer_paraphrases_but_not_their_neighbours(stores):
    same = {question: each["answer"] for each in SAMPLES["lessons"] for question in each["same"]}
    different = [question for each in SAMPLES["lessons"] for question in each["different"]]
    missed = [question for question in same if quoted(stores[1], question) != same[question]]
    mistaken = [question for question in different if quoted(stores[1], question)]
    assert len(missed) <= 0.25 * len(same), missed
    assert len(mistaken) <= 0.1 * len(different), mistaken


def test_gaps_group_across_wordings_and_languages():
    texts = ["Có trả góp không?", "Có bán dao không?", "tra gop dc ko a", "Can I pay in instalments?"]
    assert grouped(read(texts, texts, Embedder(LocalEmbeddings()), load())) == [0, 1, 0, 0]


@pytest.fixture
def tiny_model(tmp_path, monkeypatch):
    """A one-layer BERT with random weights and a two-word vocabulary, and an empty cache folder."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder, random, layer = tmp_path / "model", np.random.default_rng(0), "encoder.layer.0"
    folder.mkdir()
    matrices = [f"embeddings.{kind}_embeddings" for kind in ("word", "token_type", "position")]
    matrices += [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
    matrices += [f"{layer}.{part}.dense" for part in ("attention.output", "intermediate", "output")]
    norms = [f"{part}.LayerNorm" for part in ("embeddings", f"{layer}.attention.output", f"{layer}.output")]
    shapes = {f"{name}.weight": (16, 16) for name in matrices} | {f"{name}.weight": (16,) for name in norms}
    shapes |= {f"{name}.bias": (16,) for name in matrices + norms}
    weights = {name: random.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    config = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    (folder / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 1, "num_attention_heads": 2}))
    vocabulary = {"type": "WordLevel", "vocab": {"?": 0, "yes": 1}, "unk_token": "?"}
    (folder / "tokenizer.json").write_text(json.dumps({"version": "1.0", "added_tokens": [], "model": vocabulary}))
    return folder


def converted(folder):
    return [path for path in (folder.parent / "cache" / "ghinho").iterdir() if path.is_dir()]


@pytest.mark.parametrize("fault", [ConnectionError("no route"), KeyboardInterrupt()])
def test_a_failed_or_interrupted_download_leaves_nothing_and_is_tried_again(tiny_model, monkeypatch, fault):
    faults, telemetry = [fault], []

    def download(model, name, revision):
        telemetry.append(not huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY)
        if name == "model.safetensors" and faults:
            raise faults.pop()
        return str(tiny_model / name)

    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    embeddings = LocalEmbeddings(f"invented/{type(fault).__name__}")
    with pytest.raises(GhinhoError if isinstance(fault, Exception) else KeyboardInterrupt) as raised:
        embeddings.embed_query("yes")
    assert str(fault) in str(raised.value)
    assert converted(tiny_model) == []
    assert len(embeddings.embed_query("yes")) == 16
    assert telemetry == [False] * 6


def test_a_converted_model_needs_no_network(monkeypatch):
    LocalEmbeddings().embed_query("xin chào")
    monkeypatch.delattr(files, "_download")
    assert files.load_converted(DEFAULT_MODEL, lambda folder: (folder / "model.bin").is_file())


def test_a_damaged_conversion_is_made_again(tiny_model):
    model = files.load_converted(str(tiny_model), lambda folder: folder / "model.bin")
    model.write_bytes(model.read_bytes()[:100])
    assert len(LocalEmbeddings(tiny_model).embed_query("yes")) == 16


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("model.safetensors", b"cut short", "cannot use the model"),
        ("config.json", b'{"model_type": "t5"}', "not a BERT model"),
        ("tokenizer.json", None, "has no tokenizer.json"),
    ],
)
def test_an_unusable_model_folder_is_explained(tiny_model, name, content, cause):
    (tiny_model / name).write_bytes(content) if content else (tiny_model / name).unlink()
    with pytest.raises(InvalidInput, match=cause):
        LocalEmbeddings(tiny_model).embed_query("yes")
    assert converted(tiny_model) == []


def test_with_no_network_the_download_is_not_started(tiny_model, monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError("no route to host")

    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", unreachable)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)
    with pytest.raises(GhinhoError, match="no route to host"):
        LocalEmbeddings("example/not-cached").embed_query("xin chào")


def test_the_reranker_prefers_the_answer_in_any_language_and_shares_the_embedders_tokenizer():
    texts = ["Gói quà có phí 15.000đ.", "Gift wrapping costs $2.", "Phí giao hàng là 20.000đ.", "Mèo ngủ. " * 900, ""]
    LocalEmbeddings().embed_query("xin chào")
    scores = Reranker().scores("Phí gói quà bao nhiêu?", texts)
    assert min(scores[:2]) > max(scores[2:])
    vocabularies = [json.loads((files._cache_folder(each) / "tokenizer.json").read_bytes()) for each in REVISIONS]
    assert all(vocabularies[0][part] == vocabularies[1][part] for part in ("model", "normalizer", "post_processor"))
    assert network(RERANKER).tokenizer is network(DEFAULT_MODEL).tokenizer


def test_a_model_with_no_head_is_no_reranker(tiny_model, caplog):
    assert Reranker(tiny_model).scores("yes?", ["yes"]) is None
    assert "not a cross-encoder" in caplog.text
