"""The steps of a migration that SQL cannot do alike on both databases. Each runs right after its file."""

import json
from collections.abc import Callable

from ghinho.stores.database import Database, dump
from ghinho.stores.terms import id_key

BATCH = 2000


def _split_cases(db: Database) -> None:
    """Part each case from its customer's standing. A status needs the flow, so version 0 marks it as still to do."""
    query = """SELECT k.customer_id, k.flow, k.stage, k.waiting, k.data, COALESCE((
        SELECT MIN(m.at) FROM threads t JOIN turns m ON m.thread_id = t.id
        WHERE t.customer_id = k.customer_id AND t.flow = k.flow), c.active_at)
        FROM ghinho_first_cases k JOIN customers c ON c.id = k.customer_id
        WHERE (k.customer_id, k.flow) > (?, ?) ORDER BY k.customer_id, k.flow LIMIT ?"""
    last = ("", "")
    while rows := db.rows(query, *last, BATCH):
        cases, standings, last = [], [], rows[-1][:2]
        for customer_id, flow, stage, waiting, text, opened in rows:
            data = json.loads(text)
            handover, announced = data.pop("handover"), data.pop("announced_waiting")
            data["announced_status"] = "waiting" if announced == "review" else None
            status = "waiting" if waiting == "review" else "open"
            cases.append((customer_id, flow, flow, opened, status, stage, dump(data)))
            standings.append((customer_id, flow, data["announced_stage"], flow, dump(handover)))
        db.execute_many(
            "INSERT INTO cases (customer_id, flow, host, opened, status, stage, data, is_current, version, is_final)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, 1, 0, 0)",
            cases,
        )
        db.execute_many("INSERT INTO ghinho_standings VALUES (?, ?, ?, ?, ?)", standings)
    db.execute("DROP TABLE ghinho_first_cases")


def _key_ids(db: Database) -> None:
    for table in ("customers", "threads"):
        last = ""
        while rows := db.rows(f"SELECT id FROM {table} WHERE id > ? ORDER BY id LIMIT ?", last, BATCH):
            db.execute_many(f"UPDATE {table} SET id_key = ? WHERE id = ?", [(id_key(each), each) for (each,) in rows])
            last = rows[-1][0]


AFTER: dict[str, Callable[[Database], None]] = {"004_cases": _split_cases, "010_inbox": _key_ids}
