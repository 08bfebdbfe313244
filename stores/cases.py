"""Cases, one for each application, and the definitions of the flows that they follow."""

import json
from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from ghinho.errors import Conflict
from ghinho.profile import CaseRecord
from ghinho.state import Case
from ghinho.stores.database import LARGEST_ID, NO_LIMIT, Database, Row, dump, equalities, marks

_COLUMNS = ("flow", "host", "opened", "status", "stage", "version", "closed")
_SELECT = f"SELECT customer_id, id, is_final, data, {', '.join(_COLUMNS)} FROM cases"
DEALINGS = ("consents", "confirmed", "reviews", "skipped", "completed_at")
_DATA = (*DEALINGS, "values", "vouched", "declined", "announced_stage", "announced_status")


def _record(row: Row) -> CaseRecord:
    _, case_id, final, text, *columns = row
    data: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in json.loads(text).items()}
    return CaseRecord(id=case_id, final=bool(final), **dict(zip(_COLUMNS, columns, strict=True)), **data)


def _row(case: CaseRecord) -> Row:
    data = dump({key: getattr(case, key) for key in _DATA})
    return int(case.final), data, *(getattr(case, key) for key in _COLUMNS)


def public(customer_id: str, case: CaseRecord) -> Case:
    assert case.id is not None
    opened, closed = datetime.fromisoformat(case.opened), datetime.fromisoformat(case.closed) if case.closed else None
    return Case(case.id, customer_id, case.flow, case.status, case.stage, case.values, case.version, opened, closed)


class Cases:
    """A `CaseRecord` from here lacks its `facts`, which `Profiles` adds."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def current(self, *customers: str) -> dict[str, dict[str, CaseRecord]]:
        """By customer, then by flow."""
        query = f"{_SELECT} WHERE is_current = 1 AND customer_id IN ({marks(customers)}) ORDER BY id"
        found: dict[str, dict[str, CaseRecord]] = {}
        for row in self._db.rows(query, *customers):
            case = _record(row)
            found.setdefault(row[0], {})[case.flow] = case
        return found

    def owner(self, case_id: int) -> str | None:
        customer_id: str | None = self._db.value("SELECT customer_id FROM cases WHERE id = ?", min(case_id, LARGEST_ID))
        return customer_id

    def of(self, customer_id: str) -> list[CaseRecord]:
        """Every case that the customer ever had, oldest first."""
        return list(map(_record, self._db.rows(f"{_SELECT} WHERE customer_id = ? ORDER BY opened, id", customer_id)))

    def find(self, wanted: Mapping[str, str], limit: int | None, offset: int) -> list[Case]:
        """Those with these values in their columns, oldest first."""
        rows = self._db.rows(
            f"{_SELECT} WHERE {' AND '.join(['version > 0', *equalities(wanted)])}"
            " ORDER BY opened, id LIMIT ? OFFSET ?",
            *(*wanted.values(), limit or NO_LIMIT, offset),
        )
        return [public(row[0], _record(row)) for row in rows]

    def upgraded(self, flow: str, after: int, limit: int) -> list[tuple[int, str]]:
        """The id and customer of cases that the first format left without a status."""
        query = "SELECT id, customer_id FROM cases WHERE flow = ? AND version = 0 AND id > ? ORDER BY id LIMIT ?"
        return [(case_id, customer_id) for case_id, customer_id in self._db.rows(query, flow, after, limit)]

    def add(self, customer_id: str, case: CaseRecord) -> int:
        """Store a new case, which takes the place of the flow's current one."""
        query = "UPDATE cases SET is_current = 0, is_final = 1 WHERE customer_id = ? AND flow = ? AND is_current = 1"
        self._db.execute(query, customer_id, case.flow)
        case_id: int = self._db.value(
            f"INSERT INTO cases (customer_id, is_current, is_final, data, {', '.join(_COLUMNS)})"
            f" VALUES (?, 1, ?, ?, {marks(_COLUMNS)}) RETURNING id",
            *(customer_id, *_row(case)),
        )
        return case_id

    def update(self, case: CaseRecord, version: int, *, is_current: bool = True) -> None:
        """Raises Conflict unless the stored case is still at that version: an import does not wait for a turn."""
        columns = ", ".join(f"{column} = ?" for column in ("is_current", "is_final", "data", *_COLUMNS))
        query = f"UPDATE cases SET {columns} WHERE id = ? AND version = ?"
        if not self._db.execute(query, int(is_current), *_row(case), case.id, version):
            raise Conflict(f"case {case.id} changed meanwhile")

    def delete(self, case: CaseRecord) -> int:
        """Returns how many values of its own went with it."""
        query = "DELETE FROM facts WHERE customer_id = (SELECT customer_id FROM cases WHERE id = ?) AND case_id = ?"
        values = self._db.execute(query, case.id, case.id)
        self._db.execute("DELETE FROM cases WHERE id = ?", case.id)
        return values

    def move(self, visitor: str, customer_id: str) -> None:
        self._db.execute("UPDATE cases SET customer_id = ? WHERE customer_id = ?", customer_id, visitor)

    def erase(self, customer_id: str) -> int:
        """Returns how many applications there were."""
        versions = self._db.rows("DELETE FROM cases WHERE customer_id = ? RETURNING version", customer_id)
        return sum(version > 0 for (version,) in versions)

    def definitions(self, flows: Collection[str]) -> dict[str, str]:
        query = f"SELECT name, definition FROM ghinho_flows WHERE name IN ({marks(list(flows))})"
        return dict(self._db.rows(query, *flows)) if flows else {}

    def define(self, flow: str, definition: str) -> None:
        query = (
            "INSERT INTO ghinho_flows VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET definition = excluded.definition"
        )
        self._db.execute(query, flow, definition)
