"""The staff's inbox: a row for each customer, who has taken them, and what has been read.

What is read is shared, so "unread" means that nobody has seen it. Once a customer is taken, only the taker reads.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from ghinho.errors import Conflict, InvalidInput, NotFound, because
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.language.text import shortened
from ghinho.limits import check_id
from ghinho.profile import CaseRecord
from ghinho.runtime.finding import ENDING, read_query
from ghinho.state import CaseStatus
from ghinho.stores.bundle import Stores
from ghinho.stores.roster import TRIAL
from ghinho.stores.roster_pages import MOST_COUNTED, Filter, LastTurns, Listed, RosterPages, View, Words
from ghinho.stores.terms import Value

LONGEST_PREVIEW = 160
Earlier = Literal["rejected", "returned"]  # outright, or with fields to give again


@dataclass(frozen=True)
class Preview:
    author: Literal["customer", "agent", "staff"]
    text: str  # empty for a file or a sticker
    at: str


@dataclass(frozen=True)
class CaseLine:
    id: int | None
    flow: str
    status: CaseStatus
    stage: str
    earlier: Earlier | None  # what staff last did with a case that is undecided again


@dataclass(frozen=True)
class Unread:
    thread_id: str
    up_to: int


@dataclass(frozen=True)
class Row:
    customer_id: str
    name: str | None
    ending: Mapping[str, str] | None  # the `type` and last `digits` of a phone or CCCD, which tell namesakes apart
    is_trial: bool
    case: CaseLine | None
    thread_id: str | None = None  # the one to open; None when the customer has none in this flow
    channel: str | None = None
    stage: str | None = None
    last: Preview | None = None
    unread: Unread | None = None
    needs: Sequence[str] = ()
    since: str | None = None
    queued: int = 0
    taken_by: str | None = None


class Triage:
    def __init__(self, flow: Flow, stores: Stores) -> None:
        self._flow, self._stores, self._pages = flow, stores, RosterPages(stores.db, flow.name)

    def page(self, wanted: Filter, limit: int, offset: int = 0) -> list[Row]:
        return self._rows(self._pages.page(wanted, limit, offset))

    def search(self, text: str, limit: int) -> list[Row]:
        """In the inbox's order, and then those who are not in it, such as imported customers who never wrote."""
        terms, query = self._stores.terms, read_query(text)
        found = terms.page(query, self._pages.searched, limit)
        others = terms.customers(query, limit) if len(found) < limit else []
        return self._rows(list(dict.fromkeys([*found, *others]))[:limit])

    def of_thread(self, thread_id: str) -> Row | None:
        binding = self._stores.threads.binding(check_id(thread_id, "thread id"))
        is_ours = binding and binding.flow == self._flow.name
        return next(iter(self._rows([binding.customer_id])), None) if binding and is_ours else None

    def counts(self, staff: str | None) -> dict[str, object]:
        """How many customers each view and each stage has, up to `most`."""
        names = dict.fromkeys(stage.name for flow in self._flow.served.values() for stage in flow.stages)
        views = [Filter(view, staff) for view in get_args(View) if view != "stage"]
        stages = [Filter("stage", name) for name in names]
        counts = self._pages.counts([*views, *stages])
        totals = {"flow": self._flow.name, "most": MOST_COUNTED, "stages": {it.name: counts[it] for it in stages}}
        return totals | {each.view: counts[each] for each in views}

    def take(self, customer_id: str, staff: str | None, taken_from: str | None = None) -> None:
        """Raises Conflict if a colleague has the customer, unless `taken_from` names that colleague."""
        if staff is None:
            raise because(InvalidInput("only a named staff member can take a customer"), "take_needs_name")
        name = guard(staff, self._flow.languages).text
        with self._stores.db.transaction():
            self._check_holder(customer_id, name, taken_from)
            self._stores.roster.give(customer_id, self._flow.name, name)

    def release(self, customer_id: str, staff: str | None, taken_from: str | None = None) -> None:
        with self._stores.db.transaction():
            self._check_holder(customer_id, staff, taken_from)
            self._stores.roster.give(customer_id, self._flow.name, None)

    def mark_read(self, customer_id: str, staff: str | None, up_to: int) -> None:
        with self._stores.db.transaction():
            if self._holder(customer_id) in (None, staff):
                self._stores.roster.mark_read(customer_id, self._flow.name, up_to)

    def _check_holder(self, customer_id: str, *expected: str | None) -> None:
        if (holder := self._holder(customer_id)) not in (None, *expected):
            raise because(Conflict(f"{holder} has taken this customer"), "taken", name=holder)

    def _holder(self, customer_id: str) -> str | None:
        """Who has taken the customer. Nobody else can change that until the transaction ends."""
        self._stores.profiles.hold(check_id(customer_id, "customer id"))
        taken = self._stores.roster.taken(customer_id)
        if self._flow.name not in taken:
            raise NotFound(f"there is no customer {customer_id!r} with a thread in this flow")
        return taken[self._flow.name]

    def _rows(self, customers: Sequence[str]) -> list[Row]:
        """A few queries for the whole page. A customer who was erased meanwhile is left out."""
        if not customers:
            return []
        listed, cases = self._pages.listed(customers), self._stores.cases.current(*customers)
        endings, chats = _endings(self._stores.terms.values(*customers)), dict[str, list[LastTurns]]()
        for chat in self._pages.chats(customers):
            chats.setdefault(chat.customer_id, []).append(chat)
        words = self._pages.words([turn for theirs in chats.values() for turn in _last_turns(theirs)])
        lines = {each: self._case(listed[each], cases.get(each, {})) for each in customers if each in listed}
        return [_row(listed[it], endings.get(it), case, chats.get(it), words) for it, case in lines.items()]

    def _case(self, listed: Listed, cases: Mapping[str, CaseRecord]) -> CaseLine | None:
        """The case that a row shows: one that waits for review, or else the active one."""
        waiting = (it for it in cases.values() if it.status == "waiting" and it.flow in self._flow.served)
        if not (case := next(waiting, cases.get(listed.active or ""))):
            return None
        refusals = [ruling for ruling in case.reviews.values() if not ruling["approved"] and case.is_undecided]
        is_outright = any(ruling["values"] is not None for ruling in refusals)
        earlier: Earlier | None = "rejected" if is_outright else "returned" if refusals else None
        return CaseLine(case.id, case.flow, case.status, case.stage, earlier)


def _endings(values: Sequence[Value]) -> dict[str, dict[str, str]]:
    """For each customer, the last digits of their phone, or failing that of their CCCD."""
    return {
        each.customer_id: {"type": kind, "digits": each.text[-ENDING:]}
        for kind in ("cccd", "phone")
        for each in values
        if each.type == kind
    }


def _last_turns(chats: Sequence[LastTurns]) -> tuple[int, int]:
    return max(each.last_message for each in chats), max(each.last_words for each in chats)


def _row(
    listed: Listed,
    ending: Mapping[str, str] | None,
    case: CaseLine | None,
    chats: Sequence[LastTurns] | None,
    words: Mapping[int, Words],
) -> Row:
    who = listed.customer_id, listed.name, ending, listed.customer_id.startswith(TRIAL), case
    if not chats:
        return Row(*who)
    awaited = max(chats, key=lambda each: each.last_message)
    opened = next((each for each in chats if each.thread_id == listed.thread_id), awaited)
    needs, (message, latest) = (listed.needs or "").split(), _last_turns(chats)
    is_unread = bool(needs or listed.taken_by) and message > (listed.read_up_to or 0)
    is_waiting = is_unread or bool(listed.since and {"urgent", "handover", "set_aside"}.intersection(needs))
    return Row(
        *who,
        thread_id=opened.thread_id,
        channel=opened.channel,
        stage=listed.stage,
        last=_preview(words.get(message), words.get(latest), customer_first=is_waiting),
        unread=Unread(awaited.thread_id, message) if is_unread else None,
        needs=needs,
        since=listed.since or None,
        queued=sum(each.queued for each in chats),
        taken_by=listed.taken_by,
    )


def _preview(message: Words | None, latest: Words | None, *, customer_first: bool) -> Preview | None:
    """A customer who waits is shown by their own words, and not by the agent's promise that staff will come."""
    if latest and latest.reply and not (message and customer_first and not latest.is_staffs):
        return Preview("staff" if latest.is_typed else "agent", shortened(latest.reply, LONGEST_PREVIEW), latest.at)
    return message and Preview("customer", shortened(message.text, LONGEST_PREVIEW), message.at)
