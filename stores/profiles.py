"""Customers, their values with each one's history, and their cases."""

import json
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

from ghinho.profile import Case, Origin, Profile
from ghinho.records import Found, stamp
from ghinho.stores.database import Database, Row, marks

# A row for each current value, or one with no value; its parameter is the flow.
_PROFILES = """SELECT c.id, c.language, c.address_form, k.data, f.id, f.field, f.value, f.origin FROM customers c
    LEFT JOIN cases k ON k.customer_id = c.id AND k.flow = ?
    LEFT JOIN facts f ON f.customer_id = c.id AND f.is_current = 1"""


def as_found(fact_id: int, field: str, value: str) -> Found:
    return Found(fact_id, "profile", f"{field}: {value}", "profile", 1.0, topic=field)


def _profile(rows: list[Row]) -> Profile:
    customer_id, language, address_form, case = rows[0][:4]
    facts = [row[4:] for row in rows if row[4] is not None]
    return Profile(
        customer_id,
        values={field: value for _, field, value, _ in facts},
        fact_ids={field: fact_id for fact_id, field, *_ in facts},
        from_company={field for _, field, _, origin in facts if origin == "company"},
        language=language,
        address_form=address_form,
        case=Case(**json.loads(case or "{}")),
    )


def _without_bookkeeping(case: str) -> dict[str, Any]:
    return {key: value for key, value in json.loads(case).items() if not key.startswith("announced_")}


class Profiles:
    def __init__(self, db: Database) -> None:
        self._db = db

    def touch(self, customer_id: str, *, anonymous: bool = False) -> None:
        """Create the customer or mark them active. In a transaction, this also holds their row."""
        self._db.execute(
            "INSERT INTO customers (id, anonymous, active_at) VALUES (?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at",
            *(customer_id, int(anonymous), stamp()),
        )

    def is_real(self, customer_id: str) -> bool:
        """Whether the caller gave this id, as opposed to a generated visitor's."""
        return self._db.row("SELECT 1 FROM customers WHERE id = ? AND anonymous = 0", customer_id) is not None

    def load(self, customer_id: str, flow: str) -> Profile:
        rows = self._db.rows(f"{_PROFILES} WHERE c.id = ? ORDER BY f.id", flow, customer_id)
        return _profile(rows) if rows else Profile(customer_id)

    def save_values(self, profile: Profile, origin: Origin, thread_id: str | None = None) -> None:
        for field, (value, source) in profile.changes.items():
            self._db.execute(
                "UPDATE facts SET is_current = 0 WHERE customer_id = ? AND field = ?", profile.customer_id, field
            )
            if value is not None:
                self._db.execute(
                    "INSERT INTO facts (customer_id, field, value, is_current, origin, thread_id, source, at)"
                    " VALUES (?, ?, ?, 1, ?, ?, ?, ?)",
                    *(profile.customer_id, field, value, origin, thread_id, source, stamp()),
                )

    def save_case(self, profile: Profile, flow: str, stage: str, waiting: str | None) -> None:
        self._db.execute(
            "UPDATE customers SET language = ?, address_form = ? WHERE id = ?",
            *(profile.language, profile.address_form, profile.customer_id),
        )
        self._db.execute(
            "INSERT INTO cases VALUES (?, ?, ?, ?, ?) ON CONFLICT (customer_id, flow)"
            " DO UPDATE SET stage = excluded.stage, waiting = excluded.waiting, data = excluded.data",
            *(profile.customer_id, flow, stage, waiting, json.dumps(vars(profile.case), ensure_ascii=False)),
        )

    def relist(self, customer_id: str, flow: str, stage: str, waiting: str | None) -> None:
        """Keep listings true when the company changes a value between turns."""
        query = "UPDATE cases SET stage = ?, waiting = ? WHERE customer_id = ? AND flow = ?"
        self._db.execute(query, stage, waiting, customer_id, flow)

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        rows = self._db.rows(f"SELECT id, field, value FROM facts WHERE id IN ({marks(list(ids))})", *ids)
        return {row[0]: as_found(*row) for row in rows}

    def of(self, customer_id: str) -> dict[str, Any] | None:
        """The customer's row, every value they ever had, and their cases."""
        row = self._db.row("SELECT language, address_form, active_at FROM customers WHERE id = ?", customer_id)
        if row is None:
            return None
        keys = ("field", "value", "current", "origin", "thread_id", "source", "at")
        facts = self._db.rows(
            "SELECT field, value, is_current, origin, thread_id, source, at FROM facts"
            " WHERE customer_id = ? ORDER BY id",
            customer_id,
        )
        cases = self._db.rows("SELECT flow, stage, data FROM cases WHERE customer_id = ? ORDER BY flow", customer_id)
        return {
            "customer_id": customer_id,
            **dict(zip(("language", "address_form", "active_at"), row, strict=True)),
            "values": {field: value for field, value, current, *_ in facts if current},
            "value_history": [dict(zip(keys, fact, strict=True), current=bool(fact[2])) for fact in facts],
            "cases": {flow: {"stage": stage, **_without_bookkeeping(data)} for flow, stage, data in cases},
        }

    def all(self, flow: str) -> Iterator[Profile]:
        """Every customer's values and case, in order of id."""
        rows = self._db.rows(f"{_PROFILES} ORDER BY c.id", flow)
        return (_profile(list(theirs)) for _, theirs in groupby(rows, key=lambda row: row[0]))

    def move(self, visitor: str, customer_id: str) -> None:
        """Give a visitor's profile to the account they logged in to. What the account already holds stays."""
        self._db.execute(
            "UPDATE facts SET is_current = 0 WHERE customer_id = ?"
            " AND field IN (SELECT field FROM facts WHERE customer_id = ? AND is_current = 1)",
            *(visitor, customer_id),
        )
        self._db.execute("UPDATE facts SET customer_id = ? WHERE customer_id = ?", customer_id, visitor)
        for flow, stage, waiting, data in self._db.rows(
            "SELECT flow, stage, waiting, data FROM cases WHERE customer_id = ?", visitor
        ):
            account, theirs = self.load(customer_id, flow), Case(**json.loads(data))
            if (case := account.case).announced_stage is None:
                account.case = theirs
            else:
                case.consents = sorted(case.consents + theirs.consents, key=lambda each: each["at"])
                if theirs.handover and not case.handover:
                    case.handover, case.announced_waiting = theirs.handover, "handover"
                stage, waiting = case.announced_stage, case.announced_waiting
            self.save_case(account, flow, stage, waiting)
        for column in ("language", "address_form"):
            self._db.execute(
                f"UPDATE customers SET {column} = COALESCE({column}, (SELECT {column} FROM customers WHERE id = ?))"
                " WHERE id = ?",
                *(visitor, customer_id),
            )
        self.erase(visitor)

    def purge(self, customer_id: str, before: str) -> int:
        """Delete replaced values of that age, their copies in cases, and a handover's quotes of old messages."""
        query = "DELETE FROM facts WHERE customer_id = ? AND is_current = 0 AND at < ? RETURNING value"
        deleted = [value for (value,) in self._db.rows(query, customer_id, before)]
        for (flow,) in self._db.rows("SELECT flow FROM cases WHERE customer_id = ?", customer_id):
            profile = self.load(customer_id, flow)
            case, gone = profile.case, set(deleted) - set(profile.values.values())
            for values in (case.confirmed, *(review["values"] or {} for review in case.reviews.values())):
                for name in [name for name, value in values.items() if value in gone]:
                    del values[name]
            if case.handover:
                case.handover["summary"] = None
            query = "UPDATE cases SET data = ? WHERE customer_id = ? AND flow = ?"
            self._db.execute(query, json.dumps(vars(case), ensure_ascii=False), customer_id, flow)
        return len(deleted)

    def erase(self, customer_id: str) -> dict[str, int]:
        """The last step of an erasure, as every other table refers to the customer's row."""
        values = self._db.execute("DELETE FROM facts WHERE customer_id = ?", customer_id)
        self._db.execute("DELETE FROM cases WHERE customer_id = ?", customer_id)
        return {"values": values, "customers": self._db.execute("DELETE FROM customers WHERE id = ?", customer_id)}
