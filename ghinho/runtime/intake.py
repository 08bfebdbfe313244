"""Taking a message in: guard it, bind its thread to a customer, and queue it durably.

The guard can be slow, so it runs before the transaction, which only checks that what it assumed still holds.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from ghinho.errors import Conflict, because
from ghinho.fields import Field, Invalid
from ghinho.flow import Flow
from ghinho.guard import Guarded, follow, names_harmless, unless_answered
from ghinho.inputs import Action, Admitted, Media, Reply, Review
from ghinho.language.text import clean
from ghinho.limits import check_id
from ghinho.retrieval.bundle import Retrieval
from ghinho.runtime.ledger import Ledger
from ghinho.runtime.linking import link
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry
from ghinho.stores.threads import Binding


class _Again(Exception):
    """The thread is not as it was read: it was bound, linked or written to, or it has this message already."""

    def __init__(self, earlier: Entry | None = None) -> None:
        self.earlier = earlier


class _Heard(NamedTuple):
    guarded: Guarded
    stored: str | None  # what the thread expected
    applied: str | None  # the part of that which bore on this message


class Arrival(NamedTuple):
    """The channel that a message came through."""

    channel: str
    address: str
    burst_until: str  # until then, a next message is read together with it


class Intake:
    def __init__(self, flow: Flow, stores: Stores, retrieval: Retrieval, ledger: Ledger) -> None:
        self._flow, self._stores, self._retrieval, self._ledger = flow, stores, retrieval, ledger

    def binding(self, thread_id: str) -> Binding:
        """An existing thread of this flow."""
        binding = self._stores.threads.require(check_id(thread_id, "thread id"))
        self._check_flow(thread_id, binding)
        return binding

    def accept(
        self,
        thread_id: str,
        text: str,
        customer_id: str | None,
        message_id: str,
        media: tuple[Media | Admitted, ...] = (),
        origin: Arrival | None = None,
        files: Mapping[str, bytes] | None = None,
    ) -> bool:
        """Once this returns the message is on disk, in order. False for a redelivery, which adds nothing."""
        earlier: Entry | None = None
        while True:
            binding = self._stores.threads.binding(thread_id)
            if earlier and not self._is_same(text, earlier.text, earlier):
                raise _reused(message_id)
            heard = None if earlier else self._hear(thread_id, text, binding)
            queue = partial(self._queue, thread_id, heard, message_id, media, files or {}, origin)
            try:
                if binding and customer_id and customer_id != binding.customer_id:
                    self._check_visitor(thread_id, binding.customer_id)
                    with self._stores.db.lock(binding.customer_id, customer_id), self._stores.db.transaction():
                        self._link(thread_id, binding.customer_id, customer_id)
                        is_new = queue(customer_id)
                        self._stores.events.add(self._ledger.refresh(customer_id))
                        return is_new
                with self._stores.db.transaction():
                    return queue(binding.customer_id if binding else customer_id)
            except _Again as again:
                earlier = again.earlier

    def accept_action(
        self,
        thread_id: str,
        message_id: str,
        action: Action,
        by: str | None,
        seen: str | None = None,
        commit: Callable[[str, Callable[[], None]], None] = lambda _, queue: queue(),
    ) -> None:
        """Guard and queue what a staff member did. With `seen`, words that the guard changes must come out as that.

        `commit` runs in the transaction, with the customer's id and the function that queues the action.
        """
        stores, words = self._stores, _words(action)

        def queue(binding: Binding, guarded: Guarded) -> None:
            if stores.threads.hold(thread_id, binding.customer_id, binding.flow).expecting != binding.expecting:
                raise _Again
            stores.inbox.add(thread_id, message_id, "", binding.expecting, action=_worded(action, guarded.text), by=by)
            if guarded.expecting != binding.expecting:
                stores.threads.expect(thread_id, guarded.expecting)

        while not (earlier := stores.inbox.get(thread_id, message_id)):
            customer_id, _, expecting, _ = binding = self.binding(thread_id)
            guarded = follow(words, self._flow.languages, expecting) if words else Guarded("", (), expecting)
            if seen is not None and guarded.text not in (seen, clean(words)):
                refusal = Conflict("the guard would change these words; nothing was sent")
                raise because(refusal, "reply_guarded", text=guarded.text)
            with suppress(_Again), stores.db.transaction():
                stores.profiles.touch(customer_id)
                if self.binding(thread_id).customer_id != customer_id or stores.inbox.get(thread_id, message_id):
                    raise _Again
                commit(customer_id, partial(queue, binding, guarded))
                return
        kept = _words(earlier.action)
        if earlier.action != _worded(action, kept) or not self._is_same(words, kept, earlier):
            raise _reused(message_id)

    def _hear(self, thread_id: str, text: str, binding: Binding | None) -> _Heard:
        stored = applied = binding.expecting if binding else None
        if not text:  # a sticker or a photo leaves an announced secret still to come
            return _Heard(Guarded("", (), stored), stored, stored)
        if binding and stored and (field := self._asked(thread_id, binding)):
            applied = unless_answered(text, self._flow.languages, stored, partial(self._accepts, field))
        return _Heard(follow(text, self._flow.languages, applied), stored, applied)

    def _asked(self, thread_id: str, binding: Binding) -> Field | None:
        """The field that the customer has just been asked for."""
        last = self._stores.inbox.latest(binding.customer_id, self._flow.name)
        name = last.result["asked"] if last and last.result and last.thread_id == thread_id else None
        return next((flow.fields[name] for flow in self._flow.served.values() if name and name in flow.fields), None)

    def _accepts(self, field: Field, value: str) -> bool:
        """The flow's own validator is not asked, as the value may be a secret."""
        if field.type == "name" and not value.istitle():
            return False
        if field.type == "text" and not field.pattern and not value.istitle():  # it takes anything, so its name decides
            return any(names_harmless(label, self._flow.languages) for label in (field.name, *field.cues))
        try:
            replace(field, validator=None).check(value, self._flow.languages)
        except Invalid:
            return False
        return True

    def _is_same(self, text: str, kept: str, earlier: Entry) -> bool:
        """What was kept is guarded too, since an earlier release may have left more of it."""
        guarded = follow(text, self._flow.languages, earlier.expecting).text
        return guarded in (kept, follow(kept, self._flow.languages, earlier.expecting).text)

    def _queue(
        self,
        thread_id: str,
        heard: _Heard | None,
        message_id: str,
        media: tuple[Media | Admitted, ...],
        files: Mapping[str, bytes],
        origin: Arrival | None,
        customer_id: str | None,
    ) -> bool:
        """`heard` is None for a message that is known to be a redelivery."""
        stores = self._stores
        owner = customer_id or (f"{origin.channel}:{origin.address}" if origin else f"visitor-{uuid4().hex}")
        stores.profiles.touch(owner, anonymous=customer_id is None)
        binding = stores.threads.hold(thread_id, owner, self._flow.name)
        if binding.customer_id != owner:
            raise _Again
        self._check_flow(thread_id, binding)
        earlier = stores.inbox.get(thread_id, message_id)
        if earlier and not heard:
            return False
        if earlier or not heard or heard.stored != binding.expecting:
            raise _Again(earlier)
        text, secrets, burst_until = heard.guarded.text, heard.guarded.marked, origin.burst_until if origin else None
        stores.inbox.add(thread_id, message_id, text, heard.applied, secrets, media=media, burst_until=burst_until)
        stores.files.add(thread_id, message_id, media, files)
        if origin:
            stores.threads.connect(thread_id, origin.channel, origin.address)
            stores.outbox.send_staffs_again(thread_id, origin.channel)
        if heard.guarded.expecting != binding.expecting:
            stores.threads.expect(thread_id, heard.guarded.expecting)
        return True

    def _link(self, thread_id: str, visitor: str, customer_id: str) -> None:
        """A visitor has logged in."""
        stores = self._stores
        stores.profiles.touch(visitor)
        binding = stores.threads.binding(thread_id)
        if binding is None or binding.customer_id != visitor:
            raise _Again
        stores.profiles.touch(customer_id)
        link(stores, self._retrieval, visitor, customer_id)

    def _check_visitor(self, thread_id: str, customer_id: str) -> None:
        """A real customer's thread is never given to another."""
        if self._stores.profiles.is_real(customer_id):
            raise Conflict(f"thread {thread_id!r} belongs to another customer")

    def _check_flow(self, thread_id: str, binding: Binding) -> None:
        if binding.flow != self._flow.name:
            raise Conflict(
                f"thread {thread_id!r} belongs to the flow '{binding.flow}', not '{self._flow.name}'; "
                "open it with that flow (--flow)"
            )


def _words(action: Action | None) -> str:
    return action.text if isinstance(action, Reply) else action.reason if isinstance(action, Review) else ""


def _worded(action: Action, words: str) -> Action:
    if isinstance(action, Review):
        return replace(action, reason=words)
    return Reply(words) if isinstance(action, Reply) else action


def _reused(message_id: str) -> Conflict:
    return Conflict(f"the message id {message_id!r} was already used on this thread, with different text")
