"""Between a turn's stored result and the `Turn` that callers get."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from ghinho.errors import NotFound
from ghinho.flow import Flow
from ghinho.flow.progress import derive
from ghinho.limits import check_count, check_id
from ghinho.nodes.graph_state import Dialogue
from ghinho.nodes.questions import reminder
from ghinho.records import Found
from ghinho.retrieval.bundle import Stores
from ghinho.state import Hit, State, Turn, Usage, to_json
from ghinho.stores.checkpoints import config_for
from ghinho.stores.inbox import Entry
from ghinho.stores.threads import Binding

CLAIM = "[the customer's claim] "
BATCH = 500


def result_of(
    state: State,
    usage: Usage,
    reply: str = "",
    asked: str | None = None,
    documents: Sequence[Found] = (),
    memories: Sequence[Found] = (),
) -> dict[str, Any]:
    """Hits are kept by id, so that a deleted note is gone from old turns too."""

    def references(hits: Sequence[Found]) -> list[tuple[str, int, float]]:
        return [(_table(hit), hit.id, round(float(hit.score), 4)) for hit in hits]

    return {
        "reply": reply,
        "asked": asked,
        "state": vars(state),
        "usage": {key: value for key, value in vars(usage).items() if value},
        "documents": references(documents),
        "memories": references(memories),
    }


def as_hit(found: Found, score: float | None = None) -> Hit:
    text = CLAIM + found.text if found.kind == "tier" else found.text
    return Hit(text, found.source, float(found.score) if score is None else score)


class Transcript:
    """Reads only."""

    def __init__(self, flow: Flow, stores: Stores) -> None:
        self._flow, self._stores = flow, stores

    def state(self, customer_id: str) -> State:
        return derive(self._flow, self._stores.profiles.load(customer_id, self._flow.name)).state

    def turn(self, entry: Entry) -> Turn:
        return self._turns([entry])[0]

    def history(self, thread_id: str, after: str | None = None, limit: int | None = None) -> list[Turn]:
        inbox = self._stores.inbox
        if self._stores.threads.binding(thread_id) is None:
            raise NotFound(f"there is no thread {thread_id!r}")
        last_seen = None if after is None else inbox.get(thread_id, check_id(after, "message id"))
        if after is not None and last_seen is None:
            raise NotFound(f"thread {thread_id!r} has no message {after!r}")
        limit = None if limit is None else check_count(limit, "limit")
        return self._turns(inbox.page(thread_id, last_seen.id if last_seen else 0, limit))

    def export(self, customer_id: str) -> dict[str, Any]:
        stores = self._stores
        held = stores.profiles.of(customer_id)
        if held is None:
            raise NotFound(f"there is no customer {customer_id!r}")
        threads = {thread_id: self._whole(thread_id) for thread_id in stores.threads.of(customer_id)}
        held |= {"notes": stores.notes.of(customer_id), "gaps": stores.gaps.of(customer_id), "threads": threads}
        exported: dict[str, Any] = json.loads(to_json(held | {"events": stores.events.of(customer_id)}))
        return exported

    def reminder(self, thread_id: str, binding: Binding) -> Turn:
        profile = self._stores.profiles.load(binding.customer_id, self._flow.name)
        progress, saved = derive(self._flow, profile), self._checkpoint(thread_id)
        prompt = reminder(self._flow, progress, profile, Dialogue(**saved.get("dialogue", {})))
        return Turn(
            thread_id=thread_id,
            customer_id=binding.customer_id,
            message_id=None,
            at=datetime.fromisoformat(binding.active_at),
            author="agent",
            status="answered",
            text="",
            reply=prompt.text,
            asked=prompt.asked,
            state=progress.state,
            usage=Usage(tokens=saved.get("tokens", 0)),
            documents=(),
            memories=(),
        )

    def _whole(self, thread_id: str) -> dict[str, Any]:
        """The turns, and what short-term memory holds beyond them."""
        saved = self._checkpoint(thread_id)
        messages = [{"type": message.type, "text": message.text} for message in saved.get("messages", [])[1:]]
        return {"turns": self.history(thread_id), "short_term": messages, "dialogue": saved.get("dialogue", {})}

    def _checkpoint(self, thread_id: str) -> dict[str, Any]:
        saved = self._stores.checkpoints.get(config_for(thread_id))
        return saved["channel_values"] if saved else {}

    def _turns(self, entries: Sequence[Entry]) -> list[Turn]:
        """A queued message has no state of its own yet, so it shows the customer's present one."""
        results = [entry.result or result_of(self.state(entry.customer_id), Usage()) for entry in entries]
        found = _fetch(self._stores, [each for result in results for each in result["documents"] + result["memories"]])

        def hits(references: list[Any]) -> tuple[Hit, ...]:
            return tuple(as_hit(found[table][key], score) for table, key, score in references if key in found[table])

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
                documents=hits(result["documents"]),
                memories=hits(result["memories"]),
            )
            for entry, result in zip(entries, results, strict=True)
        ]


def _table(hit: Found) -> str:
    return hit.kind if hit.kind in ("passage", "lesson", "profile") else "note"


def _fetch(stores: Stores, references: list[Any]) -> dict[str, dict[int, Found]]:
    getters = {
        "passage": stores.documents.get,
        "lesson": stores.lessons.get,
        "profile": stores.profiles.get,
        "note": stores.notes.get,
    }
    found: dict[str, dict[int, Found]] = defaultdict(dict)
    for table, get in getters.items():
        ids = list({key for name, key, _ in references if name == table})
        for start in range(0, len(ids), BATCH):
            found[table] |= get(ids[start : start + BATCH])
    return found
