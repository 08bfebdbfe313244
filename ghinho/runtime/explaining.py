"""A thread's turns as staff read them: with what was understood, who acted, and the kind of each failure."""

from collections.abc import Sequence
from typing import Any

from ghinho.limits import check_id
from ghinho.runtime import failures
from ghinho.runtime.transcript import Transcript
from ghinho.state import Turn
from ghinho.stores.bundle import Stores
from ghinho.stores.customer_pages import CustomerPages
from ghinho.stores.database import LARGEST_ID
from ghinho.stores.inbox import Entry

PAGE = 30


class Explainer:
    """A turn's `number` orders it, and its `revision` changes when it has to be read again."""

    def __init__(self, stores: Stores, transcript: Transcript) -> None:
        self._stores, self._transcript, self._pages = stores, transcript, CustomerPages(stores.db)

    def before(self, thread_id: str, number: int) -> dict[str, Any]:
        entries, earlier = self._pages.turns_before(self._known(thread_id), number, PAGE)
        return {"items": self.these(thread_id, [each.id for each in entries]), "earlier": earlier}

    def revisions(self, thread_id: str, first: int) -> dict[int, str]:
        return self._pages.revisions(self._known(thread_id), first, LARGEST_ID)

    def these(self, thread_id: str, numbers: Sequence[int]) -> list[dict[str, Any]]:
        """The revisions are read first, so that a turn is never older than its own."""
        revisions = self._pages.revisions(self._known(thread_id), min(numbers, default=0), max(numbers, default=0))
        entries = self._pages.turns(thread_id, numbers)
        turns = zip(entries, self._transcript.turns(entries), strict=True)
        return [_explained(entry, turn) | {"revision": revisions.get(entry.id)} for entry, turn in turns]

    def _known(self, thread_id: str) -> str:
        self._stores.threads.require(check_id(thread_id, "thread id"))
        return thread_id


def _explained(entry: Entry, turn: Turn) -> dict[str, Any]:
    result, cause = entry.result, turn.usage.failure
    action = entry.action and {
        key: it for key, it in vars(entry.action).items() if key in ("type", "approve", "fields")
    }
    taught = sum(table == "lesson" for table, _, _ in result["documents"]) if result else 0
    return vars(turn) | {
        "number": entry.id,
        "commands": result.get("commands") if result else None,
        "action": action,
        "by": entry.by,
        "retried_by": entry.retried_by,
        "taught": taught,  # how many lessons it cited, also those that have gone since
        "failure": failures.set_aside(cause) if entry.status == "set_aside" else failures.fell_back(cause),
        "undelivered": failures.undelivered(entry.undelivered),
    }
