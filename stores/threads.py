"""Threads: whose each is, and which need staff."""

import json
from datetime import datetime
from typing import NamedTuple

from ghinho.profile import NAME
from ghinho.records import stamp
from ghinho.state import Thread
from ghinho.stores.database import Database, equalities

# A message that was urgent, set aside or undelivered needs staff until one of them acts on the thread.
# One that was set aside is also settled when it is sent again, or a later one is retried, and that is answered.
_LATER = "SELECT 1 FROM turns later WHERE later.thread_id = t.id AND later.id > m.id AND"
_STILL_TRIED = "SELECT 1 FROM ghinho_outbox o WHERE o.thread_id = t.id AND o.reason IS NOT NULL AND o.due IS NOT NULL"
_RETRIED = "later.status = 'answered' AND (later.retried_by IS NOT NULL OR later.text = m.text)"
_URGENT = f"""EXISTS (SELECT 1 FROM events e JOIN turns m ON m.thread_id = e.thread_id AND m.message_id = e.message_id
    WHERE e.thread_id = t.id AND e.type = 'urgent' AND NOT EXISTS ({_LATER} later.action IS NOT NULL))"""
# The || keeps SQLite to the customer's own cases, where it would scan all that wait.
_WAITING = f"""COALESCE(CASE WHEN s.handover IS NOT NULL THEN 'handover' WHEN {_URGENT} THEN 'urgent' END, (
    SELECT 'review' FROM cases w WHERE w.customer_id = t.customer_id AND w.is_current = 1 AND w.status || '' = 'waiting'
    AND (t.flow IN (w.flow, w.host) OR w.flow = s.active) LIMIT 1), (
    SELECT 'set_aside' FROM turns m WHERE m.thread_id = t.id AND m.status = 'set_aside' AND NOT EXISTS (
        {_LATER} (later.action IS NOT NULL OR {_RETRIED})) LIMIT 1), (
    SELECT 'undelivered' FROM turns m WHERE m.thread_id = t.id AND m.undelivered IS NOT NULL
    AND (NOT EXISTS ({_LATER} later.action IS NOT NULL) OR EXISTS ({_STILL_TRIED})) LIMIT 1))"""
_STANDING = "LEFT JOIN ghinho_standings s ON s.customer_id = t.customer_id AND s.flow = t.flow"
RESTATE = f"""UPDATE threads SET (stage, waiting, priority) = (
    SELECT COALESCE(k.stage, s.stage), {_WAITING},
        CASE WHEN {_URGENT} THEN 2 WHEN {_WAITING} IS NOT NULL THEN 1 ELSE 0 END
    FROM threads t {_STANDING}
    LEFT JOIN cases k ON k.customer_id = t.customer_id AND k.flow = s.active AND k.is_current = 1
    WHERE t.id = threads.id)"""
_ORDER = "priority DESC, active_at DESC, id"


class Binding(NamedTuple):
    customer_id: str
    flow: str
    expecting: str | None  # the kind of secret that the thread's last message announced
    active_at: str


class Threads:
    def __init__(self, db: Database) -> None:
        self._db = db

    def binding(self, thread_id: str) -> Binding | None:
        row = self._db.row("SELECT customer_id, flow, expecting, active_at FROM threads WHERE id = ?", thread_id)
        return Binding(*row) if row else None

    def hold(self, thread_id: str, customer_id: str, flow: str) -> Binding:
        """Create the thread unless it exists, and keep other writers off it until the transaction ends."""
        row = self._db.row(
            "INSERT INTO threads (id, customer_id, flow, active_at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at"
            " RETURNING customer_id, flow, expecting, active_at, stage",
            *(thread_id, customer_id, flow, stamp()),
        )
        assert row
        if row[-1] is None:
            self._db.execute(f"{RESTATE} WHERE id = ?", thread_id)
        return Binding(*row[:-1])

    def restate(self, customer_id: str) -> None:
        """Bring what listings sort and filter by in step. Call it in the transaction that changed the customer's
        cases or standing, or that closed a turn which calls for staff or is theirs.
        """
        self._db.execute(f"{RESTATE} WHERE customer_id = ?", customer_id)

    def expect(self, thread_id: str, secret: str | None) -> None:
        self._db.execute("UPDATE threads SET expecting = ? WHERE id = ?", secret, thread_id)

    def channel(self, thread_id: str) -> str | None:
        channel: str | None = self._db.value("SELECT channel FROM threads WHERE id = ?", thread_id)
        return channel

    def connect(self, thread_id: str, channel: str, address: str) -> None:
        query = "UPDATE threads SET channel = ?, address = ? WHERE id = ? AND channel IS NULL"
        self._db.execute(query, channel, address, thread_id)

    def address(self, thread_id: str) -> str | None:
        address: str | None = self._db.value("SELECT address FROM threads WHERE id = ?", thread_id)
        return address

    def move(self, visitor: str, customer_id: str) -> None:
        self._db.execute("UPDATE threads SET customer_id = ? WHERE customer_id = ?", customer_id, visitor)

    def of(self, customer_id: str) -> list[str]:
        return [
            row[0] for row in self._db.rows("SELECT id FROM threads WHERE customer_id = ? ORDER BY id", customer_id)
        ]

    def find(
        self, wanted: dict[str, str], waiting: bool | None, queued: bool | None, limit: int | None, offset: int
    ) -> list[Thread]:
        """The urgent first, then others that wait for staff, then the latest. A filter set to None is off."""
        tests = equalities(wanted, few=bool(queued))
        if waiting is not None:
            tests.append("priority > 0" if waiting else "priority = 0")
        if queued is not None:
            tests.append(f"id {'' if queued else 'NOT '}IN (SELECT thread_id FROM turns WHERE status = 'queued')")
        rows = self._db.rows(
            f"""SELECT t.id, t.customer_id,
                (SELECT value FROM facts WHERE customer_id = t.customer_id AND field = '{NAME}' AND is_current = 1
                 ORDER BY id DESC LIMIT 1),
                t.flow, t.stage, t.waiting, s.handover,
                (SELECT COUNT(*) FROM turns WHERE thread_id = t.id AND status = 'queued'), t.active_at, t.priority = 2
            FROM threads t {_STANDING} WHERE t.id IN (
                SELECT id FROM threads WHERE {" AND ".join(tests) or "1 = 1"} ORDER BY {_ORDER} LIMIT ? OFFSET ?)
            ORDER BY {_ORDER}""",
            *(*wanted.values(), limit or 2**62, offset),
        )
        return [
            Thread(
                thread_id,
                customer_id,
                name,
                flow,
                stage,
                waiting,
                _summary(handover),
                queued,
                datetime.fromisoformat(at),
                bool(urgent),
            )
            for thread_id, customer_id, name, flow, stage, waiting, handover, queued, at, urgent in rows
        ]

    def count(self, flow: str) -> tuple[dict[str, int], int]:
        """How many threads each stage has, and how many of them wait for staff."""
        rows = self._db.rows("SELECT stage, COUNT(*), COUNT(waiting) FROM threads WHERE flow = ? GROUP BY 1", flow)
        return {stage: count for stage, count, _ in rows if stage}, sum(row[2] for row in rows)


def _summary(handover: str | None) -> str | None:
    return json.loads(handover)["summary"] if handover else None
