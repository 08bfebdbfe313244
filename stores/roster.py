"""A row for each customer of a served flow: why they need staff and since when, who has them, and what was read."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ghinho.stores import needs
from ghinho.stores.changes import Changes
from ghinho.stores.database import Database

TRIAL = "try-"  # begins the id of a customer that staff made up in the console
IDLE, ANSWERED, WAITING, URGENT = range(4)
_ROW = "customer_id = ? AND flow = ?"
_TAKEN_OVER = f"{needs.TAKE_OVER} AND m.status != 'queued'"
_REVIEW_SINCE = f"""(SELECT COALESCE((SELECT MAX(e.at) FROM threads o JOIN events e ON e.thread_id = o.id
    WHERE o.customer_id = t.customer_id AND e.type = 'review'), w.opened) {needs.REVIEW} LIMIT 1)"""
_CALLS = f"""SELECT t.id, (SELECT MIN(m.at) {needs.URGENT}), (SELECT MIN(m.at) {needs.SET_ASIDE}),
    (SELECT MIN(m.at) {needs.UNDELIVERED}), {_REVIEW_SINCE}, {needs.last_turn(needs.FROM_CUSTOMER)},
    {needs.last_turn(needs.STAFF_REPLY)}, {needs.last_turn(_TAKEN_OVER)}
    FROM threads t {needs.STANDING} WHERE t.customer_id = ? AND t.flow || '' = ? ORDER BY t.active_at DESC"""


class _Former(NamedTuple):
    """A row as it was, and what one of its threads says now."""

    flow: str
    needs: str
    read_up_to: int
    taken_by: str | None
    last_take_over: int
    needs_staff: int | None  # None when the row has no thread left
    stage: str | None
    status: str | None  # of the active case
    handover: str | None


class _Calls(NamedTuple):
    """Of one thread: since when it has had each reason for staff, and the ids of its last turns of three kinds."""

    thread_id: str
    urgent: str | None
    set_aside: str | None
    undelivered: str | None
    review: str | None
    message: int
    reply: int
    take_over: int


class Roster:
    """Keeps those rows up to date. A caller that writes must hold the customer's row in `customers`."""

    def __init__(self, db: Database, changes: Changes) -> None:
        self._db, self._changes = db, changes

    def touch(self, customer_id: str, flow: str, at: str) -> None:
        self._db.execute(
            "INSERT INTO ghinho_roster (customer_id, flow, is_trial, active_at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (customer_id, flow) DO UPDATE SET active_at = excluded.active_at",
            *(customer_id, flow, int(customer_id.startswith(TRIAL)), at),
        )

    def is_attended(self, customer_id: str, flow: str) -> bool:
        """Whether staff are meant to read what the customer writes."""
        query = f"SELECT priority, taken_by FROM ghinho_roster WHERE {_ROW}"
        return any(self._db.row(query, customer_id, flow) or ())

    def taken(self, customer_id: str) -> dict[str, str | None]:
        """Who has the customer, in each flow where they have a thread."""
        return dict(self._db.rows("SELECT flow, taken_by FROM ghinho_roster WHERE customer_id = ?", customer_id))

    def give(self, customer_id: str, flow: str, name: str | None) -> None:
        """Set who has the customer. What the agent has already dealt with does not become unread."""
        heard = f"SELECT MAX({needs.last_turn(needs.FROM_CUSTOMER)}) FROM threads t WHERE t.customer_id = ?"
        self._db.execute(
            f"UPDATE ghinho_roster SET taken_by = ?, read_up_to = CASE WHEN priority = {IDLE} AND taken_by IS NULL"
            f" THEN ({heard}) ELSE read_up_to END WHERE {_ROW}",
            *(name, customer_id, customer_id, flow),
        )
        self.restate(customer_id)

    def mark_read(self, customer_id: str, flow: str, turn_id: int) -> None:
        """Never past the last turn that exists, or later messages would arrive already read."""
        query = (
            f"UPDATE ghinho_roster SET read_up_to = ? WHERE {_ROW} AND read_up_to < ?"
            " AND ? <= (SELECT MAX(id) FROM turns)"
        )
        if self._db.execute(query, turn_id, customer_id, flow, turn_id, turn_id):
            self.restate(customer_id)

    def move(self, visitor: str, customer_id: str) -> None:
        """The visitor's rows go with the visitor. Where both have been taken, the account's taker stays."""
        self._db.execute(
            """INSERT INTO ghinho_roster (customer_id, flow, is_trial, active_at, read_up_to, taken_by, last_take_over)
            SELECT ?, flow, ?, active_at, read_up_to, taken_by, last_take_over FROM ghinho_roster WHERE customer_id = ?
            ON CONFLICT (customer_id, flow) DO UPDATE SET
                taken_by = COALESCE(ghinho_roster.taken_by, excluded.taken_by),
                last_take_over = CASE WHEN excluded.last_take_over > ghinho_roster.last_take_over
                    THEN excluded.last_take_over ELSE ghinho_roster.last_take_over END""",
            *(customer_id, int(customer_id.startswith(TRIAL)), visitor),
        )

    def restate(self, customer_id: str) -> None:
        """Derive the customer's rows again, from threads that are in step."""
        rows = self._db.rows(
            f"""SELECT r.flow, r.needs, r.read_up_to, r.taken_by, r.last_take_over,
                t.priority, t.stage, k.status, s.handover
            FROM ghinho_roster r LEFT JOIN threads t ON t.customer_id = r.customer_id AND t.flow || '' = r.flow
            {needs.STANDING} {needs.ACTIVE_CASE} WHERE r.customer_id = ? ORDER BY r.flow, t.priority DESC""",
            customer_id,
        )
        for flow, theirs in groupby(map(_Former._make, rows), lambda each: each.flow):
            if (was := next(theirs)).needs_staff is None:
                self._db.execute(f"DELETE FROM ghinho_roster WHERE {_ROW}", customer_id, flow)
                continue
            row = self._derived(customer_id, was)
            columns = ", ".join(f"{name} = ?" for name in row)
            self._db.execute(f"UPDATE ghinho_roster SET {columns} WHERE {_ROW}", *row.values(), customer_id, flow)
        self._changes.note()

    def restate_all(self) -> None:
        for (customer_id,) in self._db.rows("SELECT DISTINCT customer_id FROM ghinho_roster"):
            self.restate(customer_id)

    def _derived(self, customer_id: str, was: _Former) -> dict[str, object]:
        """A take ends with the hand-back or the decision after which staff are no longer needed."""
        is_done = not was.needs_staff and {"handover", "review"}.intersection(was.needs.split())
        taken_by = None if is_done else was.taken_by
        found = self._db.rows(_CALLS, customer_id, was.flow) if was.needs_staff or taken_by else []
        threads = [_Calls._make(row) for row in found]
        message, reply, take_over = (max((row[column] for row in found), default=0) for column in (-3, -2, -1))
        handed_over = was.handover and json.loads(was.handover)["at"]
        if handed_over and take_over > was.last_take_over:
            taken_by = self._actor(take_over, handed_over) or taken_by
        waits = {reason: _earliest(threads, reason) for reason in ("urgent", "review", "set_aside", "undelivered")}
        waits["handover"] = handed_over and self._unanswered_since(customer_id, was.flow, handed_over, reply)
        since = waits["urgent"] or min(filter(None, waits.values()), default="")
        reasons = [reason for reason, at in waits.items() if at or (reason == "handover" and was.handover)]
        pressing = ["urgent"] if waits["urgent"] or was.handover else ["set_aside", "undelivered"]
        return {
            "priority": URGENT if waits["urgent"] else WAITING if since else ANSWERED if was.handover else IDLE,
            "since": since,
            "needs": " ".join(reasons),
            "thread_id": next((it.thread_id for reason in pressing for it in threads if getattr(it, reason)), None),
            "stage": None if was.status in ("rejected", "withdrawn") else was.stage,
            "to_review": int("review" in reasons),
            "is_rejected": int(was.status == "rejected"),
            "is_unread": int(message > max(reply, was.read_up_to)),
            "read_up_to": max(reply, was.read_up_to),
            "taken_by": taken_by,
            "last_take_over": max(take_over, was.last_take_over),
        }

    def _actor(self, turn_id: int, since: str) -> str | None:
        action = self._db.value("SELECT action FROM turns WHERE id = ? AND at >= ?", turn_id, since)
        name: str | None = json.loads(action or "{}").get("by")
        return name

    def _unanswered_since(self, customer_id: str, flow: str, began: str, reply: int) -> str | None:
        """The handover, until staff reply. After that, the customer's first message since their last reply."""
        if (self._db.value("SELECT at FROM turns WHERE id = ?", reply) or "") < began:
            return began
        first = f"SELECT MIN(m.at) FROM turns m WHERE m.thread_id = t.id AND m.id > ? AND {needs.FROM_CUSTOMER}"
        query = f"SELECT MIN(({first})) FROM threads t WHERE t.customer_id = ? AND t.flow || '' = ?"
        since: str | None = self._db.value(query, reply, customer_id, flow)
        return since


def _earliest(threads: Sequence[_Calls], reason: str) -> str | None:
    return min((at for each in threads if (at := getattr(each, reason))), default=None)
