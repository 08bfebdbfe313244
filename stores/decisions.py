"""The turns that a case's page reads: reviewers' decisions, and the ID cards that were offered."""

from ghinho.inputs import Review
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry, entries
from ghinho.stores.needs import is_action


class Decisions:
    """A decision is its staff member's turn, so it is exported, linked, purged and erased with the transcript."""

    def __init__(self, stores: Stores) -> None:
        self._db = stores.db

    def of(self, customer_id: str) -> list[Entry]:
        """Those that took effect, oldest first."""
        found = self._find(customer_id, is_action("m", "review"))
        return [each for each in found if isinstance(each.action, Review) and each.status == "answered"]

    def cards(self, customer_id: str) -> list[dict[str, str]]:
        """What each card's code said, by field, with its photo's id."""
        results = [each.result for each in self._find(customer_id, "m.result LIKE ?", '%"offer_card"%') if each.result]
        return [it["values"] for each in results for it in each.get("commands", []) if it["type"] == "offer_card"]

    def _find(self, customer_id: str, test: str, *values: str) -> list[Entry]:
        return entries(self._db, f"t.customer_id = ? AND {test} ORDER BY m.id", customer_id, *values)
