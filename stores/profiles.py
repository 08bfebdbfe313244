"""Customers: their values with each one's history, and their standing with each served flow."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from ghinho.profile import CaseRecord, Fact, Profile, Standing
from ghinho.records import Found, stamp
from ghinho.stores.cases import Cases
from ghinho.stores.changes import Changes
from ghinho.stores.database import NO_LIMIT, Database, Row, batches, dump, marks
from ghinho.stores.terms import id_key
from ghinho.stores.threads import Threads

# A row for each current value, or one with no value; its parameter is the served flow.
_PROFILES = """SELECT c.id, c.language, c.address_form, s.stage, s.active, s.handover,
    f.case_id, f.field, f.value, f.origin, f.source, f.id, f.at FROM customers c
    LEFT JOIN ghinho_standings s ON s.customer_id = c.id AND s.flow = ?
    LEFT JOIN facts f ON f.customer_id = c.id AND f.is_current = 1"""


def as_found(fact_id: int, field: str, value: str) -> Found:
    return Found(fact_id, "profile", f"{field}: {value}", "profile", 1.0, topic=field)


def _standing(stage: str | None, active: str | None, handover: str | None) -> Standing:
    return Standing(stage, active, json.loads(handover) if handover else None)


def _profile(rows: list[Row], cases: Mapping[str, CaseRecord]) -> Profile:
    customer_id, language, address_form = rows[0][:3]
    facts: dict[int | None, dict[str, Fact]] = {}  # by case
    for case_id, field, *fact in (row[6:] for row in rows if row[7] is not None):
        facts.setdefault(case_id, {})[field] = Fact(*fact)
    cases = {flow: replace(case, facts=facts[case.id]) if case.id in facts else case for flow, case in cases.items()}
    return Profile(customer_id, facts.get(None, {}), language, address_form, _standing(*rows[0][3:6]), cases)


class Profiles:
    def __init__(self, db: Database, cases: Cases, threads: Threads, changes: Changes) -> None:
        self._db, self._cases, self._threads, self._changes = db, cases, threads, changes

    def touch(self, customer_id: str, *, anonymous: bool = False) -> None:
        """Create the customer or mark them active. In a transaction, this also holds their row."""
        self._db.execute(
            "INSERT INTO customers (id, anonymous, active_at, id_key) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET active_at = excluded.active_at",
            *(customer_id, int(anonymous), stamp(), id_key(customer_id)),
        )
        self._changes.note()

    def hold(self, customer_id: str) -> None:
        """Keep new messages and imports off the customer until the transaction ends. Call it before a change."""
        self._db.execute("UPDATE customers SET active_at = active_at WHERE id = ?", customer_id)
        self._changes.note()

    def is_real(self, customer_id: str) -> bool:
        """Whether the caller gave this id, as opposed to a generated visitor's."""
        return self._db.row("SELECT 1 FROM customers WHERE id = ? AND anonymous = 0", customer_id) is not None

    def load(self, customer_id: str, host: str) -> Profile:
        """The cases are read first: values newer than them then fail `Cases.update`, instead of passing unseen."""
        cases = self._cases.current(customer_id).get(customer_id, {})
        rows = self._db.rows(f"{_PROFILES} WHERE c.id = ? ORDER BY f.id", host, customer_id)
        return _profile(rows, cases) if rows else Profile(customer_id)

    def all(self, host: str, limit: int | None = None, offset: int = 0) -> Iterator[Profile]:
        """Customers in order of id."""
        query = "SELECT id FROM customers ORDER BY id LIMIT ? OFFSET ?"
        ids = [customer_id for (customer_id,) in self._db.rows(query, limit or NO_LIMIT, offset)]
        for batch in batches(ids):
            cases = self._cases.current(*batch)
            rows = self._db.rows(f"{_PROFILES} WHERE c.id IN ({marks(batch)}) ORDER BY c.id, f.id", host, *batch)
            for key, theirs in groupby(rows, key=lambda row: row[0]):
                yield _profile(list(theirs), cases.get(key, {}))

    def save(self, before: Profile, after: Profile, host: str, thread_id: str | None = None) -> dict[str, int]:
        """Write what differs. Returns the id of each flow's current case."""
        customer_id, ids = after.customer_id, {}
        if after != before:  # also holds the customer's row, as an import does before it reads a case
            query = "UPDATE customers SET language = ?, address_form = ? WHERE id = ?"
            self._db.execute(query, after.language, after.address_form, customer_id)
        self._save_facts(customer_id, None, before.facts, after.facts, thread_id)
        for flow, case in after.cases.items():
            earlier = before.cases[flow] if case.id else None
            ids[flow] = case.id or self._cases.add(customer_id, case)
            if earlier and case != earlier:
                self._cases.update(case, earlier.version)
            self._save_facts(customer_id, ids[flow], earlier.facts if earlier else {}, case.facts, thread_id)
        if after.standing != before.standing:
            self.save_standing(customer_id, host, after.standing)
        if (after.standing, after.cases) != (before.standing, before.cases):
            self._threads.restate(customer_id)
        return ids

    def standings(self, customer_id: str) -> dict[str, Standing]:
        query = "SELECT flow, stage, active, handover FROM ghinho_standings WHERE customer_id = ? ORDER BY flow"
        return {flow: _standing(*rest) for flow, *rest in self._db.rows(query, customer_id)}

    def save_standing(self, customer_id: str, host: str, standing: Standing) -> None:
        self._db.execute(
            "INSERT INTO ghinho_standings VALUES (?, ?, ?, ?, ?) ON CONFLICT (customer_id, flow)"
            " DO UPDATE SET stage = excluded.stage, active = excluded.active, handover = excluded.handover",
            *(customer_id, host, standing.stage, standing.active, dump(standing.handover)),
        )

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        rows = self._db.rows(f"SELECT id, field, value FROM facts WHERE id IN ({marks(list(ids))})", *ids)
        return {row[0]: as_found(*row) for row in rows}

    def of(self, customer_id: str) -> dict[str, Any] | None:
        """The customer's row and every value they ever had, ready for JSON."""
        query = "SELECT language, address_form, active_at, wants_reminders FROM customers WHERE id = ?"
        row = self._db.row(query, customer_id)
        if row is None:
            return None
        keys = ("field", "value", "current", "origin", "thread_id", "source", "at", "case_id")
        facts = self._db.rows(
            "SELECT field, value, is_current, origin, thread_id, source, at, case_id FROM facts"
            " WHERE customer_id = ? ORDER BY id",
            customer_id,
        )
        taken = "SELECT flow, taken_by FROM ghinho_roster WHERE customer_id = ? AND taken_by IS NOT NULL"
        return {
            "customer_id": customer_id,
            **dict(zip(("language", "address_form", "active_at"), row, strict=False)),
            "wants_reminders": bool(row[3]),
            "taken_by": dict(self._db.rows(taken, customer_id)),
            "values": {field: value for field, value, current, *_, case_id in facts if current and case_id is None},
            "value_history": [dict(zip(keys, fact, strict=True), current=bool(fact[2])) for fact in facts],
        }

    def pass_values(self, giver: tuple[str, int | None], taker: tuple[str, int | None]) -> None:
        """Pass values between two profiles or cases, each a customer and a case's id. What the taker holds stays."""
        owned = "customer_id = ? AND COALESCE(case_id, 0) = ?"
        theirs, ours = ((customer_id, case_id or 0) for customer_id, case_id in (giver, taker))
        self._db.execute(
            f"UPDATE facts SET is_current = 0 WHERE {owned}"
            f" AND field IN (SELECT field FROM facts WHERE {owned} AND is_current = 1)",
            *(*theirs, *ours),
        )
        self._db.execute(f"UPDATE facts SET customer_id = ?, case_id = ? WHERE {owned}", *taker, *theirs)

    def move(self, visitor: str, customer_id: str) -> None:
        """Give a visitor's values to the account they logged in to, and erase the visitor."""
        self.pass_values((visitor, None), (customer_id, None))
        self._db.execute("UPDATE facts SET customer_id = ? WHERE customer_id = ?", customer_id, visitor)
        for column in ("language", "address_form"):
            self._db.execute(
                f"UPDATE customers SET {column} = COALESCE({column}, (SELECT {column} FROM customers WHERE id = ?))"
                " WHERE id = ?",
                *(visitor, customer_id),
            )
        refused = "EXISTS (SELECT 1 FROM customers WHERE id = ? AND wants_reminders = 0)"
        self._db.execute(f"UPDATE customers SET wants_reminders = 0 WHERE id = ? AND {refused}", customer_id, visitor)
        self.erase(visitor)

    def purge(self, customer_id: str, before: str) -> list[str]:
        """Delete the replaced values of that age, and return them."""
        query = "DELETE FROM facts WHERE customer_id = ? AND is_current = 0 AND at < ? RETURNING value"
        return [value for (value,) in self._db.rows(query, customer_id, before)]

    def erase(self, customer_id: str) -> dict[str, int]:
        """The last step of an erasure, as every other table refers to the customer's row."""
        values = self._db.execute("DELETE FROM facts WHERE customer_id = ?", customer_id)
        self._db.execute("DELETE FROM ghinho_standings WHERE customer_id = ?", customer_id)
        return {"values": values, "customers": self._db.execute("DELETE FROM customers WHERE id = ?", customer_id)}

    def _save_facts(
        self,
        customer_id: str,
        case_id: int | None,
        before: Mapping[str, Fact],
        after: Mapping[str, Fact],
        thread_id: str | None,
    ) -> None:
        for field in {**before, **after}:
            if (fact := after.get(field)) == before.get(field):
                continue
            self._db.execute(
                "UPDATE facts SET is_current = 0 WHERE customer_id = ? AND field = ? AND COALESCE(case_id, 0) = ?",
                *(customer_id, field, case_id or 0),
            )
            if fact:
                self._db.execute(
                    "INSERT INTO facts (customer_id, case_id, field, value, origin, source, thread_id, at, is_current)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1)",
                    *(customer_id, case_id, field, fact.value, fact.origin, fact.source, thread_id, stamp()),
                )
