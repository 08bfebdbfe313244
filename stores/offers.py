"""Values that wait for a customer's yes, in whichever of their threads it comes."""

from collections.abc import Mapping

from ghinho.records import FILE_ID, stamp
from ghinho.stores.database import Database

_THEIRS = "thread_id IN (SELECT id FROM threads WHERE customer_id = ? AND flow = ?)"


class Offers:
    def __init__(self, db: Database, flow: str) -> None:
        self._db, self._flow = db, flow

    def of(self, customer_id: str) -> dict[str, str]:
        """By field. One that the customer or the company has set since is out of date."""
        query = (
            f"SELECT field, value FROM ghinho_offers o WHERE {_THEIRS} AND NOT EXISTS (SELECT 1 FROM facts f"
            " WHERE f.customer_id = ? AND f.field = o.field AND f.at > o.at) ORDER BY turn, field"
        )
        return dict(self._db.rows(query, customer_id, self._flow, customer_id))

    def save(
        self, customer_id: str, thread_id: str, turn: int, before: Mapping[str, str], after: Mapping[str, str]
    ) -> None:
        """Write what differs. A photo is kept for staff while it is on offer, and can be swept afterwards."""
        for field in {**before, **after}:
            if before.get(field) == (value := after.get(field)):
                continue
            query = f"DELETE FROM ghinho_offers WHERE {_THEIRS} AND field = ? RETURNING value"
            for (old,) in self._db.rows(query, customer_id, self._flow, field):
                self._keep(old, for_staff=False)
            if value:
                query = "INSERT INTO ghinho_offers VALUES (?, ?, ?, ?, ?)"
                self._db.execute(query, turn, thread_id, field, value, stamp())
                self._keep(value, for_staff=True)

    def _keep(self, value: str, *, for_staff: bool) -> None:
        if FILE_ID.fullmatch(value):
            self._db.execute("UPDATE ghinho_files SET for_staff = ? WHERE id = ?", int(for_staff), value)
