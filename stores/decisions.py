"""The turns that a case's page reads: reviewers' decisions, and the ID cards that were offered."""

from ghinho.inputs import Review
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry
from ghinho.stores.needs import is_action


class Decisions:
    """A decision is its staff member's turn, so it is exported, linked, purged and erased with the transcript."""

    def __init__(self, stores: Stores) -> None:
        self._db, self._inbox = stores.db, stores.inbox

    def of(self, customer_id: str) -> list[Entry]:
        """Those that took effect, oldest first."""
        entries = self._find(customer_id, is_action("m", "review"))
        return [each for each in entries if isinstance(each.action, Review) and each.status == "answered"]

    def get(self, customer_id: str, message_id: str) -> Entry | None:
        """In whichever of the customer's threads it is."""
        return next(iter(self._find(customer_id, "m.message_id = ?", message_id)), None)

    def cards(self, customer_id: str) -> list[dict[str, str]]:
        """What each card's code said, by field, with its photo's id."""
        results = [each.result for each in self._find(customer_id, "m.result LIKE ?", '%"offer_card"%') if each.result]
        return [it["values"] for each in results for it in each.get("commands", []) if it["type"] == "offer_card"]

    def _find(self, customer_id: str, test: str, *values: str) -> list[Entry]:
        query = (
            "SELECT m.thread_id, m.message_id FROM threads t JOIN turns m ON m.thread_id = t.id"
            f" WHERE t.customer_id = ? AND {test} ORDER BY m.id"
        )
        return [entry for place in self._db.rows(query, customer_id, *values) if (entry := self._inbox.get(*place))]
