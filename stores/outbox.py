"""Events on their way to a channel or a webhook. Any replica may take one, for as long as it renews its lease."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import islice
from typing import NamedTuple
from uuid import uuid4

from ghinho.records import stamp
from ghinho.stores.database import Database, marks
from ghinho.stores.threads import Threads

_ENQUEUE = """INSERT INTO ghinho_outbox (event, destination, flow, thread_id, message_id, queued_at, due)
    SELECT e.number, d.name, d.flow, e.thread_id, e.message_id, e.at, e.at
    FROM events e CROSS JOIN threads t CROSS JOIN ghinho_destinations d
    WHERE e.number >= ? AND t.id = e.thread_id AND d.flow = t.flow AND d.type = e.type
    AND (d.is_channel = 0 OR d.name = t.channel)"""
PAGE = 64
_FREE = "holder IS NULL AND due <= ?"
_HELD = "event = ? AND destination = ? AND holder = ?"
_AGAIN = "UPDATE ghinho_outbox SET due = ?, queued_at = ?, attempts = 0 WHERE holder IS NULL AND reason IS NOT NULL"
_MOVE = "UPDATE ghinho_outbox SET due = ? WHERE thread_id = ? AND holder IS NULL AND due IS NOT NULL"


class Destination(NamedTuple):
    name: str
    types: Collection[str]
    is_channel: bool


class Parcel(NamedTuple):
    event: int
    destination: str
    thread_id: str
    message_id: str
    queued_at: str
    attempts: int  # that failed
    parts: int  # that have been sent
    reason: str | None
    holder: str

    @property
    def key(self) -> tuple[int, str, str]:
        return self.event, self.destination, self.holder


class Lease(NamedTuple):
    event: int
    destination: str
    holder: str
    until: str


def enqueue(db: Database, first_event: int) -> None:
    """Call it in the transaction that added the events from that number on."""
    db.execute(_ENQUEUE, first_event)


class Outbox:
    def __init__(self, db: Database, threads: Threads) -> None:
        self._db, self._threads = db, threads

    def route(self, flow: str, destinations: Sequence[Destination]) -> None:
        """Replace the flow's webhooks. A channel stays, so that its replies wait until it is served again."""
        with self._db.transaction():
            self._db.execute("DELETE FROM ghinho_destinations WHERE flow = ? AND is_channel = 0", flow)
            self._db.execute_many(
                "INSERT INTO ghinho_destinations VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [(flow, kind, each.name, int(each.is_channel)) for each in destinations for kind in each.types],
            )

    def awaited(self, flow: str) -> list[str]:
        """The destinations that something waits for."""
        query = "SELECT DISTINCT destination FROM ghinho_outbox WHERE flow = ? AND due IS NOT NULL"
        return [name for (name,) in self._db.rows(query, flow)]

    def is_routed(self, flow: str, destination: str) -> bool:
        return bool(self._db.row("SELECT 1 FROM ghinho_destinations WHERE flow = ? AND name = ?", flow, destination))

    def take(self, flow: str, destination: str, most: int, until: str) -> Iterator[Parcel]:
        """Lease the first that waits in each thread, if it is due. Each is leased as it is asked for."""
        query = (
            f"UPDATE ghinho_outbox SET due = ?, holder = ? WHERE event = ? AND destination = ? AND {_FREE}"
            " RETURNING event, destination, thread_id, message_id, queued_at, attempts, parts, reason, holder"
        )
        now, holder = stamp(), uuid4().hex
        for event in islice(self._firsts(flow, destination, now), max(most, 0)):
            if row := self._db.row(query, until, holder, event, destination, now):
                yield Parcel._make(row)

    def lapsed(self, flow: str) -> list[Lease]:
        query = (
            "SELECT event, destination, holder, due FROM ghinho_outbox WHERE flow = ? AND holder IS NOT NULL"
            " AND due <= ?"
        )
        return [Lease._make(row) for row in self._db.rows(query, flow, stamp())]

    def contest(self, lease: Lease, *, free: bool) -> None:
        """Write to its row unless it has been renewed, which waits for whatever its holder would wait for."""
        query = f"UPDATE ghinho_outbox SET holder = ? WHERE {_HELD} AND due = ?"
        self._db.execute(query, None if free else lease.holder, *lease)

    def renew(self, parcels: Collection[Parcel], until: str) -> None:
        for each in parcels:  # a statement each, as one over many rows could deadlock with an erasure
            self._db.execute(f"UPDATE ghinho_outbox SET due = ? WHERE {_HELD}", until, *each.key)

    def count_parts(self, parcel: Parcel, parts: int) -> bool:
        """False when it has passed to another holder, or was erased."""
        return bool(self._db.execute(f"UPDATE ghinho_outbox SET parts = ? WHERE {_HELD}", parts, *parcel.key))

    def delivered(self, parcel: Parcel) -> None:
        with self._settling(parcel) if parcel.reason else nullcontext():
            self._db.execute(f"DELETE FROM ghinho_outbox WHERE {_HELD}", *parcel.key)

    def failed(self, parcel: Parcel, due: str | None, reason: str | None) -> None:
        """With no `due` it is given up, and the thread's later ones go on. Staff see a `reason`.

        Otherwise they are put off with it, or `take` would read through all of them at every look.
        """
        query = f"UPDATE ghinho_outbox SET due = ?, reason = ?, holder = NULL, attempts = attempts + 1 WHERE {_HELD}"
        with self._settling(parcel):
            if self._db.execute(query, due, reason, *parcel.key) and due:
                self._db.execute(
                    f"{_MOVE} AND destination = ? AND event > ? AND attempts = 0",
                    *(due, parcel.thread_id, parcel.destination, parcel.event),
                )

    def send_again(self, thread_id: str, message_ids: Sequence[str]) -> None:
        """Make what these turns could not deliver due now. Staff see its reason until it arrives."""
        query = f"{_AGAIN} AND thread_id = ? AND message_id IN ({marks(message_ids)})"
        with self._db.transaction():
            self._hold_customer(thread_id)
            self._db.execute(query, stamp(), stamp(), thread_id, *message_ids)
            self._db.execute(f"{_MOVE} AND attempts = 0", stamp(), thread_id)

    def send_staffs_again(self, thread_id: str, channel: str) -> None:
        """What staff said or decided, and the channel refused, may get through now that the customer has written."""
        self._db.execute(
            f"{_AGAIN} AND due IS NULL AND thread_id = ? AND destination = ? AND EXISTS (SELECT 1 FROM turns m"
            " WHERE m.thread_id = ghinho_outbox.thread_id AND m.message_id = ghinho_outbox.message_id"
            " AND m.action IS NOT NULL)",
            *(stamp(), stamp(), thread_id, channel),
        )

    def _firsts(self, flow: str, destination: str, now: str) -> Iterator[int]:
        """Two queries and no join: Postgres keeps the plan that it made for an empty outbox, where a join is a loop
        over the whole table for every row.
        """
        oldest = f"SELECT thread_id FROM ghinho_outbox WHERE flow = ? AND destination = ? AND {_FREE} ORDER BY due"
        seen, size = set[str](), PAGE
        while True:
            rows = self._db.rows(f"{oldest} LIMIT ?", flow, destination, now, size)
            unseen = iter(dict.fromkeys(thread_id for (thread_id,) in rows if thread_id not in seen))
            while threads := list(islice(unseen, PAGE)):
                seen.update(threads)
                firsts = self._db.rows(
                    "SELECT MIN(event) FROM ghinho_outbox WHERE destination = ? AND due IS NOT NULL"
                    f" AND thread_id IN ({marks(threads)}) GROUP BY thread_id"
                    f" HAVING MIN(event) = MIN(CASE WHEN {_FREE} THEN event END) ORDER BY MIN(due)",
                    *(destination, *threads, now),
                )
                yield from (event for (event,) in firsts)
            if len(rows) < size:
                return
            size *= 8

    @contextmanager
    def _settling(self, parcel: Parcel) -> Iterator[None]:
        """A transaction, at whose end the turn shows staff what is still undelivered."""
        db, place = self._db, (parcel.thread_id, parcel.message_id)
        with db.transaction():
            customer_id = self._hold_customer(parcel.thread_id)
            yield
            reason = db.value("SELECT MIN(reason) FROM ghinho_outbox WHERE thread_id = ? AND message_id = ?", *place)
            query = (
                "UPDATE turns SET undelivered = ? WHERE thread_id = ? AND message_id = ?"
                " AND COALESCE(undelivered, '') != ?"
            )
            if db.execute(query, reason, *place, reason or ""):
                self._threads.restate(customer_id)

    def _hold_customer(self, thread_id: str) -> str:
        """Turns and erasures hold this row first too, so a transaction that does cannot deadlock with them."""
        customer_id: str = self._db.value(
            "UPDATE customers SET active_at = active_at WHERE id = (SELECT customer_id FROM threads WHERE id = ?)"
            " RETURNING id",
            thread_id,
        )
        return customer_id
