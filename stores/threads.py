"""Threads: whose each is, and which need staff."""

import json
from datetime import datetime
from typing import NamedTuple

from ghinho.errors import NotFound
from ghinho.profile import NAME
from ghinho.records import stamp
from ghinho.state import Thread
from ghinho.stores.database import NO_LIMIT, Database, batches, equalities, marks
from ghinho.stores.needs import ACTIVE_CASE, REVIEW, SET_ASIDE, STANDING, UNDELIVERED, URGENT
from ghinho.stores.roster import Roster
from ghinho.stores.terms import Listing, Query, Terms, id_key

_WAITING = f"""CASE WHEN s.handover IS NOT NULL THEN 'handover' WHEN EXISTS (SELECT 1 {URGENT}) THEN 'urgent'
    WHEN EXISTS (SELECT 1 {REVIEW}) THEN 'review' WHEN EXISTS (SELECT 1 {SET_ASIDE}) THEN 'set_aside'
    WHEN EXISTS (SELECT 1 {UNDELIVERED}) THEN 'undelivered' END"""
RESTATE = f"""UPDATE threads SET (stage, waiting, priority) = (
    SELECT COALESCE(k.stage, s.stage), {_WAITING},
        CASE WHEN EXISTS (SELECT 1 {URGENT}) THEN 2 WHEN {_WAITING} IS NOT NULL THEN 1 ELSE 0 END
    FROM threads t {STANDING} {ACTIVE_CASE} WHERE t.id = threads.id)"""
_ORDER = "priority DESC, active_at DESC, id"


class Binding(NamedTuple):
    customer_id: str
    flow: str
    expecting: str | None  # the kind of secret that the thread's last message announced
    active_at: str


class Threads:
    def __init__(self, db: Database, roster: Roster, terms: Terms) -> None:
        self._db, self._roster, self._terms = db, roster, terms

    def binding(self, thread_id: str) -> Binding | None:
        row = self._db.row("SELECT customer_id, flow, expecting, active_at FROM threads WHERE id = ?", thread_id)
        return Binding(*row) if row else None

    def require(self, thread_id: str) -> Binding:
        """As `binding`, for a thread that must exist."""
        if (binding := self.binding(thread_id)) is None:
            raise NotFound(f"there is no thread {thread_id!r}")
        return binding

    def hold(self, thread_id: str, customer_id: str, flow: str) -> Binding:
        """Create the thread unless it exists, and keep other writers off it until the transaction ends."""
        row = self._db.row(
            "INSERT INTO threads (id, customer_id, flow, active_at, id_key) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at"
            " RETURNING customer_id, flow, expecting, active_at, stage",
            *(thread_id, customer_id, flow, stamp(), id_key(thread_id)),
        )
        assert row
        binding, stage = Binding(*row[:-1]), row[-1]
        if (binding.customer_id, binding.flow) == (customer_id, flow):  # otherwise the caller gives up
            self._roster.touch(customer_id, flow, binding.active_at)
            if stage is None:
                self.restate(customer_id)
        return binding

    def restate(self, customer_id: str) -> None:
        """Bring what listings sort and filter by in step. Call it in the transaction that changed the customer's
        cases or standing, or that closed a turn which calls for staff or is theirs.
        """
        self._db.execute(f"{RESTATE} WHERE customer_id = ?", customer_id)
        self._roster.restate(customer_id)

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
        self._roster.move(visitor, customer_id)

    def of(self, customer_id: str) -> list[str]:
        return [
            row[0] for row in self._db.rows("SELECT id FROM threads WHERE customer_id = ? ORDER BY id", customer_id)
        ]

    def find(
        self,
        wanted: dict[str, str],
        waiting: bool | None,
        queued: bool | None,
        query: Query | None,
        limit: int | None,
        offset: int,
    ) -> list[Thread]:
        """The urgent first, then others that wait for staff, then the latest. A filter set to None is off."""
        others = [] if waiting is None else ["priority > 0" if waiting else "priority = 0"]
        if queued is not None:
            others.append(f"id {'' if queued else 'NOT '}IN (SELECT thread_id FROM turns WHERE status = 'queued')")
        tests, limit = [*equalities(wanted, few=bool(queued)), *others], limit or NO_LIMIT
        if query:
            unindexed = [*equalities(wanted, few=True), *(test.replace("priority", "priority + 0") for test in others)]
            listing = Listing("threads", "id", tests, unindexed, list(wanted.values()), _ORDER)
            found = self._terms.page(query, listing, limit, offset)
            return [thread for batch in batches(found) for thread in self._select(marks(batch), *batch)]
        page = f"SELECT id FROM threads WHERE {' AND '.join(tests) or '1 = 1'} ORDER BY {_ORDER} LIMIT ? OFFSET ?"
        return self._select(page, *wanted.values(), limit, offset)

    def _select(self, ids: str, *parameters: object) -> list[Thread]:
        rows = self._db.rows(
            f"""SELECT t.id, t.customer_id,
                (SELECT value FROM facts WHERE customer_id = t.customer_id AND field = '{NAME}' AND is_current = 1
                 ORDER BY id DESC LIMIT 1),
                t.flow, t.stage, t.waiting, s.handover,
                (SELECT COUNT(*) FROM turns WHERE thread_id = t.id AND status = 'queued'), t.active_at, t.priority = 2
            FROM threads t {STANDING} WHERE t.id IN ({ids}) ORDER BY {_ORDER}""",
            *parameters,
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
