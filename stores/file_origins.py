"""Where a customer's file came from, and which fields have held it."""

from dataclasses import dataclass

from ghinho.stores.database import Database


@dataclass(frozen=True)
class Origin:
    customer_id: str
    thread_id: str
    message_id: str
    fields: frozenset[str]


def origin_of(db: Database, file_id: str) -> Origin | None:
    if not (row := db.row("SELECT customer_id, thread_id, message_id FROM ghinho_files WHERE id = ?", file_id)):
        return None
    fields = db.rows("SELECT field FROM facts WHERE customer_id = ? AND value = ?", row[0], file_id)
    return Origin(row[0], row[1], row[2], frozenset(field for (field,) in fields))
