"""Giving a visitor's threads, values and cases to the account that they logged in to."""

from dataclasses import replace

from ghinho.profile import CaseRecord
from ghinho.records import stamp
from ghinho.retrieval.bundle import Retrieval
from ghinho.stores.bundle import Stores

_ADVANCE = {"open": 0, "waiting": 1, "rejected": 2, "completed": 2, "withdrawn": 0}


def link(stores: Stores, retrieval: Retrieval, visitor: str, customer_id: str) -> None:
    """The caller holds both locks and a transaction. Where both have a value, the account's stays."""
    theirs, ours = (stores.cases.current(each).get(each, {}) for each in (visitor, customer_id))
    for flow in theirs.keys() & ours.keys():
        _keep_one(stores, (customer_id, ours[flow]), (visitor, theirs[flow]))
    standings = stores.profiles.standings(customer_id)
    for host, standing in stores.profiles.standings(visitor).items():
        own = standings.get(host, standing)
        merged = replace(own, active=standing.active or own.active, handover=own.handover or standing.handover)
        stores.profiles.save_standing(customer_id, host, merged)
    for store in (stores.threads, retrieval.notes, retrieval.gaps, stores.cases, stores.files, stores.profiles):
        store.move(visitor, customer_id)
    stores.threads.restate(customer_id)


def _keep_one(stores: Stores, *owned: tuple[str, CaseRecord]) -> None:
    """Of two cases in one flow, the one that has come further goes on. The other joins it if open, or else closes."""
    (keeper, kept), (loser, other) = sorted(owned, key=lambda each: (each[1].final, -_ADVANCE[each[1].status]))
    if other.status == "open" and not other.completed_at:
        stores.profiles.pass_values((loser, other.id), (keeper, kept.id))
        consents = tuple(sorted(kept.consents + other.consents, key=lambda each: each["at"]))
        stores.cases.update(replace(kept, consents=consents), kept.version)
        stores.cases.delete(other)
        return
    closed = replace(other, status="withdrawn", closed=stamp()) if other.is_undecided else other
    stores.cases.update(replace(closed, final=True), other.version, is_current=False)
