"""Customers' files. They are rows, so replicas share them and an erasure is one transaction."""

from base64 import b64encode
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from ghinho.inputs import Admitted, Media
from ghinho.records import stamp
from ghinho.stores.database import Database, marks

_LISTED = ("id", "thread_id", "message_id", "at", "name", "for_staff", "size")


class Provenance(NamedTuple):
    """The message that brought a file, and the fields that have held it."""

    customer_id: str
    thread_id: str
    message_id: str
    fields: frozenset[str]


class Files:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(
        self, thread_id: str, message_id: str, media: Iterable[Media | Admitted], data: Mapping[str, bytes]
    ) -> None:
        """Store those of the message's files whose bytes are given, by id."""
        for each in media:
            if isinstance(each, Admitted) and each.file in data:
                self._db.execute(
                    "INSERT INTO ghinho_files VALUES"
                    " (?, (SELECT customer_id FROM threads WHERE id = ?), ?, ?, ?, ?, ?, ?, ?)",
                    *(each.file, thread_id, thread_id, message_id, stamp(), each.name),
                    *(int(each.verdict == "for_staff"), len(data[each.file]), data[each.file]),
                )

    def data(self, file_id: str) -> bytes | None:
        row = self._db.row("SELECT data FROM ghinho_files WHERE id = ?", file_id)
        return bytes(row[0]) if row else None

    def of(self, customer_id: str, *, with_data: bool) -> list[dict[str, Any]]:
        """Oldest first, ready for JSON."""
        query = f"SELECT {', '.join(_LISTED)} FROM ghinho_files WHERE customer_id = ? ORDER BY at, id"
        files = [dict(zip(_LISTED, row, strict=True)) for row in self._db.rows(query, customer_id)]
        for each in files:
            each["for_staff"] = bool(each["for_staff"])
            if with_data:
                each["data"] = b64encode(self.data(each["id"]) or b"").decode()
        return files

    def provenance(self, file_id: str) -> Provenance | None:
        row = self._db.row("SELECT customer_id, thread_id, message_id FROM ghinho_files WHERE id = ?", file_id)
        if not row:
            return None
        fields = self._db.rows("SELECT field FROM facts WHERE customer_id = ? AND value = ?", row[0], file_id)
        return Provenance(row[0], row[1], row[2], frozenset(field for (field,) in fields))

    def existing(self, ids: list[str]) -> set[str]:
        query = f"SELECT id FROM ghinho_files WHERE id IN ({marks(ids)})"
        return {file_id for (file_id,) in self._db.rows(query, *ids)} if ids else set()

    def unclaimed(self, customer_id: str) -> dict[str, str]:
        """The thread of each file that no staff member asked for, and no current value or unanswered message holds."""
        return dict(
            self._db.rows(
                "SELECT id, thread_id FROM ghinho_files f WHERE customer_id = ? AND for_staff = 0"
                " AND NOT EXISTS (SELECT 1 FROM facts"
                " WHERE customer_id = f.customer_id AND is_current = 1 AND value = f.id)"
                " AND NOT EXISTS (SELECT 1 FROM turns"
                " WHERE thread_id = f.thread_id AND message_id = f.message_id AND status IN ('queued', 'set_aside'))",
                customer_id,
            )
        )

    def delete(self, ids: Collection[str]) -> int:
        return sum(self._db.execute("DELETE FROM ghinho_files WHERE id = ?", file_id) for file_id in ids)

    def purge(self, customer_id: str, before: str) -> int:
        """Those of that age that were kept for staff."""
        query = "DELETE FROM ghinho_files WHERE customer_id = ? AND for_staff = 1 AND at < ?"
        return self._db.execute(query, customer_id, before)

    def move(self, visitor: str, customer_id: str) -> None:
        self._db.execute("UPDATE ghinho_files SET customer_id = ? WHERE customer_id = ?", customer_id, visitor)

    def erase(self, customer_id: str) -> int:
        return self._db.execute("DELETE FROM ghinho_files WHERE customer_id = ?", customer_id)
