"""The turns table: an inbox while a row is queued, and the transcript ever after."""

import json
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NotRequired, TypedDict

from ghinho.inputs import ACTIONS, Action, Admitted, CustomerMessage, Media, StaffAction
from ghinho.records import stamp
from ghinho.state import Status
from ghinho.stores.database import NO_LIMIT, Database, Row, dump
from ghinho.stores.needs import FROM_CUSTOMER, TAKE_OVER

_SELECT = """SELECT m.id, m.thread_id, t.customer_id, m.message_id, m.at, m.text, m.expecting, m.secrets, m.action,
    m.status, m.attempts, m.result, m.retried_by, m.burst_until, m.media, m.undelivered,
    COALESCE(t.waiting, '') = 'set_aside',
    (SELECT p.action IS NOT NULL FROM turns p WHERE p.thread_id = m.thread_id AND p.id < m.id
    ORDER BY p.id DESC LIMIT 1) FROM turns m JOIN threads t ON t.id = m.thread_id"""
_HANDED_OVER = """SELECT 1 FROM ghinho_standings s JOIN threads t ON t.customer_id = s.customer_id AND t.flow = s.flow
    WHERE t.id = turns.thread_id AND s.handover IS NOT NULL"""
MOST_MISSED = 50  # staff replies in a row; short-term memory would not keep more

Citation = tuple[str, int, float]  # a hit's table, id and score


class Result(TypedDict):
    """What a turn came to. The first format lacks `options` and `commands`."""

    reply: str
    asked: str | None
    state: dict[str, Any]
    usage: dict[str, Any]
    documents: list[Citation]
    memories: list[Citation]
    sources: NotRequired[dict[str, str]]  # of the passages, by id, for when they have been replaced
    options: NotRequired[list[str]]
    commands: NotRequired[list[dict[str, Any]]]
    interposed: NotRequired[bool]  # a staff turn that did not run the graph


@dataclass(frozen=True)
class Entry:
    id: int
    thread_id: str
    customer_id: str
    message_id: str
    at: str
    text: str  # guarded
    expecting: str | None  # what the guard expected when it read the text
    secrets: tuple[str, ...]
    action: Action | None  # on a staff member's turn
    status: Status
    attempts: int
    result: Result | None
    retried_by: str | None = None  # empty when the staff member gave no id
    burst_until: str | None = None  # from a channel: until then, a next message is read together with it
    media: tuple[Media | Admitted, ...] = ()  # a channel's are admitted just before the turn
    undelivered: str | None = None
    follows_failure: bool = False  # its thread waits for staff over a message that was set aside
    follows_staff: bool = False  # the thread's turn before it is a staff member's
    by: str | None = None  # the staff member

    @property
    def is_from_channel(self) -> bool:
        return self.burst_until is not None

    @property
    def input(self) -> CustomerMessage | StaffAction:
        address = self.thread_id, self.customer_id, self.message_id, self.at
        if self.action:
            return StaffAction(*address, self.action, self.by)
        return CustomerMessage(*address, self.text, self.secrets, self.admitted)

    @property
    def admitted(self) -> tuple[Admitted, ...]:
        return tuple(each for each in self.media if isinstance(each, Admitted))


@dataclass(frozen=True)
class Chat:
    thread_id: str
    channel: str | None
    at: str  # of its last activity
    waiting: str | None


def _medium(stored: dict[str, Any]) -> Media | Admitted:
    return Admitted(**stored) if "verdict" in stored else Media(**stored)


def _entry(row: Row) -> Entry:
    named = dict(zip(Entry.__annotations__, row, strict=False))
    named["secrets"] = tuple(named["secrets"].split())
    named["result"] = named["result"] and json.loads(named["result"])
    named["media"] = tuple(map(_medium, json.loads(named["media"]))) if named["media"] else ()
    if action := named["action"] and json.loads(named["action"]):
        named["by"] = action.pop("by", None)
        named["action"] = ACTIONS[action["type"]](**action)
    return Entry(**named)


def entries(db: Database, where: str, *values: object) -> list[Entry]:
    """`where` tests the turn `m` and its thread `t`, and may go on to an order and a limit."""
    return [_entry(row) for row in db.rows(f"{_SELECT} WHERE {where}", *values)]


class Inbox:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(
        self,
        thread_id: str,
        message_id: str,
        text: str = "",
        expecting: str | None = None,
        secrets: tuple[str, ...] = (),
        action: Action | None = None,
        by: str | None = None,
        media: tuple[Media | Admitted, ...] = (),
        burst_until: str | None = None,
    ) -> None:
        done, items = action and vars(action) | {"by": by}, [vars(each) for each in media] or None
        self._db.execute(
            "INSERT INTO turns"
            " (thread_id, message_id, at, text, expecting, secrets, action, media, burst_until, status)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'queued')",
            *(thread_id, message_id, stamp(), text, expecting, " ".join(secrets), dump(done), dump(items), burst_until),
        )

    def get(self, thread_id: str, message_id: str) -> Entry | None:
        return self._first("m.thread_id = ? AND m.message_id = ?", thread_id, message_id)

    def of_customer(self, customer_id: str, message_id: str) -> Entry | None:
        """In whichever of the customer's threads it is."""
        return self._first("t.customer_id = ? AND m.message_id = ? ORDER BY m.id", customer_id, message_id)

    def _first(self, where: str, *values: object) -> Entry | None:
        return next(iter(entries(self._db, f"{where} LIMIT 1", *values)), None)

    def next_open(self, customer_id: str, flow: str) -> Entry | None:
        """The customer's oldest unanswered message, in any of their threads."""
        return self._first("t.customer_id = ? AND t.flow = ? AND m.status = 'queued' ORDER BY m.id", customer_id, flow)

    def last_open(self, thread_id: str) -> Entry | None:
        return self._first("m.thread_id = ? AND m.status = 'queued' ORDER BY m.id DESC", thread_id)

    def latest(self, customer_id: str, flow: str) -> Entry | None:
        """The customer's last turn in that flow, or failing that, in any."""
        last = "SELECT (SELECT MAX(id) FROM turns WHERE thread_id = o.id) FROM threads o WHERE o.customer_id = ?"
        return self._first(f"m.id IN ({last}) ORDER BY t.flow = ? DESC, m.id DESC", customer_id, flow)

    def awaited_in(self, customer_id: str, flow: str) -> str | None:
        """The thread where the customer last wrote, and so where they wait for staff."""
        query = (
            "SELECT t.id FROM turns m JOIN threads t ON t.id = m.thread_id WHERE t.customer_id = ? AND t.flow = ?"
            f" AND {FROM_CUSTOMER} ORDER BY m.id DESC LIMIT 1"
        )
        thread_id: str | None = self._db.value(query, customer_id, flow)
        return thread_id

    def chats(self, customer_id: str, flow: str, wanted: tuple[str, str], limit: int) -> list[Chat]:
        """The `wanted` threads and the customer's latest others, in the order that they began."""
        query = (
            "SELECT id, channel, active_at, waiting FROM (SELECT * FROM threads WHERE customer_id = ?"
            " AND flow || '' = ? ORDER BY id IN (?, ?) DESC, active_at DESC LIMIT ?) t"
            " ORDER BY (SELECT MIN(m.id) FROM turns m WHERE m.thread_id = t.id), id"
        )
        return [Chat(*row) for row in self._db.rows(query, customer_id, flow, *wanted, limit)]

    def recent(self, thread_id: str, limit: int) -> list[Entry]:
        """Newest first."""
        return entries(
            self._db, "m.thread_id = ? AND m.status != 'queued' ORDER BY m.id DESC LIMIT ?", thread_id, limit
        )

    def interposed_before(self, entry: Entry) -> list[Entry]:
        """The staff turns right before it that its thread's checkpoint has not seen, oldest first."""
        where = "m.thread_id = ? AND m.id < ? ORDER BY m.id DESC LIMIT ?"
        earlier = entries(self._db, where, entry.thread_id, entry.id, MOST_MISSED) if entry.follows_staff else ()
        return list(takewhile(lambda each: each.result and each.result.get("interposed"), earlier))[::-1]

    def last_take_over(self, customer_id: str, flow: str, since: str) -> Entry | None:
        where = f"t.customer_id = ? AND t.flow = ? AND m.at >= ? AND {TAKE_OVER} ORDER BY m.id DESC"
        return self._first(where, customer_id, flow, since)

    def admit(self, entry: Entry) -> bool:
        """Put its verdicts in place of the channel's references. False when another worker has answered it."""
        query = "UPDATE turns SET media = ? WHERE id = ? AND status = 'queued'"
        return bool(self._db.execute(query, dump([vars(each) for each in entry.media]), entry.id))

    def redact(self, entry: Entry) -> None:
        """Store its text again, now that a later message has shown a secret in it."""
        query = "UPDATE turns SET text = ?, secrets = ? WHERE id = ?"
        self._db.execute(query, entry.text, " ".join(entry.secrets), entry.id)
        self._db.owe_scrub()

    def last_heard(self, thread_id: str) -> str:
        """When the customer last wrote through the thread's channel; empty if that message has been purged."""
        query = "SELECT at FROM turns WHERE thread_id = ? AND burst_until IS NOT NULL ORDER BY id DESC LIMIT 1"
        return self._db.value(query, thread_id) or ""

    def depth(self, flow: str) -> int:
        depth: int = self._db.value(
            "SELECT COUNT(*) FROM turns m WHERE status = 'queued'"
            " AND (SELECT flow FROM threads WHERE id = m.thread_id) = ?",
            flow,
        )
        return depth

    def count_attempt(self, entry: Entry) -> int:
        """Returns how many have begun since the database server last started, this one included."""
        run = self._db.server_run
        query = (
            f"UPDATE turns SET attempts = CASE WHEN server_run != {run} THEN 1 ELSE attempts + 1 END,"
            f" server_run = {run} WHERE id = ? RETURNING attempts"
        )
        return int(self._db.value(query, entry.id) or 0)

    def clear_attempts(self, entry_id: int) -> None:
        self._db.execute("UPDATE turns SET attempts = 0 WHERE id = ? AND status = 'queued'", entry_id)

    def failed(self, thread_id: str) -> list[Entry]:
        """Those that were set aside, or that something could not be delivered for."""
        where = "m.thread_id = ? AND (m.status = 'set_aside' OR m.undelivered IS NOT NULL) ORDER BY m.id"
        return entries(self._db, where, thread_id)

    def is_answered_after(self, entry: Entry) -> bool:
        """Whether the customer has a later turn that went through, in any thread."""
        where = "t.customer_id = ? AND m.id > ? AND m.status != 'set_aside'"
        return self._first(where, entry.customer_id, entry.id) is not None

    def reopen(self, entry: Entry, by: str | None) -> None:
        """Queue a message that was set aside, in its old place."""
        self._db.execute(
            "UPDATE turns SET status = 'queued', attempts = 0, result = NULL, retried_by = ? WHERE id = ?",
            *(by or "", entry.id),
        )

    def close(self, entry: Entry, status: Status, result: Result, *, unless_handed_over: bool = False) -> bool:
        """False when another worker got there first, which a lock lost in a database restart allows.

        `unless_handed_over` is for a turn that found the customer with the agent. Hold the customer's row first.
        """
        query = "UPDATE turns SET status = ?, result = ? WHERE id = ? AND status = 'queued'"
        query += f" AND NOT EXISTS ({_HANDED_OVER})" if unless_handed_over else ""
        return bool(self._db.execute(query, status, dump(result), entry.id))

    def page(self, thread_id: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        where = "m.thread_id = ? AND m.id > ? ORDER BY m.id LIMIT ?"
        return entries(self._db, where, thread_id, after, limit or NO_LIMIT)
