"""Answering queued messages, once each and in order."""

import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from time import perf_counter

from ghinho.errors import NotFound, StorageError
from ghinho.flow import Flow
from ghinho.flow.progress import derive
from ghinho.graph.build import Graph
from ghinho.nodes.context import Context
from ghinho.retrieval.bundle import Stores
from ghinho.runtime.transcript import result_of
from ghinho.state import Status, Usage
from ghinho.stores.checkpoints import config_for
from ghinho.stores.inbox import Entry

TRIES = 3  # before a message that raises is set aside
CRASHES = 5  # before one that kills its process is
log = logging.getLogger("ghinho")
turn_log = logging.getLogger("ghinho.turns")


class Runner:
    def __init__(self, graph: Graph, flow: Flow, stores: Stores, context_for: Callable[[Entry], Context]) -> None:
        self._graph, self._flow, self._stores, self._context_for = graph, flow, stores, context_for

    def finish(self, thread_id: str, message_id: str, *, just_queued: bool = False) -> Entry:
        """Answer that message, after the customer's earlier ones, unless someone else does first."""
        while (entry := self.entry(thread_id, message_id)).status == "queued":
            with self._stores.db.lock(entry.customer_id):
                self.drain(entry.customer_id, up_to=entry.id, fresh=entry.id if just_queued else None)
        return entry

    def drain(self, customer_id: str, up_to: int | None = None, fresh: int | None = None) -> None:
        """The caller holds the customer's lock. Any entry but the `fresh` one may have been cut off by a crash."""
        while (entry := self._stores.inbox.next_open(customer_id, self._flow.name)) and entry.id <= (up_to or entry.id):
            if entry.id != fresh:
                self._stores.inbox.count_attempts(entry, entry.attempts + 1)
            if entry.attempts >= CRASHES:
                self._set_aside(entry, "the process died each time it took this message")
            else:
                self._answer_or_set_aside(entry)
            if entry.id == up_to:
                return

    def entry(self, thread_id: str, message_id: str) -> Entry:
        if entry := self._stores.inbox.get(thread_id, message_id):
            return entry
        raise NotFound(f"thread {thread_id!r} has no message {message_id!r}; its customer may have been erased")

    def _answer_or_set_aside(self, entry: Entry) -> None:
        for _ in range(TRIES):
            try:
                return self._answer(entry)
            except StorageError:  # no fault of the message, which stays queued with nothing held against it
                with suppress(StorageError):
                    self._stores.inbox.count_attempts(entry, entry.attempts)
                raise
            except Exception as error:  # noqa: BLE001 - users' validators run here; one message must not block a thread
                where = traceback.extract_tb(error.__traceback__)[-1]
                # Only its type and place, as its text may quote the message.
                cause = f"{type(error).__name__} in {Path(where.filename).name}, line {where.lineno}"
        return self._set_aside(entry, cause)

    def _answer(self, entry: Entry) -> None:
        started, stores, context = perf_counter(), self._stores, self._context_for(entry)
        with stores.checkpoints.holding(entry.thread_id) as checkpoints:
            final = self._graph.invoke({}, config_for(entry.thread_id), context=context, durability="exit")
        reply, recalled = final["reply"], final["recalled"]
        usage = replace(context.model.usage, tokens=final["tokens"])
        status: Status = "answered" if reply.text else "silent"
        result = result_of(
            final["outcome"].progress.state, usage, reply.text, reply.asked, recalled.documents, recalled.memories
        )
        with stores.db.transaction():
            if not stores.inbox.close(entry, status, result):
                return
            stores.checkpoints.replace(entry.thread_id, *checkpoints[-1])
            for write in context.writes:
                write()
        _log_turn(entry, status, usage, {**context.seconds, "turn": perf_counter() - started})

    def _set_aside(self, entry: Entry, cause: str) -> None:
        stores, flow, usage = self._stores, self._flow, Usage(failure=cause)
        state = derive(flow, stores.profiles.load(entry.customer_id, flow.name)).state
        with stores.db.transaction():
            if stores.inbox.close(entry, "set_aside", result_of(state, usage)):
                stores.events.add(entry, [("set_aside", {"cause": cause})])
        log.error("message %r of thread %r was set aside: %s", entry.message_id, entry.thread_id, cause)
        _log_turn(entry, "set_aside", usage, {})


def _log_turn(entry: Entry, status: Status, usage: Usage, seconds: dict[str, float]) -> None:
    """One record a turn, with no message text. The server's metrics are made from it."""
    if turn_log.isEnabledFor(logging.INFO):
        ids = {"thread_id": entry.thread_id, "message_id": entry.message_id}
        facts = {**ids, "status": status, "secrets": entry.secrets, "seconds": seconds, **asdict(usage)}
        turn_log.info("turn %s", status, extra={"turn": facts})
