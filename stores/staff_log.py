"""Who did what, when, and on whom. It holds ids and never a customer's words or values."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ghinho.records import stamp
from ghinho.stores.database import LARGEST_ID, Database

Via = Literal["account", "key", "command"]
_ON_CUSTOMER = "(l.customer_id = ? OR l.thread_id IN (SELECT id FROM threads WHERE customer_id = ?))"


@dataclass(frozen=True)
class Actor:
    name: str | None  # proved only by an account; otherwise the caller's own word
    via: Via


@dataclass(frozen=True)
class Subject:
    customer_id: str | None = None
    thread_id: str | None = None
    case_id: int | None = None
    item: str | None = None
    alias: str | None = None  # set once the customer is known to exist


@dataclass(frozen=True)
class LogEntry:
    id: int
    at: str
    name: str | None
    via: Via
    act: str
    alias: str | None  # with no `customer_id`, the customer has been erased
    customer_id: str | None
    case_id: int | None
    item: str | None


class StaffLog:
    def __init__(self, db: Database) -> None:
        self._db = db

    def located(self, subject: Subject) -> Subject:
        """With the customer whose thread, case or file it is, and their alias if they exist."""
        db = self._db
        places = (
            ("SELECT id FROM customers WHERE id = ?", subject.customer_id),
            ("SELECT customer_id FROM threads WHERE id = ?", subject.thread_id),
            ("SELECT customer_id FROM cases WHERE id = ?", subject.case_id),
            ("SELECT customer_id FROM ghinho_files WHERE id = ?", subject.item),
        )
        found = next(filter(None, (db.value(query, key) for query, key in places if key)), None)
        if found is None:
            return subject
        known = db.value("SELECT alias FROM ghinho_staff_log WHERE customer_id = ? LIMIT 1", found)
        return replace(subject, customer_id=found, alias=known or subject.alias or secrets.token_hex(4))

    def add(self, actor: Actor, act: str, subject: Subject, turn: int | None = None) -> None:
        db = self._db
        with db.transaction():
            hold = "UPDATE customers SET active_at = active_at WHERE id = ? RETURNING id"  # against an erasure
            customer_id = subject.customer_id and db.value(hold, subject.customer_id)
            query = "SELECT id FROM threads WHERE customer_id = ? ORDER BY id = ? DESC, active_at DESC LIMIT 1"
            thread_id = customer_id and db.value(query, customer_id, subject.thread_id or "")
            db.execute(
                "INSERT INTO ghinho_staff_log (at, name, via, act, alias, customer_id, thread_id, case_id, item, turn)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                *(stamp(), actor.name, actor.via, act, subject.alias),
                *(customer_id, thread_id, subject.case_id, subject.item, turn),
            )

    def entries(
        self, equal: Mapping[str, str | None], customer_id: str | None, before: int | None, limit: int
    ) -> list[LogEntry]:
        """Newest first. `equal` names columns, and None is any value."""
        wanted = {column: value for column, value in equal.items() if value is not None}
        tests = ["l.id < ?", *(f"l.{column} = ?" for column in wanted), *[_ON_CUSTOMER] * bool(customer_id)]
        rows = self._db.rows(
            "SELECT l.id, l.at, l.name, l.via, l.act, l.alias, COALESCE(l.customer_id, t.customer_id), l.case_id,"
            " l.item FROM ghinho_staff_log l LEFT JOIN threads t ON t.id = l.thread_id"
            f" WHERE {' AND '.join(tests)} ORDER BY l.id DESC LIMIT ?",
            *(before or LARGEST_ID, *wanted.values(), *[customer_id] * 2 * bool(customer_id), limit),
        )
        return [LogEntry(*row) for row in rows]

    def names(self, most: int) -> list[str]:
        """Of all who have an entry, removed staff too. It steps through the index, a name at a time."""
        first = "SELECT MIN(name) FROM ghinho_staff_log"
        steps = f"{first} UNION ALL SELECT ({first} WHERE name > n.name) FROM n WHERE n.name IS NOT NULL"
        query = f"WITH RECURSIVE n(name) AS ({steps}) SELECT name FROM n WHERE name IS NOT NULL LIMIT ?"
        return [name for (name,) in self._db.rows(query, most)]
