from datetime import UTC, datetime, timedelta

import pytest
from samples import CARD, checkpoint

from ghinho.limits import MAX_TEXT
from ghinho.records import stamp
from ghinho.runtime import bursts


@pytest.fixture
def queue(open_agent):
    """Queue texts as a channel would, each waiting a minute for the next, and return their burst."""
    agent = open_agent()

    def queue(*texts):
        for number, text in enumerate(texts):
            agent._reception.from_channel("pager", "7", f"m{number}", text, (), 60)
        inbox = agent._stores.inbox
        return bursts.so_far(inbox, inbox.get("pager:7@onboarding", "m0"))

    queue.agent = agent
    return queue


def test_a_full_burst_waits_no_longer(queue):
    burst = queue(*["alo"] * (bursts.MOST + 2))
    assert (len(burst), bursts.seconds_left(burst)) == (bursts.MOST, 0)
    assert bursts.as_one(burst).text == "alo"


def test_the_first_message_bounds_the_wait(queue):
    burst = queue("một", "hai")
    assert burst[-1].burst_until > stamp(datetime.now(UTC) + timedelta(seconds=30))
    assert 0 < bursts.seconds_left(burst) <= bursts.LONGEST.total_seconds()


def test_a_burst_is_no_longer_than_a_message(queue):
    assert len(queue("alo", "a " * (MAX_TEXT // 2 - 1))) == 1


@pytest.mark.parametrize(
    ("sent", "kept", "named"),
    [
        ([CARD[:9], CARD[10:]], ["[card]", "[card]"], "số thẻ"),
        (CARD.split(), ["[card]"] * 4, "số thẻ"),
        (["482915", "đó là mã otp nha"], ["[otp]", "đó là mã otp nha"], "OTP"),
    ],
)
def test_a_secret_that_only_the_whole_shows_leaves_the_earlier_messages(queue, monkeypatch, sent, kept, named):
    monkeypatch.setattr(bursts, "LONGEST", timedelta(0))
    agent, thread = queue.agent, queue(*sent)[0].thread_id
    agent.resume(thread)
    turns = agent.history(thread)
    assert [turn.text for turn in turns] == kept and named in turns[-1].reply
    assert sent[0] not in " ".join(each.text for each in checkpoint(agent, thread)["messages"])
    assert agent._reception.from_channel("pager", "7", "m0", sent[0], (), 60) is None  # a redelivery is still known
