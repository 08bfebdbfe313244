"""Erasing a customer, and applying a retention period."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from ghinho.errors import StorageError
from ghinho.profile import CaseRecord
from ghinho.retrieval.bundle import Retrieval
from ghinho.stores.bundle import Stores

_OLD_TURNS = "turns WHERE at < ? AND status != 'queued'"
_OLD = (_OLD_TURNS, "events WHERE at < ?")
_AGED_THREADS = " UNION ".join(f"SELECT thread_id FROM {old}" for old in _OLD)


def forget(stores: Stores, retrieval: Retrieval, customer_id: str) -> dict[str, int]:
    with stores.db.lock(customer_id), stores.db.transaction():
        counts = _erase(stores, retrieval, customer_id)
    scrub(stores, retrieval)
    return counts


def purge(stores: Stores, retrieval: Retrieval, before: str) -> dict[str, int]:
    """Erase the customers not heard from since then, and what is older than that of the others."""
    db, counts = stores.db, Counter[str]()
    idle = (
        "SELECT id FROM customers c WHERE active_at < ? AND NOT EXISTS (SELECT 1 FROM threads t"
        " JOIN turns m ON m.thread_id = t.id AND m.status = 'queued' WHERE t.customer_id = c.id)"
    )
    for (customer_id,) in db.rows(idle, before):
        with db.lock(customer_id), db.transaction():
            stores.profiles.hold(customer_id)
            if db.row(f"{idle} AND id = ?", before, customer_id):  # still idle, now that nothing can write
                counts.update(_erase(stores, retrieval, customer_id))
    aged = (
        f"SELECT customer_id FROM threads WHERE id IN ({_AGED_THREADS})"
        " UNION SELECT customer_id FROM facts WHERE is_current = 0 AND at < ?"
        " UNION SELECT customer_id FROM cases WHERE is_final = 1 AND closed < ?"
    )
    for (customer_id,) in db.rows(aged, *[before] * 4):
        with db.lock(customer_id), db.transaction():
            stores.profiles.hold(customer_id)
            counts.update(_age_record(stores, customer_id, before))
            for thread_id in stores.threads.of(customer_id):
                if any(db.row(f"SELECT 1 FROM {old} AND thread_id = ? LIMIT 1", before, thread_id) for old in _OLD):
                    counts.update(_trim(stores, thread_id, before))
    with db.transaction():
        counts["notes"] += retrieval.notes.purge(before)
        counts["gaps"] += retrieval.gaps.purge(before)
    scrub(stores, retrieval)
    kinds = ("customers", "values", "cases", "notes", "threads", "turns", "events", "gaps")
    return {name: counts[name] for name in kinds}


def scrub(stores: Stores, retrieval: Retrieval) -> None:
    retrieval.embedder.forget_queries()
    try:
        stores.db.scrub()
    except StorageError as error:
        raise StorageError(f"the rows are deleted, but their bytes may remain: {error}. Run forget again") from error


def _erase(stores: Stores, retrieval: Retrieval, customer_id: str) -> dict[str, int]:
    stores.profiles.hold(customer_id)
    for thread_id in stores.threads.of(customer_id):
        stores.checkpoints.delete_thread(thread_id)
    theirs = "WHERE thread_id IN (SELECT id FROM threads WHERE customer_id = ?)"
    return {
        "events": stores.db.execute(f"DELETE FROM events {theirs}", customer_id),
        "turns": stores.db.execute(f"DELETE FROM turns {theirs}", customer_id),
        "threads": stores.db.execute("DELETE FROM threads WHERE customer_id = ?", customer_id),
        "notes": retrieval.notes.erase(customer_id),
        "gaps": retrieval.gaps.erase(customer_id),
        "cases": stores.cases.erase(customer_id),
        **stores.profiles.erase(customer_id),
    }


def _age_record(stores: Stores, customer_id: str, before: str) -> dict[str, int]:
    """Delete the final cases and replaced values of that age, their copies, and a handover's quotes of old messages."""
    replaced, profile = stores.profiles.purge(customer_id, before), stores.profiles.load(customer_id, "")
    facts = [*profile.facts.values(), *(fact for case in profile.cases.values() for fact in case.facts.values())]
    gone, counts = set(replaced) - {fact.value for fact in facts}, Counter(values=len(replaced))
    cases = stores.cases.of(customer_id)
    version = max((case.version for case in cases), default=0)
    for case in cases:
        if not case.final:
            if (aged := _without(case, gone, profile.values)) != case:
                version += 1
                stores.cases.update(replace(aged, version=case.version and version), case.version)
        elif case.closed and case.closed < before:
            counts.update(cases=1, values=stores.cases.delete(case))
    for host, standing in stores.profiles.standings(customer_id).items():
        if standing.handover:
            handover = standing.handover | {"summary": None}
            stores.profiles.save_standing(customer_id, host, replace(standing, handover=handover))
    return counts


def _without(case: CaseRecord, gone: set[str], current: Mapping[str, str]) -> CaseRecord:
    """Among its own values, the present one takes the place of one that is gone."""

    def kept(values: Mapping[str, str]) -> dict[str, str]:
        return {name: value for name, value in values.items() if value not in gone}

    reviews = {
        stage: each | {"values": each["values"] and kept(each["values"])} for stage, each in case.reviews.items()
    }
    values = {name: current.get(name, "") if value in gone else value for name, value in case.values.items()}
    case = replace(case, confirmed=kept(case.confirmed), vouched=kept(case.vouched), declined=kept(case.declined))
    return replace(case, values={name: value for name, value in values.items() if value}, reviews=reviews)


def _trim(stores: Stores, thread_id: str, before: str) -> dict[str, int]:
    """The checkpoint and the events that quote old turns go too. A case's recent event stays, with its thread."""
    db = stores.db
    stores.checkpoints.delete_thread(thread_id)
    answers_old = f"type = 'reply' AND message_id IN (SELECT message_id FROM {_OLD_TURNS} AND thread_id = ?)"
    events = f"DELETE FROM events WHERE thread_id = ? AND (at < ? OR type = 'handover' OR ({answers_old}))"
    is_empty = " AND ".join(f"NOT EXISTS (SELECT 1 FROM {t} WHERE thread_id = threads.id)" for t in ("turns", "events"))
    return {
        "events": db.execute(events, thread_id, before, before, thread_id),
        "turns": db.execute(f"DELETE FROM {_OLD_TURNS} AND thread_id = ?", before, thread_id),
        "threads": db.execute(f"DELETE FROM threads WHERE id = ? AND {is_empty}", thread_id),
    }
