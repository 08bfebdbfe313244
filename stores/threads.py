"""Threads: whose each is, and which need staff."""

import json
from datetime import datetime
from typing import NamedTuple

from ghinho.profile import NAME
from ghinho.records import stamp
from ghinho.state import Thread
from ghinho.stores.database import Database

# A message that was urgent or was set aside needs staff until one of them acts on the thread.
_URGENT = """t.id IN (SELECT e.thread_id FROM events e
    JOIN turns told ON told.thread_id = e.thread_id AND told.message_id = e.message_id
    WHERE e.type = 'urgent' AND NOT EXISTS (SELECT 1 FROM turns later WHERE later.thread_id = e.thread_id
                                            AND later.id > told.id AND later.action IS NOT NULL))"""
# The || keeps SQLite to the customer's own cases, where it would scan all that wait.
_WAITING = f"""COALESCE(CASE WHEN s.handover IS NOT NULL THEN 'handover' WHEN {_URGENT} THEN 'urgent' END, (
    SELECT 'review' FROM cases w WHERE w.customer_id = t.customer_id AND w.is_current = 1 AND w.status || '' = 'waiting'
    AND (t.flow IN (w.flow, w.host) OR w.flow = s.active) LIMIT 1), (
    SELECT 'set_aside' FROM turns failed WHERE failed.thread_id = t.id AND failed.status = 'set_aside'
    AND NOT EXISTS (SELECT 1 FROM turns later WHERE later.thread_id = t.id AND later.id > failed.id
                    AND later.action IS NOT NULL) LIMIT 1))"""
_WITH_CASES = """threads t LEFT JOIN ghinho_standings s ON s.customer_id = t.customer_id AND s.flow = t.flow
    LEFT JOIN cases k ON k.customer_id = t.customer_id AND k.flow = s.active AND k.is_current = 1"""
_STAGE = "COALESCE(k.stage, s.stage)"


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
            " RETURNING customer_id, flow, expecting, active_at",
            *(thread_id, customer_id, flow, stamp()),
        )
        assert row
        return Binding(*row)

    def expect(self, thread_id: str, secret: str | None) -> None:
        self._db.execute("UPDATE threads SET expecting = ? WHERE id = ?", secret, thread_id)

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
        columns = {"customer_id": "t.customer_id", "flow": "t.flow", "stage": _STAGE}
        tests = [f"{columns[name]} = ?" for name in wanted]
        if waiting is not None:
            tests.append(f"{_WAITING} IS {'NOT ' * waiting}NULL")
        if queued is not None:
            tests.append(f"t.id {'' if queued else 'NOT '}IN (SELECT thread_id FROM turns WHERE status = 'queued')")
        rows = self._db.rows(
            f"""SELECT t.id, t.customer_id,
                (SELECT value FROM facts WHERE customer_id = t.customer_id AND field = '{NAME}' AND is_current = 1
                 ORDER BY id DESC LIMIT 1),
                t.flow, {_STAGE}, {_WAITING}, s.handover,
                (SELECT COUNT(*) FROM turns WHERE thread_id = t.id AND status = 'queued'), t.active_at,
                {_URGENT} AS urgent
            FROM {_WITH_CASES} WHERE {" AND ".join(tests) or "1 = 1"}
            ORDER BY urgent DESC, {_WAITING} IS NULL, t.active_at DESC, t.id LIMIT ? OFFSET ?""",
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
        rows = self._db.rows(
            f"SELECT {_STAGE}, COUNT(*), COUNT({_WAITING}) FROM {_WITH_CASES} WHERE t.flow = ? GROUP BY 1", flow
        )
        return {stage: count for stage, count, _ in rows if stage}, sum(row[2] for row in rows)


def _summary(handover: str | None) -> str | None:
    return json.loads(handover)["summary"] if handover else None
