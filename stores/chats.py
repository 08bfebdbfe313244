"""What the web chat reads: a channel's threads, their last turns, and who has news."""

from collections.abc import Sequence

from ghinho.stores.database import Database, Row, marks
from ghinho.stores.inbox import _SELECT, Entry, _entry


class Chats:
    def __init__(self, db: Database) -> None:
        self._db = db

    def addresses(self, customer_id: str, flow: str, channel: str) -> list[str]:
        """Of the customer's threads on that channel, the latest first."""
        rows = self._db.rows(
            "SELECT address FROM threads WHERE customer_id = ? AND flow || '' = ? AND channel = ?"
            " ORDER BY active_at DESC, id",
            *(customer_id, flow, channel),
        )
        return [address for (address,) in rows]

    def tally(self, thread_ids: Sequence[str]) -> Row | None:
        """It changes when a turn is added, answered, tried again or erased."""
        return self._db.row(
            "SELECT COUNT(*), MAX(at), COUNT(result), COUNT(CASE WHEN status = 'set_aside' THEN 1 END)"
            f" FROM turns WHERE thread_id IN ({marks(thread_ids)})",
            *thread_ids,
        )

    def last_turns(self, thread_ids: Sequence[str], most: int) -> list[Entry]:
        """Oldest first."""
        query = f"{_SELECT} WHERE m.thread_id IN ({marks(thread_ids)}) ORDER BY m.id DESC LIMIT ?"
        return [_entry(row) for row in reversed(self._db.rows(query, *thread_ids, most))]

    def last_event(self) -> int:
        return int(self._db.value("SELECT value FROM counters WHERE name = 'events'"))

    def concerned(self, after: int, up_to: int) -> set[str]:
        """The customers of those events."""
        query = "SELECT (SELECT customer_id FROM threads WHERE id = thread_id) FROM events WHERE number BETWEEN ? AND ?"
        return {customer_id for (customer_id,) in self._db.rows(query, after + 1, up_to)}
