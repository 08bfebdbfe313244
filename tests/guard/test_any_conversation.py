"""Whatever was expected, the next message is guarded without an error."""

from guard.test_properties import PIECES
from hypothesis import given, settings
from hypothesis import strategies as st

from ghinho.guard import follow
from ghinho.language.files import load

MORE = ["cccd 048195007731", "0912345678", "à nhầm", "gửi", "nhé", "?", "ok", "30 triệu", "sk-abcdef0123456789abcdef"]
messages = st.lists(st.sampled_from([*PIECES, *MORE]), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=500)
@given(st.lists(messages, min_size=2, max_size=5))
def test_no_conversation_raises_or_keeps_a_card(conversation):
    expecting = None
    for text in conversation:
        guarded = follow(text, load(), expecting)
        assert "4111 1111 1111 1111" not in guarded.text
        expecting = guarded.expecting


def test_an_id_after_a_card_stays():
    expecting = follow("thẻ 5555 5555 5555 4444", load(), None).expecting
    assert follow("cccd 048195007731", load(), expecting).text == "cccd 048195007731"
