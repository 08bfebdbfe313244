"""What the web chat reads: a customer's threads on a channel, and their last turns."""

from collections.abc import Sequence

from ghinho.stores.database import Database, Row, marks
from ghinho.stores.inbox import Entry, entries


class Chats:
    def __init__(self, db: Database) -> None:
        self._db = db

    def addresses(self, customer_id: str, flow: str, channel: str) -> list[str]:
        """The senders of the customer's threads on that channel, the latest first."""
        rows = self._db.rows(
            "SELECT address FROM threads WHERE customer_id = ? AND flow || '' = ? AND channel = ?"
            " ORDER BY active_at DESC, id",
            *(customer_id, flow, channel),
        )
        return [address for (address,) in rows]

    def tally(self, thread_ids: Sequence[str]) -> Row | None:
        """Counts of the threads' turns, which change when one is added, answered, tried again or erased."""
        return self._db.row(
            "SELECT COUNT(*), MAX(at), COUNT(result), COUNT(CASE WHEN status = 'set_aside' THEN 1 END)"
            f" FROM turns WHERE thread_id IN ({marks(thread_ids)})",
            *thread_ids,
        )

    def last_turns(self, thread_ids: Sequence[str], most: int) -> list[Entry]:
        """Oldest first."""
        where = f"m.thread_id IN ({marks(thread_ids)}) ORDER BY m.id DESC LIMIT ?"
        return entries(self._db, where, *thread_ids, most)[::-1]
