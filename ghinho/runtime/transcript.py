"""Between a turn's stored result and the `Turn` that callers get."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, cast

from ghinho.errors import NotFound
from ghinho.flow import Flow
from ghinho.flow.progress import state_of
from ghinho.graph.state import GraphState
from ghinho.inputs import Admitted, Media
from ghinho.limits import check_count, check_id
from ghinho.profile import CaseRecord, Standing
from ghinho.records import Found
from ghinho.retrieval.bundle import Retrieval
from ghinho.retrieval.hits import as_hit
from ghinho.runtime.outcomes import outcome_of
from ghinho.state import AttachmentResult, Hit, State, Turn, Usage, to_json
from ghinho.stores.bundle import Stores
from ghinho.stores.cases import DEALINGS, public
from ghinho.stores.database import batches
from ghinho.stores.inbox import Citation, Entry, Result
from ghinho.stores.threads import Binding
from ghinho.understanding.commands import to_data


def result_of(state: State, usage: Usage) -> Result:
    """The result of a turn with no reply."""
    spent = {key: value for key, value in vars(usage).items() if value}
    return Result(reply="", asked=None, state=vars(state), usage=spent, documents=[], memories=[])


def result_of_turn(final: GraphState, usage: Usage) -> Result:
    """Hits are kept by id, so that a deleted note is gone from old turns too."""
    reply, result = final["reply"], result_of(final["outcome"].scene.progress.state, usage)
    result["reply"], result["asked"], result["options"] = reply.text, reply.asked, list(reply.options)
    result["commands"] = [to_data(command) for command in final["commands"]]
    result["documents"], result["memories"] = _citations(final["documents"]), _citations(final["memories"])
    if sources := {str(each.id): each.source for each in final["documents"] if each.kind == "passage"}:
        result["sources"] = sources
    if outcome := outcome_of(final):  # first, where the indexes of `stores.figures` look for it
        return cast(Result, {"question": outcome, **result})
    return result


class Transcript:
    """Reads stored turns, and a customer's export. It writes nothing."""

    def __init__(self, flow: Flow, stores: Stores, retrieval: Retrieval) -> None:
        self._flow, self._stores, self._retrieval = flow, stores, retrieval

    def state(self, customer_id: str) -> State:
        return state_of(self._flow, self._stores.profiles.load(customer_id, self._flow.name))

    def turn(self, entry: Entry) -> Turn:
        return self.turns([entry])[0]

    def turns(self, entries: Sequence[Entry]) -> list[Turn]:
        """A queued message has no state of its own yet, so it shows the customer's present one."""
        results = [entry.result or result_of(self.state(entry.customer_id), Usage()) for entry in entries]
        found = self._fetch([each for result in results for each in result["documents"] + result["memories"]])

        files = [each.file for entry in entries for each in entry.admitted if each.file]
        kept = {it for ids in batches(files) for it in self._stores.files.existing(ids)}

        def hits(references: list[Citation], sources: Mapping[str, str]) -> Iterator[Hit]:
            """A passage that has gone keeps its source's name, and no text."""
            for table, key, score in references:
                if key in found[table]:
                    yield as_hit(found[table][key], score)
                elif table == "passage" and str(key) in sources:
                    yield Hit("", sources[str(key)], score)

        return [
            Turn(
                thread_id=entry.thread_id,
                customer_id=entry.customer_id,
                message_id=entry.message_id,
                at=datetime.fromisoformat(entry.at),
                author="staff" if entry.action else "agent",
                status=entry.status,
                text=entry.text,
                reply=result["reply"],
                asked=result["asked"],
                state=State(**result["state"]),
                usage=Usage(**result["usage"]),
                documents=tuple(hits(result["documents"], result.get("sources", {}))),
                memories=tuple(hits(result["memories"], {})),
                options=tuple(result.get("options", ())),
                undelivered=entry.undelivered,
                attachments=tuple(_attached(each, kept) for each in entry.media),
            )
            for entry, result in zip(entries, results, strict=True)
        ]

    def history(self, thread_id: str, after: str | None = None, limit: int | None = None) -> list[Turn]:
        inbox = self._stores.inbox
        self._stores.threads.require(thread_id)
        last_seen = None if after is None else inbox.get(thread_id, check_id(after, "message id"))
        if after is not None and last_seen is None:
            raise NotFound(f"thread {thread_id!r} has no message {after!r}")
        limit = None if limit is None else check_count(limit, "limit")
        return self.turns(inbox.page(thread_id, last_seen.id if last_seen else 0, limit))

    def export(self, customer_id: str, *, file_data: bool) -> dict[str, Any]:
        stores = self._stores
        held = stores.profiles.of(customer_id)
        if held is None:
            raise NotFound(f"there is no customer {customer_id!r}")
        threads = {thread_id: self._whole(thread_id) for thread_id in stores.threads.of(customer_id)}
        notes, gaps = self._retrieval.notes.of(customer_id), self._retrieval.gaps.of(customer_id)
        held |= {**self._cases(customer_id), "notes": notes, "gaps": gaps, "threads": threads}
        exported: dict[str, Any] = json.loads(to_json(held | {"events": stores.events.of(customer_id)}))
        return exported | {"files": stores.files.of(customer_id, with_data=file_data)}

    def recap(self, thread_id: str, binding: Binding, result: Result) -> Turn:
        unstored = Entry(
            0, thread_id, binding.customer_id, "", binding.active_at, "", None, (), None, "answered", 0, result
        )
        return replace(self.turn(unstored), message_id=None)

    def _cases(self, customer_id: str) -> dict[str, Any]:
        """`cases` has the customer's present dealings with each flow, and `case_history` every application."""
        stores, every = self._stores, self._stores.cases.of(customer_id)
        current = stores.cases.current(customer_id).get(customer_id, {})
        standings = stores.profiles.standings(customer_id)
        by_flow = {}
        for flow in sorted({*current, *standings}):
            standing = standings.get(flow, Standing())
            case = current.get(flow) or CaseRecord(flow, flow, "", stage=standing.stage or "")
            by_flow[flow] = {"stage": case.stage, **_dealings(case), "handover": standing.handover}
        history = [{**vars(public(customer_id, case)), **_dealings(case)} for case in every if case.version]
        return {"cases": by_flow, "case_history": history}

    def _whole(self, thread_id: str) -> dict[str, Any]:
        """The turns, what each did by its message id, and what short-term memory holds beyond them."""
        saved, entries = self._stores.checkpoints.values(thread_id), self._stores.inbox.page(thread_id)
        return {
            "turns": self.turns(entries),
            "commands": {entry.message_id: _commands(entry) for entry in entries},
            "short_term": [{"type": each.type, "text": each.text} for each in saved.get("messages", [])[1:]],
            "dialogue": saved.get("dialogue", {}),
        }

    def _fetch(self, references: list[Citation]) -> dict[str, dict[int, Found]]:
        getters = {
            "passage": self._retrieval.documents.get,
            "lesson": self._retrieval.lessons.get,
            "profile": self._stores.profiles.get,
            "note": self._retrieval.notes.get,
        }
        found: dict[str, dict[int, Found]] = defaultdict(dict)
        for table, get in getters.items():
            for ids in batches({key for name, key, _ in references if name == table}):
                found[table] |= get(ids)
        return found


def _attached(item: Media | Admitted, kept: set[str]) -> AttachmentResult:
    if isinstance(item, Media):
        return AttachmentResult(None, item.name, None)
    return AttachmentResult(item.verdict, item.name, item.file if item.file in kept else None)


def _citations(hits: Sequence[Found]) -> list[Citation]:
    tables = ("passage", "lesson", "profile")
    return [(hit.kind if hit.kind in tables else "note", hit.id, round(float(hit.score), 4)) for hit in hits]


def _dealings(case: CaseRecord) -> dict[str, Any]:
    return {key: getattr(case, key) for key in DEALINGS}


def _commands(entry: Entry) -> list[dict[str, Any]]:
    if entry.action:
        done = {key: value for key, value in vars(entry.action).items() if key not in ("text", "values")}
        return [{"type": entry.action.type, **done, "by": entry.by}]
    retried = [] if entry.retried_by is None else [{"type": "retry", "by": entry.retried_by or None}]
    return [*retried, *(entry.result.get("commands", []) if entry.result else [])]
