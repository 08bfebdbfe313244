"""Reading a channel's quick messages together, so that they get one reply."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby, takewhile

from ghinho.guard import guard_together
from ghinho.inputs import CustomerMessage, StaffAction
from ghinho.language.files import Languages
from ghinho.limits import MAX_TEXT
from ghinho.stores.inbox import Entry, Inbox

MOST = 10  # messages
LONGEST = timedelta(seconds=10)  # that the first waits for the others


def seconds_left(burst: list[Entry]) -> float:
    """Until the customer is taken to have finished."""
    if not burst[-1].burst_until or len(burst) >= MOST:
        return 0
    end = min(datetime.fromisoformat(burst[-1].burst_until), datetime.fromisoformat(burst[0].at) + LONGEST)
    return max(0, min(end - datetime.now(UTC), LONGEST).total_seconds())


def so_far(inbox: Inbox, first: Entry) -> list[Entry]:
    """A message that did not come through a channel stands alone."""
    burst, room = [first], MAX_TEXT - len(first.text)
    later = inbox.page(first.thread_id, first.id, MOST - 1) if first.is_from_channel else []
    for each in takewhile(lambda each: each.is_from_channel and each.status == "queued", later):
        if (room := room - len(each.text) - 1) < 0:
            break
        burst.append(each)
    return burst


def gather(inbox: Inbox, first: Entry) -> list[Entry]:
    """Waits until the burst has ended."""
    burst = so_far(inbox, first)
    while seconds := seconds_left(burst):
        time.sleep(seconds)
        if len(longer := so_far(inbox, first)) == len(burst):
            break
        burst = longer
    return burst


def guarded(burst: list[Entry], languages: Languages) -> list[Entry]:
    """Each message without its part of any secret that only the whole shows."""
    worded = [each for each in burst if each.text]
    if len(worded) < 2:
        return burst
    changed = {
        each.id: replace(each, text=kept.text, secrets=kept.marked)
        for each, kept in zip(worded, guard_together([each.text for each in worded], languages), strict=True)
        if kept.found
    }
    return [changed.get(each.id, each) for each in burst]


def as_one(burst: list[Entry]) -> CustomerMessage | StaffAction:
    """Under the last one's id. A text sent twice counts once."""
    last = burst[-1].input
    if len(burst) == 1 or not isinstance(last, CustomerMessage):
        return last
    whole = "\n".join(text for text, _ in groupby(each.text for each in burst if each.text))
    secrets = dict.fromkeys(kind for each in burst for kind in each.secrets)
    media = tuple(item for each in burst for item in each.admitted)
    return replace(last, text=whole, secrets=tuple(secrets), media=media)
