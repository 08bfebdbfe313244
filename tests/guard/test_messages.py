"""Whole messages, model-labelled. In the two files, `⟦kind:value⟧` is a secret, `⏎` a line break,
and what stands before ` >> ` the message before. Every card, password and key is invented or a test value.
"""

import re
from pathlib import Path

import pytest

from ghinho.guard import expectations, follow, guard
from ghinho.language.files import load

SECRET = re.compile(r"⟦(\w+):(.*?)⟧", re.DOTALL)


def lines(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", [*lines("secrets.txt"), *lines("lookalikes.txt")])
def test_secrets_become_markers_and_the_rest_stays(line):
    before, _, labelled = line.replace("⏎", "\n").rpartition(" >> ")
    guarded = follow(SECRET.sub(r"\2", labelled), load(), follow(before, load(), None).expecting)
    assert guarded.text == SECRET.sub(r"[\1]", labelled)
    assert guarded.found == tuple(dict.fromkeys(kind for kind, _ in SECRET.findall(labelled)))
    assert before or guard(SECRET.sub(r"\2", labelled), load()).text == guarded.text


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Chị đọc giúp em mã OTP nhé", "otp"),
        ("chờ xíu mình nhắn mật khẩu", "password"),
        ("my card number is", "card"),
        ("4111 1111 1111 1111", "cvv"),
        ("4111 1111 1111 1111 04/29 552", None),
        ("otp là 482913", None),
        ("I forgot my password", None),
        ("I forgot my PIN", None),
        ("mình không nhận được otp, gửi lại giúp mình", None),
        ("otp chưa về à, khi nào có chị đọc giúp em", "otp"),
        ("OTP của chị là gì ạ?", "otp"),
        ("chị đọc OTP giúp em được không", "otp"),
        ("pin có bền không", None),
        ("xin chào", None),
    ],
)
def test_what_a_message_announces(text, kind):
    expected = expectations.read(follow(text, load(), None).expecting)
    assert [each.kind for each in expected if each.state == expectations.NEXT] == ([kind] if kind else [])
