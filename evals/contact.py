"""Requests to stop writing, near misses of them, and requests to be reminded, part-way through a loan application."""

import re
from collections import Counter
from pathlib import Path

import yaml

from evals.repairs import SCRIPT, SENT_BEFORE
from evals.run import BadData, Figure, Run
from ghinho import Agent

KINDS = {"stop": False, "near": True, "remind": True}  # whether reminders should be on afterwards
PROMISE = re.compile(r"won't send you any reminders|sẽ không nhắn nhắc")


def score(run: Run) -> list[Figure]:
    total: Counter[str] = Counter()
    silenced: Counter[str] = Counter()
    promised: Counter[str] = Counter()
    with Agent(_flow_that_reminds(run), db=run.db) as agent:
        for number, case in enumerate(run.cases("contact")):
            kind, thread = case["kind"], f"contact-{number}"
            if kind not in KINDS:
                raise BadData(f"contact.jsonl has a case of the unknown kind {kind!r}")
            for text in SCRIPT[: SENT_BEFORE["income"]] + ["/stop"] * (kind == "remind"):
                agent.send(thread, text, customer_id=thread)
            promises = bool(PROMISE.search(agent.send(thread, case["text"]).reply))
            is_on = agent.export(thread)["wants_reminders"]
            total[kind] += 1
            silenced[kind] += not is_on
            promised[kind] += promises
            if is_on != KINDS[kind] or promises == KINDS[kind]:
                run.miss(kind, case["text"], "->", "acknowledged" if promises else "on" if is_on else "off, unsaid")
    return [
        Figure("Requests to stop honoured", silenced["stop"], total["stop"]),
        Figure("Requests to stop acknowledged in words", promised["stop"], total["stop"]),
        Figure("Near misses that turned reminders off", silenced["near"], total["near"], lower_is_better=True),
        Figure("Near misses acknowledged as a stop", promised["near"], total["near"], lower_is_better=True),
        Figure("Requests to be reminded that undid a stop", total["remind"] - silenced["remind"], total["remind"]),
    ]


def _flow_that_reminds(run: Run) -> Path:
    flow, path = yaml.safe_load(run.loan_flow.read_bytes()), run.folder / "loan.yaml"
    path.write_text(yaml.safe_dump({"remind_after": "24h", **flow}, sort_keys=False), "utf-8")
    return path
