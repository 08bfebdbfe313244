"""Language files that were written for the first release load, and have the effect that they had."""

from pathlib import Path

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from ghinho import Agent
from ghinho.fields import Field
from ghinho.guard import guard
from ghinho.language.analysis import analyze
from ghinho.language.cues import dialogue_cues
from ghinho.language.files import load
from ghinho.retrieval.search.reader import question_reader
from ghinho.understanding import Situation, understand
from ghinho.understanding.noting import take_notes

FILES = sorted((Path(__file__).parent / "first_release").iterdir())
LANGUAGES = load(*FILES)
FORM = Situation((Field("customer", "name"), Field("phone", "phone")), {})


def test_they_load_without_a_warning(caplog):
    load.__wrapped__(*FILES)
    assert not caplog.records


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("mon portable est 0912345678", {"phone": "0912345678"}),
        ("je suis Camille Roux", {"customer": "Camille Roux"}),
        ("mon portable est pas 0912345678", {}),
        ("mon portable est peut-être 0912345678", {}),
        ("entendu mon portable 0912345678", {}),
        ("sđt em nỏ 0912345678", {}),
    ],
)
def test_their_cues_give_and_withhold_values(text, values):
    assert understand(text, FORM, LANGUAGES).values == values


def test_their_other_cues_and_spellings_are_understood():
    assert understand("mrc", FORM, LANGUAGES).acts == {"thanks"}
    assert understand("oui", FORM, LANGUAGES).language == "fr"
    assert understand("y bóc", FORM, LANGUAGES).agrees is True
    assert understand("hônk", FORM, LANGUAGES).agrees is False
    assert understand("c'est pour madame", FORM, LANGUAGES).address_form == "madame"
    assert guard("mot de passe: Tulipe#2931", LANGUAGES).text == "mot de passe: [password]"


@pytest.mark.parametrize(
    "text",
    [
        "la livraison coûte combien",
        "avez vous des vases",
        "le vase est bleu hein",
        "pourquoi le vase est bleu",
        "le vase est à quel prix",
        "comment payer le vase",
        "le vase est bleu non alors",
        "le vase arrive quand",
        "peut-on payer le vase",
        "phí ship tính răng",
        "hàng ni đẹp hỉ",
    ],
)
def test_each_of_their_ways_to_ask_makes_a_question(text):
    assert analyze(text, LANGUAGES).clauses[-1].asks
    assert not analyze(text, load()).clauses[-1].asks


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("le vase est arrivé cassé", ["complaint"]),
        ("si le vase est arrivé cassé", []),
        ("le vase est jamais arrivé cassé", []),
        ("je suis allergique aux noix", ["constraint"]),
        ("je préfère le bleu", ["preference"]),
        ("ly mắc nứt", ["complaint"]),
        ("ly mô có bị nứt", []),
        ("nỏ ai nghe máy bực quá", ["complaint"]),
    ],
)
def test_their_notes_are_taken(text, kinds):
    assert [note.kind for note in take_notes(text, LANGUAGES)] == kinds


def test_their_joining_words_cut_clauses():
    assert (
        len(analyze("le vase est bleu et le bol est vert mais le plat est gris puis il casse", LANGUAGES).clauses) == 4
    )


@pytest.mark.parametrize(
    ("text", "read", "asks"),
    [
        ("bonjour la livr est quand", "la livraison est quand?", {"time", "other"}),
        ("dites-moi les fdp", "les frais de port?", {"other"}),
        ("les frais port", "les frais de port", set()),
        ("bhanh bao lau", "bảo hành bao lau?", {"time", "other"}),
    ],
)
def test_their_searches_are_read(text, read, asks):
    question = question_reader(LANGUAGES).question(text)
    assert (question.text(), question.asks) == (read, asks)


def test_self_in_a_dialogue_cue_stands_for_the_listed_words():
    assert dialogue_cues("vous vous souvenez de moi", LANGUAGES) == {"recollection"}
    assert "it" in dialogue_cues("kiện của choa", LANGUAGES) & dialogue_cues("kiện của tui", LANGUAGES)


def test_a_flow_speaks_them(tmp_path):
    flow = tmp_path / "shop.yaml"
    flow.write_text(f"name: shop\nlanguage_files: {[str(path) for path in FILES]}\nstages: [{{name: open}}]\n")
    with Agent(flow, db=tmp_path / "db", embeddings=DeterministicFakeEmbedding(size=8)) as agent:
        for thread in ("fr", "vi"):
            agent.send(thread, "hello")
        assert "De rien." in agent.send("fr", "merci").reply
        assert "có chi mô" in agent.send("vi", "cảm ơn nhé").reply
