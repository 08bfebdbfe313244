"""What turns caused, for other systems to read by cursor."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from ghinho.records import stamp
from ghinho.state import Event, EventType
from ghinho.stores.database import Database, dump, marks
from ghinho.stores.outbox import enqueue
from ghinho.stores.roster import Roster


class Happening(NamedTuple):
    type: EventType
    thread_id: str
    message_id: str
    data: Mapping[str, Any]


class Events:
    def __init__(self, db: Database, roster: Roster) -> None:
        self._db, self._roster = db, roster

    def add(self, happenings: Sequence[Happening]) -> None:
        """Call it last in a transaction.

        The counter's row stays locked until the commit, so numbers become visible in order and a reader skips none.
        """
        if not happenings:
            return
        query = "UPDATE counters SET value = value + ? WHERE name = 'events' RETURNING value"
        first = self._db.value(query, len(happenings)) - len(happenings) + 1
        self._db.execute_many(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)",
            [
                (number, kind, thread_id, message_id, stamp(), dump(data))
                for number, (kind, thread_id, message_id, data) in enumerate(happenings, first)
            ],
        )
        enqueue(self._db, first)
        for thread_id in {each.thread_id for each in happenings if each.type == "review"}:  # a wait begins with it
            self._roster.restate(self._db.value("SELECT customer_id FROM threads WHERE id = ?", thread_id))

    def get(self, number: int) -> Event | None:
        return next(iter(self._select("e.number = ?", number)), None)

    def after(self, number: int, limit: int, types: Sequence[str] | None) -> list[Event]:
        only = "" if types is None else f"AND e.type IN ({marks(types)})"
        return self._select(f"e.number > ? {only} ORDER BY e.number LIMIT ?", number, *(types or ()), limit)

    def of(self, customer_id: str) -> list[Event]:
        return self._select("t.customer_id = ? ORDER BY e.number", customer_id)

    def last_number(self) -> int:
        return int(self._db.value("SELECT value FROM counters WHERE name = 'events'"))

    def customers(self, after: int, up_to: int) -> set[str]:
        """Whom the events between those numbers concern."""
        query = "SELECT (SELECT customer_id FROM threads WHERE id = thread_id) FROM events WHERE number BETWEEN ? AND ?"
        return {customer_id for (customer_id,) in self._db.rows(query, after + 1, up_to)}

    def _select(self, where: str, *parameters: object) -> list[Event]:
        rows = self._db.rows(
            "SELECT e.number, e.type, e.thread_id, t.customer_id, e.message_id, e.at, e.data"
            f" FROM events e JOIN threads t ON t.id = e.thread_id WHERE {where}",
            *parameters,
        )
        return [
            Event(number, kind, thread_id, customer_id, message_id, datetime.fromisoformat(at), json.loads(data))
            for number, kind, thread_id, customer_id, message_id, at, data in rows
        ]
