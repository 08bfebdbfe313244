"""Erasing a customer or a note, and applying a retention period."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from ghinho.errors import NotFound, StorageError
from ghinho.language.analysis import forget_texts
from ghinho.profile import CaseRecord
from ghinho.retrieval.bundle import Retrieval
from ghinho.runtime.lesson_traces import AllLessons, Traces
from ghinho.runtime.quotations import Erased, Value
from ghinho.runtime.sweeping import sweep
from ghinho.runtime.unquoting import Unquoting
from ghinho.stores.bundle import Stores

_OLD_TURNS = "turns WHERE at < ? AND status != 'queued'"
_OLD = (_OLD_TURNS, "events WHERE at < ?")
_AGED_THREADS = " UNION ".join(f"SELECT thread_id FROM {old}" for old in _OLD)
_IDLE = (
    "SELECT id FROM customers c WHERE active_at < ? AND NOT EXISTS (SELECT 1 FROM threads t"
    " JOIN turns m ON m.thread_id = t.id AND m.status = 'queued' WHERE t.customer_id = c.id)"
)
_AGED = (
    f"SELECT customer_id FROM threads WHERE id IN ({_AGED_THREADS})"
    " UNION SELECT customer_id FROM facts WHERE is_current = 0 AND at < ?"
    " UNION SELECT customer_id FROM cases WHERE is_final = 1 AND closed < ?"
    " UNION SELECT customer_id FROM notes WHERE at < ? UNION SELECT customer_id FROM gaps WHERE at < ?"
)
_KINDS = (
    "customers",
    "values",
    "cases",
    "notes",
    "threads",
    "turns",
    "events",
    "gaps",
    "files",
    "lessons",
    "lessons_to_check",
)


def forget(stores: Stores, retrieval: Retrieval, customer_id: str) -> dict[str, int]:
    db, counts = stores.db, dict.fromkeys(_KINDS, 0)
    if db.row("SELECT 1 FROM customers WHERE id = ?", customer_id):
        with db.lock(customer_id):
            traces = Traces(stores, retrieval, customer_id, AllLessons(retrieval), in_every_lesson=True)
            with db.background():
                counts |= _erase(stores, retrieval, customer_id, traces)
    _scrub(stores, retrieval)
    return counts


def delete_note(stores: Stores, retrieval: Retrieval, customer_id: str, note_id: int) -> None:
    """Even when the note is not found, an earlier scrub that failed is finished."""
    try:
        with stores.db.lock(customer_id):
            unquoting = Unquoting(stores, customer_id, Erased([retrieval.notes.one(customer_id, note_id)]))
            with stores.db.background():
                stores.profiles.hold(customer_id)
                retrieval.notes.delete(customer_id, note_id)
                retrieval.gaps.delete(unquoting.gaps)
                unquoting.write()
                stores.db.owe_scrub()
    except NotFound:
        _scrub(stores, retrieval)
        raise
    _scrub(stores, retrieval)


def purge(stores: Stores, retrieval: Retrieval, before: str) -> dict[str, int]:
    """Erase the customers not heard from since then, and what is older than that of the others. One at a time."""
    db, counts, taught = stores.db, Counter[str](), AllLessons(retrieval)
    for (customer_id,) in db.rows(_IDLE, before):
        with db.lock(customer_id):
            traces = Traces(stores, retrieval, customer_id, taught, in_every_lesson=False)
            with db.background():
                stores.profiles.hold(customer_id)
                if db.row(f"{_IDLE} AND id = ?", before, customer_id):  # still idle, now that nothing can write
                    counts.update(_erase(stores, retrieval, customer_id, traces))
    for (customer_id,) in db.rows(_AGED, *[before] * _AGED.count("?")):
        with db.lock(customer_id):
            counts.update(_age(stores, retrieval, customer_id, before))
    _scrub(stores, retrieval)
    return {name: counts[name] for name in _KINDS}


def _scrub(stores: Stores, retrieval: Retrieval) -> None:
    retrieval.embedder.forget_queries()
    retrieval.gaps.forget_wordings()
    retrieval.lessons.forget_wordings()
    forget_texts()
    try:
        stores.db.scrub()
    except StorageError as error:
        raise StorageError(f"the rows are deleted, but their bytes may remain: {error}. Run it again") from error


def _erase(stores: Stores, retrieval: Retrieval, customer_id: str, traces: Traces) -> dict[str, int]:
    stores.profiles.hold(customer_id)
    stores.db.owe_scrub()
    lessons = traces.clear()
    for thread_id in stores.threads.of(customer_id):
        stores.checkpoints.delete_thread(thread_id)
    theirs = "WHERE thread_id IN (SELECT id FROM threads WHERE customer_id = ?)"
    return {
        "events": stores.db.execute(f"DELETE FROM events {theirs}", customer_id),
        "turns": stores.db.execute(f"DELETE FROM turns {theirs}", customer_id),
        "threads": stores.db.execute("DELETE FROM threads WHERE customer_id = ?", customer_id),
        "notes": retrieval.notes.erase(customer_id),
        "gaps": retrieval.gaps.erase(customer_id),
        "files": stores.files.erase(customer_id),
        "cases": stores.cases.erase(customer_id),
        **stores.profiles.erase(customer_id),
        **lessons,
    }


def _age(stores: Stores, retrieval: Retrieval, customer_id: str, before: str) -> Counter[str]:
    """Quotations are looked for before the transaction, and again if an import has changed what is due."""
    db = stores.db
    while True:
        due = _due(stores, retrieval, customer_id, before)
        unquoting = Unquoting(stores, customer_id, due, kept_from=before)
        with db.background():
            stores.profiles.hold(customer_id)
            if _due(stores, retrieval, customer_id, before) != due:
                continue
            counts = Counter(gaps=retrieval.gaps.purge(customer_id, before))
            counts["gaps"] += retrieval.gaps.delete(unquoting.gaps)
            unquoting.write()
            counts["notes"] = retrieval.notes.purge(customer_id, before) if due.notes else 0
            counts.update(_age_record(stores, customer_id, before))
            for thread_id in stores.threads.of(customer_id):
                if any(db.row(f"SELECT 1 FROM {old} AND thread_id = ? LIMIT 1", before, thread_id) for old in _OLD):
                    counts.update(_trim(stores, thread_id, before))
            counts["files"] = stores.files.purge(customer_id, before) + sweep(stores, customer_id)
            if counts["turns"] or counts["events"]:
                _drop_summaries(stores, customer_id)
            stores.threads.restate(customer_id)
            db.owe_scrub()
            return counts


def _due(stores: Stores, retrieval: Retrieval, customer_id: str, before: str) -> Erased:
    """The notes and values of that age, less the values that the record will still hold."""
    final = [case for case in stores.cases.of(customer_id) if case.final]
    ended = {case.id for case in final if case.closed and case.closed < before}
    values = [Value(None, *each) for case in final if case.id in ended for each in case.values.items()]
    held = {value for case in final if case.id not in ended for value in case.values.values()}
    query = "SELECT id, field, value, is_current, at, case_id FROM facts WHERE customer_id = ? ORDER BY id"
    for fact_id, field, value, is_current, at, case_id in stores.db.rows(query, customer_id):
        if case_id in ended or (not is_current and at < before):
            values.append(Value(fact_id, field, value))
        else:
            held.add(value)
    return Erased(retrieval.notes.older(customer_id, before), [each for each in values if each.text not in held])


def _age_record(stores: Stores, customer_id: str, before: str) -> dict[str, int]:
    """Delete the final cases and replaced values of that age, and the cases' copies of them."""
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
    return counts


def _drop_summaries(stores: Stores, customer_id: str) -> None:
    """A handover's summary quotes old messages."""
    for host, standing in stores.profiles.standings(customer_id).items():
        if standing.handover:
            handover = standing.handover | {"summary": None}
            stores.profiles.save_standing(customer_id, host, replace(standing, handover=handover))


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
