"""Events on their way to a channel or a webhook. Any replica may take one, for as long as it renews its lease."""

from collections.abc import Collection, Sequence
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
_HELD = "event = ? AND destination = ? AND holder = ?"
_AGAIN = "UPDATE ghinho_outbox SET due = ?, queued_at = ?, attempts = 0 WHERE holder IS NULL AND reason IS NOT NULL"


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

    def unrouted(self, flow: str) -> list[str]:
        """The webhooks that were removed while events waited for them."""
        query = (
            "SELECT DISTINCT destination FROM ghinho_outbox WHERE flow = ? AND due IS NOT NULL"
            " AND destination NOT IN (SELECT name FROM ghinho_destinations WHERE flow = ?)"
        )
        return [name for (name,) in self._db.rows(query, flow, flow)]

    def take(self, flow: str, destination: str, most: int, until: str, *, abandoned: bool) -> list[Parcel]:
        """Lease the first that waits in each thread, if it is due. `abandoned` includes those whose lease ran out."""
        unheld = "" if abandoned else "AND holder IS NULL"
        rows = self._db.rows(
            f"""SELECT event, destination, thread_id, message_id, queued_at, attempts, parts, reason, due
            FROM ghinho_outbox o WHERE flow = ? AND destination = ? AND due <= ? {unheld}
            AND NOT EXISTS (SELECT 1 FROM ghinho_outbox p WHERE p.thread_id = o.thread_id
                AND p.destination = o.destination AND p.event < o.event AND p.due IS NOT NULL)
            ORDER BY due LIMIT ?""",
            *(flow, destination, stamp(), most),
        )
        query = "UPDATE ghinho_outbox SET due = ?, holder = ? WHERE event = ? AND destination = ? AND due = ?"
        holder = uuid4().hex
        return [
            Parcel._make((*row, holder)) for *row, due in rows if self._db.execute(query, until, holder, *row[:2], due)
        ]

    def renew(self, parcels: Collection[Parcel], until: str) -> None:
        for each in parcels:  # a statement each, as one over many rows could deadlock with an erasure
            self._db.execute(f"UPDATE ghinho_outbox SET due = ? WHERE {_HELD}", until, *each.key)

    def count_parts(self, parcel: Parcel, parts: int) -> bool:
        """False when it has passed to another holder, or was erased."""
        return bool(self._db.execute(f"UPDATE ghinho_outbox SET parts = ? WHERE {_HELD}", parts, *parcel.key))

    def delivered(self, parcel: Parcel) -> None:
        self._settle(parcel, None, f"DELETE FROM ghinho_outbox WHERE {_HELD}")

    def failed(self, parcel: Parcel, due: str | None, reason: str | None) -> None:
        """With no `due` it is given up, and the thread's later ones go on. Staff see a `reason`."""
        query = f"UPDATE ghinho_outbox SET due = ?, reason = ?, holder = NULL, attempts = attempts + 1 WHERE {_HELD}"
        self._settle(parcel, reason, query, due, reason)

    def send_again(self, thread_id: str, message_ids: Sequence[str]) -> None:
        """Make what these turns could not deliver due now. Staff see its reason until it arrives."""
        query = f"{_AGAIN} AND thread_id = ? AND message_id IN ({marks(message_ids)})"
        self._db.execute(query, stamp(), stamp(), thread_id, *message_ids)

    def send_staffs_again(self, thread_id: str, channel: str) -> None:
        """What staff said or decided, and the channel refused, may get through now that the customer has written."""
        self._db.execute(
            f"{_AGAIN} AND due IS NULL AND thread_id = ? AND destination = ? AND EXISTS (SELECT 1 FROM turns m"
            " WHERE m.thread_id = ghinho_outbox.thread_id AND m.message_id = ghinho_outbox.message_id"
            " AND m.action IS NOT NULL)",
            *(stamp(), stamp(), thread_id, channel),
        )

    def _settle(self, parcel: Parcel, reason: str | None, query: str, *parameters: object) -> None:
        db, place = self._db, (parcel.thread_id, parcel.message_id)
        if reason == parcel.reason:
            db.execute(query, *parameters, *parcel.key)
            return
        with db.transaction():
            customer_id = db.value(
                "UPDATE customers SET active_at = active_at WHERE id = (SELECT customer_id FROM threads WHERE id = ?)"
                " RETURNING id",
                parcel.thread_id,
            )
            db.execute(query, *parameters, *parcel.key)
            db.execute(
                "UPDATE turns SET undelivered = (SELECT MIN(reason) FROM ghinho_outbox WHERE thread_id = ?"
                " AND message_id = ?) WHERE thread_id = ? AND message_id = ?",
                *(*place, *place),
            )
            self._threads.restate(customer_id)
