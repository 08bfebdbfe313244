"""Erasing a customer, and applying a retention period."""

from collections import Counter

from ghinho.errors import StorageError
from ghinho.retrieval.bundle import Stores

_OLD_TURNS = "turns WHERE at < ? AND status != 'queued'"


def forget(stores: Stores, customer_id: str) -> dict[str, int]:
    with stores.db.lock(customer_id), stores.db.transaction():
        counts = _erase(stores, customer_id)
    scrub(stores)
    return counts


def purge(stores: Stores, before: str) -> dict[str, int]:
    """Erase the customers not heard from since then, and what is older than that of the others."""
    db, counts = stores.db, Counter[str]()
    idle = (
        "SELECT id FROM customers c WHERE active_at < ? AND NOT EXISTS (SELECT 1 FROM threads t"
        " JOIN turns m ON m.thread_id = t.id AND m.status = 'queued' WHERE t.customer_id = c.id)"
    )
    for (customer_id,) in db.rows(idle, before):
        with db.lock(customer_id), db.transaction():
            _hold(stores, customer_id)
            if db.row(f"{idle} AND id = ?", before, customer_id):  # still idle, now that nothing can write
                counts.update(_erase(stores, customer_id))
    aged = (
        f"SELECT customer_id FROM threads WHERE id IN (SELECT thread_id FROM {_OLD_TURNS})"
        " UNION SELECT customer_id FROM facts WHERE is_current = 0 AND at < ?"
    )
    for (customer_id,) in db.rows(aged, before, before):
        with db.lock(customer_id), db.transaction():
            _hold(stores, customer_id)
            counts["values"] += stores.profiles.purge(customer_id, before)
            for thread_id in stores.threads.of(customer_id):
                if db.row(f"SELECT 1 FROM {_OLD_TURNS} AND thread_id = ? LIMIT 1", before, thread_id):
                    counts.update(_trim(stores, thread_id, before))
    with db.transaction():
        counts["notes"] += stores.notes.purge(before)
        counts["gaps"] += stores.gaps.purge(before)
    scrub(stores)
    return {name: counts[name] for name in ("customers", "values", "notes", "threads", "turns", "events", "gaps")}


def scrub(stores: Stores) -> None:
    stores.embedder.forget_queries()
    try:
        stores.db.scrub()
    except StorageError as error:
        raise StorageError(f"the rows are deleted, but their bytes may remain: {error}. Run forget again") from error


def _hold(stores: Stores, customer_id: str) -> None:
    """Keep new messages out until the transaction ends."""
    stores.db.execute("UPDATE customers SET active_at = active_at WHERE id = ?", customer_id)


def _erase(stores: Stores, customer_id: str) -> dict[str, int]:
    _hold(stores, customer_id)
    for thread_id in stores.threads.of(customer_id):
        stores.checkpoints.delete_thread(thread_id)
    theirs = "WHERE thread_id IN (SELECT id FROM threads WHERE customer_id = ?)"
    return {
        "events": stores.db.execute(f"DELETE FROM events {theirs}", customer_id),
        "turns": stores.db.execute(f"DELETE FROM turns {theirs}", customer_id),
        "threads": stores.db.execute("DELETE FROM threads WHERE customer_id = ?", customer_id),
        "notes": stores.notes.erase(customer_id),
        "gaps": stores.gaps.erase(customer_id),
        **stores.profiles.erase(customer_id),
    }


def _trim(stores: Stores, thread_id: str, before: str) -> dict[str, int]:
    """The checkpoint and handover events go too, as their summaries quote the old turns."""
    db = stores.db
    stores.checkpoints.delete_thread(thread_id)
    quoting = f"type = 'handover' OR message_id IN (SELECT message_id FROM {_OLD_TURNS} AND thread_id = ?)"
    return {
        "events": db.execute(f"DELETE FROM events WHERE thread_id = ? AND ({quoting})", thread_id, before, thread_id),
        "turns": db.execute(f"DELETE FROM {_OLD_TURNS} AND thread_id = ?", before, thread_id),
        "threads": db.execute(
            "DELETE FROM threads WHERE id = ? AND NOT EXISTS (SELECT 1 FROM turns WHERE thread_id = threads.id)",
            thread_id,
        ),
    }
