from datetime import UTC, datetime, timedelta

import pytest
from samples import CARD

from ghinho.limits import MAX_TEXT
from ghinho.records import stamp
from ghinho.runtime import bursts


@pytest.fixture
def queue(open_agent):
    """Queue texts as a channel would, each waiting a minute for the next, and return their burst."""
    agent = open_agent()

    def queue(*texts):
        for number, text in enumerate(texts):
            agent._post.accept("pager", "7", f"m{number}", text, (), 60)
        inbox = agent._stores.inbox
        return bursts.so_far(inbox, inbox.get("pager:7@onboarding", "m0"))

    queue.languages = agent._flow.languages
    return queue


def test_a_full_burst_waits_no_longer(queue):
    burst = queue(*["alo"] * (bursts.MOST + 2))
    assert (len(burst), bursts.seconds_left(burst)) == (bursts.MOST, 0)
    assert bursts.as_one(burst, queue.languages).text == "alo"


def test_the_first_message_bounds_the_wait(queue):
    burst = queue("một", "hai")
    assert burst[-1].burst_until > stamp(datetime.now(UTC) + timedelta(seconds=30))
    assert 0 < bursts.seconds_left(burst) <= bursts.LONGEST.total_seconds()


def test_a_burst_is_no_longer_than_a_message(queue):
    assert len(queue("alo", "a " * (MAX_TEXT // 2 - 1))) == 1


def test_a_card_in_two_halves_is_not_put_together(queue):
    whole = bursts.as_one(queue(CARD[:9], CARD[9:]), queue.languages)
    assert "card" in whole.secrets and CARD[-4:] not in whole.text
