"""When a thread is next looked at for a reminder, and what rules one out."""

from typing import NamedTuple

from ghinho.stores.database import Database

BATCH = 200


class Due(NamedTuple):
    thread_id: str
    customer_id: str
    channel: str | None
    at: str


class ReminderStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    def plan(self, thread_id: str, at: str) -> None:
        self._db.execute("UPDATE threads SET remind_at = ? WHERE id = ?", at, thread_id)

    def due(self, flow: str, now: str) -> list[Due]:
        query = "SELECT id, customer_id, channel, remind_at FROM threads WHERE flow = ? AND remind_at <= ?"
        return [Due(*row) for row in self._db.rows(f"{query} ORDER BY remind_at LIMIT {BATCH}", flow, now)]

    def move(self, due: Due, to: str | None) -> None:
        """Unless a turn has planned another since."""
        self._db.execute("UPDATE threads SET remind_at = ? WHERE id = ? AND remind_at = ?", to, due.thread_id, due.at)

    def want(self, customer_id: str, wanted: bool) -> None:
        self._db.execute("UPDATE customers SET wants_reminders = ? WHERE id = ?", int(wanted), customer_id)

    def is_allowed(self, case_id: int) -> bool:
        """The case has had none, its customer has not refused them, and staff have not been called since it opened."""
        query = """SELECT 1 FROM cases k JOIN customers c ON c.id = k.customer_id
            WHERE k.id = ? AND k.is_reminded = 0 AND c.wants_reminders = 1 AND NOT EXISTS (
                SELECT 1 FROM threads t JOIN events e ON e.thread_id = t.id
                WHERE t.customer_id = c.id AND e.type IN ('handover', 'urgent') AND e.at >= k.opened)"""
        return self._db.row(query, case_id) is not None

    def claim(self, case_id: int) -> bool:
        """True once for each case."""
        return bool(self._db.execute("UPDATE cases SET is_reminded = 1 WHERE id = ? AND is_reminded = 0", case_id))
