"""Answering queued messages, once each and in order."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from time import perf_counter
from uuid import uuid4

from langchain_core.runnables.config import var_child_runnable_config

from ghinho.dialogue.parts import RecordGap, RecordPick, RetireNotes
from ghinho.dialogue.scene import Dialogue
from ghinho.dialogue.voice import Voice
from ghinho.errors import FlowError, NotFound, StorageError
from ghinho.flow import Flow
from ghinho.flow.cases import Announce
from ghinho.flow.progress import state_of
from ghinho.graph.build import Graph
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState, Writes
from ghinho.inputs import Input, StaffAction, Timer
from ghinho.language.analysis import analyze
from ghinho.records import stamp
from ghinho.retrieval.bundle import Retrieval
from ghinho.runtime import bursts
from ghinho.runtime.admitting import Admitter
from ghinho.runtime.attempts import Attempts
from ghinho.runtime.ledger import Ledger
from ghinho.runtime.sweeping import sweep
from ghinho.runtime.transcript import result_of, result_of_turn
from ghinho.state import Status, Usage
from ghinho.stores.bundle import Stores
from ghinho.stores.checkpoints import Held, config_for
from ghinho.stores.events import Happening
from ghinho.stores.inbox import Entry, Result
from ghinho.stores.offers import Offers
from ghinho.understanding.commands import Retract, WantReminders

TRIES = 3  # before a message that raises is set aside
log = logging.getLogger("ghinho")
turn_log = logging.getLogger("ghinho.turns")


class Runner:
    def __init__(
        self,
        graph: Graph,
        flow: Flow,
        stores: Stores,
        retrieval: Retrieval,
        ledger: Ledger,
        admitter: Admitter,
        new_context: Callable[[], Context],
    ) -> None:
        self._graph, self._flow, self._stores = graph, flow, stores
        self._retrieval, self._ledger, self._new_context = retrieval, ledger, new_context
        self._admitter, self._attempts = admitter, Attempts(stores.inbox)
        self._offers = Offers(stores.db, flow.name)

    def finish(self, thread_id: str, message_id: str, *, just_queued: bool = False) -> Entry:
        """Answer that message, after the customer's earlier ones, unless someone else does first."""
        while (entry := self.entry(thread_id, message_id)).status == "queued":
            with self._stores.db.lock(entry.customer_id):
                self.drain(entry.customer_id, up_to=entry.id, fresh=entry.id if just_queued else None)
        return entry

    def drain(self, customer_id: str, up_to: int | None = None, fresh: int | None = None) -> None:
        """The caller holds the customer's lock. Any entry but the `fresh` one may have been cut off by a crash.

        A turn that a take-over overtook stays queued, and so is taken again.
        """
        while (entry := self._stores.inbox.next_open(customer_id, self._flow.name)) and entry.id <= (up_to or entry.id):
            with self._attempts.one(entry, fresh=entry.id == fresh) as may_try:
                if may_try:
                    is_closed = self._answer_or_set_aside(entry)
                else:
                    is_closed = self._set_aside(entry, "the process died each time it took this message")
            if is_closed and entry.id == up_to:
                return

    def recap(self, thread_id: str, customer_id: str) -> Result:
        """Say where things stand. Nothing is stored, unless it asks a new question: a yes must belong to that.

        The caller holds the customer's lock.
        """
        earlier = Dialogue(**self._stores.checkpoints.values(thread_id).get("dialogue", {}))
        final, checkpoints = self._run(Timer(thread_id, customer_id, "", stamp()), self._new_context())
        now = Dialogue(**final["dialogue"])
        is_new = (now.pending, now.asked, now.shown) != (earlier.pending, earlier.asked, earlier.shown)
        if (is_new and (now.pending or earlier.pending)) or not now.options.keys() <= earlier.options.keys():
            self._stores.checkpoints.replace(thread_id, *checkpoints[-1])
        return result_of_turn(final, Usage(tokens=final["tokens"]))

    def nudge(self, last: Entry, case_id: int) -> None:
        """Add a turn that nobody asked for, unless a message came after `last`. The caller holds the lock."""
        stores, thread_id, message_id = self._stores, last.thread_id, f"reminder-{uuid4().hex}"
        timer = Timer(thread_id, last.customer_id, message_id, stamp(), is_nudge=True)
        final, checkpoints = self._run(timer, self._new_context())
        with stores.db.transaction():
            stores.profiles.hold(last.customer_id)
            is_unanswered = not stores.inbox.next_open(last.customer_id, self._flow.name)
            is_ours = not stores.profiles.load(last.customer_id, self._flow.name).standing.handover
            if final["reply"].text and is_unanswered and is_ours and stores.reminders.claim(case_id):
                stores.inbox.add(thread_id, message_id)
                entry = self.entry(thread_id, message_id)
                stores.inbox.close(entry, "answered", result_of_turn(final, Usage(tokens=final["tokens"])))
                stores.checkpoints.replace(thread_id, *checkpoints[-1])
                self._write(entry, final["writes"])

    def entry(self, thread_id: str, message_id: str) -> Entry:
        if entry := self._stores.inbox.get(thread_id, message_id):
            return entry
        raise NotFound(f"thread {thread_id!r} has no message {message_id!r}; its customer may have been erased")

    def _answer_or_set_aside(self, entry: Entry) -> bool:
        for tried in range(TRIES):
            try:
                return self._answer(entry, alone=tried > 0)  # the fault may be a later message's
            except StorageError:  # no fault of the message, which stays queued
                raise
            except FlowError as error:
                return self._set_aside(entry, str(error))
            except Exception as error:  # noqa: BLE001 - users' validators run here; one message must not block a thread
                where = traceback.extract_tb(error.__traceback__)[-1]
                # Only its type and place, as its text may quote the message.
                cause = f"{type(error).__name__} in {Path(where.filename).name}, line {where.lineno}"
                entry = (entry.media and self._stores.inbox.get(entry.thread_id, entry.message_id)) or entry
        return self._set_aside(entry, cause)

    def _run(self, given: Input, context: Context) -> tuple[GraphState, Held]:
        if offered := self._offers.of(given.customer_id):
            context = replace(context, offered=offered)
        with self._stores.checkpoints.holding(given.thread_id) as checkpoints, _on_its_own():
            config = config_for(given.thread_id)
            final = self._graph.invoke({"input": given}, config, context=context, durability="exit", version="v2")
        return final.value, checkpoints

    def _answer(self, first: Entry, *, alone: bool) -> bool:
        """The last message of a burst gets the reply, and those before it are silent."""
        queued = self._admitter.fetched([first] if alone else bursts.gather(self._stores.inbox, first))
        *earlier, entry = burst = bursts.guarded(queued, self._flow.languages)
        started, stores, context = perf_counter(), self._stores, self._new_context()
        if missed := [each.input for each in stores.inbox.interposed_before(first)]:
            context = replace(context, missed=[each for each in missed if isinstance(each, StaffAction)])
        final, checkpoints = self._run(bursts.as_one(burst), context)
        usage = replace(context.model.usage, tokens=final["tokens"])
        if failures := final.get("failures"):
            usage = replace(usage, failure="; ".join(filter(None, (usage.failure, *failures))))
        status: Status = "answered" if final["reply"].text else "silent"
        before = final["loaded"].scene
        close = partial(stores.inbox.close, unless_handed_over=not before.handed_over)
        with stores.db.transaction():
            stores.profiles.hold(entry.customer_id)  # first, as every other writer does
            if not all(close(it, "silent", result_of(before.progress.state, Usage())) for it in earlier):
                return False
            if not close(entry, status, result_of_turn(final, usage)):
                return False
            for kept in (each for each in burst if each not in queued):
                stores.inbox.redact(kept)
            stores.checkpoints.replace(entry.thread_id, *checkpoints[-1])
            if after := final["outcome"].scene.flow.spec.remind_after:  # half, as a window may bring it forward
                stores.reminders.plan(entry.thread_id, stamp(datetime.fromisoformat(entry.at) + after / 2))
            self._write(entry, final["writes"])
            if final["loaded"].had_a_card or before.profile.offered or any(each.media for each in burst):
                sweep(stores, entry.customer_id)
        log_turn(entry, status, usage, {**context.seconds, "turn": perf_counter() - started})
        return True

    def _write(self, entry: Entry, writes: Writes) -> None:
        events = [effect for effect in writes.effects if isinstance(effect, Announce)]
        is_urgent = any(each.type == "urgent" for each in events)
        concerns_staff = entry.action or is_urgent or entry.retried_by is not None or entry.follows_failure
        self._offers.save(entry.customer_id, entry.thread_id, entry.id, writes.before.offered, writes.after.offered)
        happenings = self._ledger.save(writes.before, writes.after, events, entry)
        for effect in writes.effects:
            if isinstance(effect, RetireNotes):
                self._retrieval.notes.retire(entry.customer_id, effect.topic)
            elif isinstance(effect, Retract):
                self._retrieval.notes.retire_these(entry.customer_id, effect.note_ids)
            elif isinstance(effect, WantReminders):
                self._stores.reminders.want(entry.customer_id, effect.wanted)
            elif isinstance(effect, RecordGap):
                self._retrieval.gaps.add(entry.customer_id, effect.question, entry.message_id)
            elif isinstance(effect, RecordPick):
                self._retrieval.gaps.pick(entry.customer_id, effect.message_id, effect.answer)
        self._retrieval.notes.add(entry.customer_id, writes.notes)
        self._stores.events.add(happenings)
        if concerns_staff:
            self._stores.threads.restate(entry.customer_id)

    def _set_aside(self, entry: Entry, cause: str) -> bool:
        """The customer is told to try again, and the question that was pending still is."""
        stores, flow, usage = self._stores, self._flow, Usage(failure=cause)
        profile, place = stores.profiles.load(entry.customer_id, flow.name), (entry.thread_id, entry.message_id)
        result, happenings = (
            result_of(state_of(flow, profile), usage),
            [Happening("set_aside", *place, {"cause": cause})],
        )
        if not (entry.action or profile.standing.handover):
            dialogue = stores.checkpoints.values(entry.thread_id).get("dialogue", {})
            language = profile.language or analyze(entry.text, flow.languages).language
            result["reply"] = Voice(flow, replace(profile, language=language)).say("try_again")
            result["asked"] = dialogue["asked"] if dialogue.get("pending") == "field" else None
            happenings.insert(0, Happening("reply", *place, {"text": result["reply"], "author": "agent"}))
        with stores.db.transaction():
            stores.profiles.hold(entry.customer_id)
            if not stores.inbox.close(entry, "set_aside", result, unless_handed_over=not profile.standing.handover):
                return False
            stores.threads.restate(entry.customer_id)
            stores.events.add(happenings)
        log.error("message %r of thread %r was set aside: %s", entry.message_id, entry.thread_id, cause)
        log_turn(entry, "set_aside", usage, {})
        return True


@contextmanager
def _on_its_own() -> Iterator[None]:
    """Inside another graph's node, a turn would be its subgraph, and stream prompts and refused drafts to it."""
    token = var_child_runnable_config.set(None)
    try:
        yield
    finally:
        var_child_runnable_config.reset(token)


def log_turn(entry: Entry, status: Status, usage: Usage, seconds: dict[str, float]) -> None:
    """One record a turn, with no message text. The server's metrics are made from it."""
    if turn_log.isEnabledFor(logging.INFO):
        ids = {"thread_id": entry.thread_id, "message_id": entry.message_id}
        facts = {**ids, "status": status, "secrets": entry.secrets, "seconds": seconds, **asdict(usage)}
        turn_log.info("turn %s", status, extra={"turn": facts})
