"""What a soak saw, and the promises that it is held to."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from benchmarks import workload

Json = dict[str, Any]


@dataclass
class Record:
    acknowledged: dict[str, list[str]] = field(default_factory=dict)  # message ids by thread, in order
    statuses: list[int] = field(default_factory=list)  # of every delivery
    followed: list[Json] = field(default_factory=list)  # the events that a reader got by cursor, during the faults
    faults: Counter[str] = field(default_factory=Counter)  # only those that met unanswered messages
    # Read at the end.
    turns: dict[str, list[Json]] = field(default_factory=dict)
    events: list[Json] = field(default_factory=list)

    @property
    def messages(self) -> int:
        return sum(map(len, self.acknowledged.values()))


def problems(record: Record) -> Iterator[str]:
    by_thread: dict[str, list[Json]] = defaultdict(list)
    for event in record.events:
        by_thread[event["thread_id"]].append(event)
    for thread, ids in record.acknowledged.items():
        for problem in _of_thread(ids, record.turns[thread], by_thread.pop(thread, [])):
            yield f"{thread}: {problem}"
    if by_thread:
        yield f"there are events of threads that nobody wrote to: {sorted(by_thread)}"
    if record.followed != record.events:
        yield "a reader that followed the cursor saw other events than are stored"
    if wrong := Counter(status for status in record.statuses if status not in (0, 202, 429, 503)):
        yield f"deliveries met unexpected statuses: {dict(wrong)}"


def _of_thread(ids: list[str], turns: list[Json], events: list[Json]) -> Iterator[str]:
    if (stored := [turn["message_id"] for turn in turns]) != ids:
        yield f"acknowledged {ids}, but the transcript has {stored}"
    for turn in turns:
        if turn["status"] != "answered":
            yield f"message {turn['message_id']} is {turn['status']}"
    replies = [(event["message_id"], event["data"]["text"]) for event in events if event["type"] == "reply"]
    if replies != [(turn["message_id"], turn["reply"]) for turn in turns]:
        yield f"the reply events, for {[each for each, _ in replies]}, do not match the transcript"
    if sum(event["type"] == "completed" for event in events) > 1:
        yield "its onboarding was completed more than once"
    # Each answer is to the question before it, so a turn that ran on a stale state leaves a field unfilled.
    if len(turns) >= len(workload.onboarding()) and (missing := turns[-1]["state"]["missing"]):
        yield f"its onboarding still lacks {missing}"
