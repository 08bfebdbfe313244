import json
import re
import unicodedata
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stdnum import luhn

import ghinho
from ghinho.guard import Guarded, follow, guard, guarding, names_secret
from ghinho.language.files import Languages, load

BRANDS = [("4", 16), ("4", 19), ("53", 16), ("2221", 16), ("37", 15), ("36", 14), ("3530", 16), ("62", 16)]
BRANDS += [("6011", 16), ("9704", 16), ("9704", 19)]
SEPARATORS = [" ", "  ", "-", " - ", ".", "_", "\n", "\r\n", "\t", "\u00a0", "\u2009", "\u200b", "\u2013", "\u3000"]
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
PIECES = ["mật khẩu", "mk", "pass", "là", "is", "otp", "mã", "pin", "cvv", "thẻ", "user", "đơn", "key", "và", "exp"]
PIECES += [
    "482913",
    "4410",
    "552",
    "04/29",
    "binh7",
    "Sen@2031x",
    "hoasenhong",
    "4111 1111 1111 1111",
    "[card]",
    "[otp]",
]
PIECES += [*":=/,.\"'\n{}", "\u0301", "\0"]

texts = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])).map("".join)).map("".join)


@st.composite
def cards(draw):
    prefix, length = draw(st.sampled_from(BRANDS))
    size = length - len(prefix) - 1
    digits = prefix + draw(st.text("0123456789", min_size=size, max_size=size))
    digits += luhn.calc_check_digit(digits)
    cuts = draw(st.sets(st.integers(1, length - 1)))
    typed = "".join((draw(st.sampled_from(SEPARATORS)) if at in cuts else "") + d for at, d in enumerate(digits))
    return typed.translate(FULL_WIDTH) if draw(st.booleans()) else typed


@settings(max_examples=300)
@given(
    st.sampled_from(["", "đây ", "abc", "0912345678 "]), cards(), st.sampled_from(["", " nhé", "xyz", " 0912345678"])
)
def test_no_card_survives_in_any_grouping(before, card, after):
    guarded = guard(before + card + after, load())
    assert "card" in guarded.found
    assert re.sub(r"\D", "", guarded.text.replace("0912345678", "")) == ""


@settings(max_examples=300)
@given(texts | st.text(), st.sampled_from([None, "card", "cvv", "password", "pin", "otp", "key"]))
def test_guarding_twice_equals_guarding_once(text, expecting):
    once = follow(text, load(), expecting)
    twice = follow(once.text, load(), expecting)
    assert (twice.text, twice.found) == (once.text, ())
    assert guard(once.text, load()).text == once.text


@settings(max_examples=200)
@given(st.lists(st.sampled_from(["user", "tk", "lan", "Lotus", "bearer", "là", "552", "04", "29,", "4.", "x!", "va"])))
def test_skipping_the_finders_for_plain_words_changes_nothing(words):
    quick = guard(" ".join(words), load())
    with patch.object(guarding, "_ONLY_WORDS", re.compile("(?!)")):
        assert guard(" ".join(words), load()) == quick


@given(st.lists(texts, max_size=3))
def test_json_stays_json(values):
    assert len(json.loads(guard(json.dumps(values), load()).text)) == len(values)


def test_text_is_cleaned_first():
    guarded = guard(unicodedata.normalize("NFD", "mật khẩu là senhồng77 \0"), load())
    assert guarded == Guarded("mật khẩu là [password] \ufffd", ("password",))


@pytest.mark.parametrize("filler", ["xin chào ", "1 ", "a", "mk "])
def test_a_secret_at_the_end_of_a_long_message_is_found(filler):
    text = filler * (6_000 // len(filler)) + ". Password: senhong77"
    assert guard(text, load()).text.endswith(". Password: [password]")


def test_a_third_language_needs_only_a_file(tmp_path):
    path = tmp_path / "fr.yaml"
    path.write_text("guard: {password: {names: [mot de passe]}, words: {link: [est]}}", encoding="utf-8")
    text = "mon mot de passe est soleil42"
    assert guard(text, load()).text == text
    assert guard(text, load(path)).text == "mon mot de passe est [password]"
    assert names_secret("mot_de_passe", load(path)) == "password"


def test_cards_need_no_language():
    assert guard("4111 1111 1111 1111 04/29 552", Languages({"xx": {}})).text == "[card] [expiry] [cvv]"


def test_no_group_is_possessive_since_early_releases_of_python_3_11_match_those_wrongly():
    sources = Path(ghinho.__file__).parent.glob("guard/*.py")
    assert [each.name for each in sources if re.search(r"\)(?:[*+?]|\{[\d,]+\})\+", each.read_text("utf-8"))] == []
