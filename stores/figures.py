"""Counting cases, questions and handovers since a time. Trial customers are left out."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from ghinho.profile import CaseRecord
from ghinho.stores.database import Database, marks
from ghinho.stores.needs import is_action
from ghinho.stores.roster import TRIAL

QuestionOutcome = Literal["answered", "offered", "declined"]
_REAL = f"substr(customer_id, 1, {len(TRIAL)}) != '{TRIAL}'"
_REPLY, _HAND_BACK = is_action("r", "reply"), is_action("r", "hand_back")


class Handed(NamedTuple):
    """A handover, and the first reply and hand-back after it in any of the customer's threads."""

    at: str
    by_staff: bool
    replied: str | None
    handed_back: str | None


class Figures:
    def __init__(self, db: Database) -> None:
        self._db = db

    def standing(self, flow: str, since: str) -> dict[tuple[str, str], int]:
        """How many of the cases opened since then are at each stage with each status."""
        query = f"SELECT stage, status, COUNT(*) FROM cases WHERE flow = ? AND opened >= ? AND {_REAL} GROUP BY 1, 2"
        return {(stage, status): count for stage, status, count in self._db.rows(query, flow, since)}

    def unfinished(self, flow: str, since: str, stages: Sequence[str]) -> Iterator[CaseRecord]:
        """Those of them that are open at these stages, with only their values and skipped fields."""
        query = (
            "SELECT stage, data FROM cases WHERE flow = ? AND status = 'open' AND opened >= ?"
            f" AND stage IN ({marks(stages)}) AND {_REAL}"
        )
        for stage, text in self._db.rows(query, flow, since, *stages):
            data = json.loads(text)
            yield CaseRecord(flow, "", "", stage=stage, values=data.get("values", {}), skipped=tuple(data["skipped"]))

    def completed(self, flow: str, midnights: Sequence[str]) -> list[int]:
        """How many cases were completed between each time and the next, and still are."""
        days = list(pairwise(midnights))
        rows = self._db.rows(
            f"WITH days (since, until) AS (VALUES {', '.join(['(?, ?)'] * len(days))}) SELECT (SELECT COUNT(*)"
            f" FROM cases WHERE flow = ? AND status = 'completed' AND closed >= since AND closed < until AND {_REAL})"
            " FROM days ORDER BY since",
            *(*(each for day in days for each in day), flow),
        )
        return [count for (count,) in rows]

    def questions(self, host: str, since: str) -> dict[QuestionOutcome, int]:
        """The pattern is written out, as a database uses a partial index only for its very words."""
        return {
            outcome: self._db.value(
                "SELECT COUNT(*) FROM turns m CROSS JOIN threads t WHERE t.id = m.thread_id AND m.at >= ?"
                f""" AND m.result LIKE '{{"question":"{outcome}"%' AND t.flow = ? AND {_REAL}""",
                *(since, host),
            )
            for outcome in get_args(QuestionOutcome)
        }

    def handovers(self, host: str, since: str) -> list[Handed]:
        first = (
            "(SELECT MIN(r.at) FROM threads o CROSS JOIN turns r WHERE o.customer_id = t.customer_id"
            " AND o.flow || '' = t.flow AND r.thread_id = o.id AND r.id > m.id AND r.status != 'set_aside' AND {})"
        )
        rows = self._db.rows(
            f"SELECT m.at, m.action IS NOT NULL, {first.format(_REPLY)}, {first.format(_HAND_BACK)}"
            " FROM events e CROSS JOIN threads t CROSS JOIN turns m WHERE e.type = 'handover' AND e.at >= ?"
            f" AND t.id = e.thread_id AND t.flow = ? AND {_REAL}"
            " AND m.thread_id = e.thread_id AND m.message_id = e.message_id",
            *(since, host),
        )
        return [Handed(*row) for row in rows]
