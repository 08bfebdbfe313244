"""A chat model can put an erased note into other words, which no search finds."""

from datetime import UTC, datetime

import pytest
from samples import bytes_under, say

from ghinho.records import stamp
from ghinho.runtime import erasure

PARAPHRASE = "Dạ, em sẽ tránh món có giáp xác ạ."


@pytest.mark.parametrize("way", ["delete_note", "purge"])
def test_a_reply_that_was_given_the_note_goes_whole(scripted, tmp_path, way):
    reply = ["Dạ, em chào mình ạ."]
    agent, requests = scripted(lambda _: reply[0], flow="support")
    earlier = say(agent, "shop mở cửa lúc nào vậy?", thread="other", customer="minh")
    reply[0] = PARAPHRASE
    say(agent, "mình bị dị ứng hải sản")
    cutoff = stamp(datetime.now(UTC))
    assert PARAPHRASE in say(agent, "có món gì ngon không?", thread="later").reply
    say(agent, "nhắc lại giúp mình", "cho mình gặp nhân viên", thread="later")
    agent.hand_back("later")
    [note] = agent.export("lan")["notes"]
    if way == "purge":
        say(agent, "cảm ơn", thread="other", customer="minh")
        erasure.purge(agent._stores, agent._retrieval, cutoff)
    else:
        agent.delete_note("lan", note["id"])
        assert agent.history("other") == [earlier]
    assert agent.history("later")[0].reply == "[erased]"
    assert "giáp xác".encode() not in bytes_under(tmp_path)
    reply[0] = "Dạ vâng ạ."
    requests.clear()
    for thread in ("t", "later"):
        say(agent, "mình nên ăn gì đây?", thread=thread)
    assert requests and "giáp xác" not in repr(requests) and "hải sản" not in repr(requests)
