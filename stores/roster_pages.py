"""Reading the roster a page at a time, with what each of its rows shows."""

import json
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ghinho.profile import NAME
from ghinho.stores import needs
from ghinho.stores.database import Database, marks
from ghinho.stores.terms import Listing

MOST_COUNTED = 1000  # so that counting costs no more with more customers
View = Literal["all", "waiting", "review", "unread", "mine", "rejected", "trials", "stage"]
_TESTS: dict[View, str] = {
    "all": "is_trial = 0",
    "waiting": "is_trial = 0 AND priority > 0",
    "review": "is_trial = 0 AND to_review = 1",
    "unread": "is_trial = 0 AND is_unread = 1",
    "mine": "is_trial = 0 AND taken_by = ?",
    "rejected": "is_trial = 0 AND is_rejected = 1",
    "trials": "is_trial = 1",
    "stage": "is_trial = 0 AND stage = ?",
}
_ORDER = "priority DESC, since, active_at DESC, customer_id"


class Filter(NamedTuple):
    view: View
    name: str | None = None  # of the staff member or the stage

    @property
    def parameters(self) -> list[str | None]:
        return [self.name] * _TESTS[self.view].count("?")


class Listed(NamedTuple):
    """From `since` on, it is None for a customer who has no thread in the flow."""

    customer_id: str
    name: str | None
    since: str | None
    needs: str | None
    thread_id: str | None
    stage: str | None
    read_up_to: int | None
    taken_by: str | None
    active: str | None  # the flow of the active case


class LastTurns(NamedTuple):
    """Of one of a customer's threads."""

    customer_id: str
    thread_id: str
    channel: str | None
    queued: int
    last_message: int  # the id of the customer's last turn, or 0
    last_words: int  # and of anyone's


class Words(NamedTuple):
    at: str
    text: str  # the customer's
    reply: str
    is_staffs: bool
    is_typed: bool  # by staff; their hand-back or decision is worded by the agent


class RosterPages:
    def __init__(self, db: Database, flow: str) -> None:
        self._db, self._flow = db, flow
        tests = ["flow = ?", "is_trial = 0"], ["flow || '' = ?", "is_trial + 0 = 0"]
        self.searched = Listing("ghinho_roster", "customer_id", *tests, [flow], _ORDER)

    def page(self, wanted: Filter, limit: int, offset: int) -> list[str]:
        """Customers' ids: the urgent, then the longest wait, then those with staff, then the latest."""
        rows = self._db.rows(
            f"SELECT customer_id FROM ghinho_roster WHERE flow = ? AND {_TESTS[wanted.view]}"
            f" ORDER BY {_ORDER} LIMIT ? OFFSET ?",
            *(self._flow, *wanted.parameters, limit, offset),
        )
        return [customer_id for (customer_id,) in rows]

    def counts(self, filters: Sequence[Filter]) -> dict[Filter, int]:
        """Each stops at MOST_COUNTED."""
        counts = (
            f"(SELECT COUNT(*) FROM (SELECT 1 FROM ghinho_roster WHERE flow = ? AND {_TESTS[each.view]}"
            f" LIMIT {MOST_COUNTED}) few)"
            for each in filters
        )
        parameters = (value for each in filters for value in (self._flow, *each.parameters))
        return dict(zip(filters, self._db.row(f"SELECT {', '.join(counts)}", *parameters) or (), strict=True))

    def listed(self, customers: Sequence[str]) -> Mapping[str, Listed]:
        rows = self._db.rows(
            f"""SELECT c.id, (SELECT value FROM facts WHERE customer_id = c.id AND field = '{NAME}' AND is_current = 1
                    ORDER BY id DESC LIMIT 1),
                r.since, r.needs, r.thread_id, r.stage, r.read_up_to, r.taken_by, s.active
            FROM customers c LEFT JOIN ghinho_roster r ON r.customer_id = c.id AND r.flow = ?
            LEFT JOIN ghinho_standings s ON s.customer_id = c.id AND s.flow = r.flow
            WHERE c.id IN ({marks(customers)})""",
            *(self._flow, *customers),
        )
        return {row[0]: Listed._make(row) for row in rows}

    def chats(self, customers: Sequence[str]) -> list[LastTurns]:
        rows = self._db.rows(
            f"""SELECT t.customer_id, t.id, t.channel,
                (SELECT COUNT(*) FROM turns WHERE thread_id = t.id AND status = 'queued'),
                {needs.last_turn(needs.FROM_CUSTOMER)}, {needs.last_turn(f"NOT ({needs.TAKE_OVER})")}
            FROM threads t WHERE t.customer_id IN ({marks(customers)}) AND t.flow || '' = ? ORDER BY t.id""",
            *(*customers, self._flow),
        )
        return [LastTurns._make(row) for row in rows]

    def words(self, turn_ids: Sequence[int]) -> dict[int, Words]:
        query = f"SELECT id, at, text, action, result, {needs.STAFF_REPLY} FROM turns m WHERE id IN ({marks(turn_ids)})"
        return {
            turn_id: Words(at, text, _reply(action, result), bool(action), bool(is_typed))
            for turn_id, at, text, action, result, is_typed in self._db.rows(query, *turn_ids)
        }


def _reply(action: str | None, result: str | None) -> str:
    """A staff member's reply has its words before it has a result."""
    reply: str = json.loads(result)["reply"] if result else json.loads(action or "{}").get("text", "")
    return reply
