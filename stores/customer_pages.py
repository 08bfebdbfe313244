"""What staff read of one customer: their values, their threads and their turns, a page at a time."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from ghinho.errors import NotFound, because
from ghinho.stores.database import Database, marks
from ghinho.stores.inbox import Entry, entries

_THEIR_TURNS = "turns m JOIN threads t ON t.id = m.thread_id WHERE t.customer_id = ?"


def erased(customer_id: str) -> NotFound:
    return because(NotFound(f"there is no customer {customer_id!r}"), "customer_gone")


class CustomerPages:
    def __init__(self, db: Database) -> None:
        self._db = db

    def require(self, customer_id: str) -> None:
        if not self._db.row("SELECT 1 FROM customers WHERE id = ?", customer_id):
            raise erased(customer_id)

    def counts(self, customer_id: str) -> dict[str, int]:
        query = "SELECT COUNT(*) FROM {} WHERE customer_id = ?"
        return {table: self._db.value(query.format(table), customer_id) for table in ("threads", "notes")}

    def threads(self, customer_id: str, limit: int, offset: int) -> list[dict[str, Any]]:
        """The latest first."""
        rows = self._db.rows(
            "SELECT id, flow, active_at, (SELECT COUNT(*) FROM turns WHERE thread_id = threads.id) FROM threads"
            " WHERE customer_id = ? ORDER BY active_at DESC, id LIMIT ? OFFSET ?",
            *(customer_id, limit, offset),
        )
        return [dict(zip(("id", "flow", "at", "turns"), row, strict=True)) for row in rows]

    def values(self, customer_id: str) -> list[tuple[str, str]]:
        """Each field and value that they ever had."""
        return self._db.rows("SELECT DISTINCT field, value FROM facts WHERE customer_id = ? ORDER BY 1, 2", customer_id)

    def said(self, customer_id: str) -> list[tuple[str, str]]:
        """Their messages and unanswered questions, each with its time."""
        return self._db.rows(
            f"SELECT m.text, m.at FROM {_THEIR_TURNS} AND m.text != ''"
            " UNION ALL SELECT question, at FROM gaps WHERE customer_id = ?",
            *(customer_id, customer_id),
        )

    def turns_before(self, thread_id: str, before: int, limit: int) -> tuple[list[Entry], int]:
        """The last ones, oldest first, and how many come before those."""
        where = "m.thread_id = ? AND m.id < ? ORDER BY m.id DESC LIMIT ?"
        last = entries(self._db, where, thread_id, before, limit)[::-1]
        query = "SELECT COUNT(*) FROM turns WHERE thread_id = ? AND id < ?"
        return last, self._db.value(query, thread_id, last[0].id) if len(last) == limit else 0

    def turns(self, thread_id: str, ids: Sequence[int]) -> list[Entry]:
        return entries(self._db, f"m.thread_id = ? AND m.id IN ({marks(ids)}) ORDER BY m.id", thread_id, *ids)

    def revisions(self, thread_id: str, first: int, last: int) -> dict[int, str]:
        """For each turn between those ids, a text that changes when the turn, or what it may have cited, does."""
        shared = self._db.row(
            "SELECT (SELECT SUM(value) FROM counters WHERE name IN ('lessons', 'passages')),"
            " (SELECT version FROM note_versions WHERE customer_id = t.customer_id), customer_id,"
            " (SELECT MIN(at) || MAX(at) || COUNT(*) FROM ghinho_files WHERE customer_id = t.customer_id)"
            " FROM threads t WHERE id = ?",
            thread_id,
        )
        rows = self._db.rows(
            "SELECT id, status, undelivered, LENGTH(result), media FROM turns"
            " WHERE thread_id = ? AND id BETWEEN ? AND ?",
            *(thread_id, first, last),
        )
        return {row[0]: f"{crc32(repr((row, shared)).encode()):x}" for row in rows}
