"""Taking a message in: guard it, bind its thread to a customer, and queue it durably."""

from uuid import uuid4

from ghinho.errors import Conflict, NotFound
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.inputs import Action
from ghinho.limits import check_id
from ghinho.retrieval.bundle import Retrieval
from ghinho.runtime.ledger import Ledger
from ghinho.runtime.linking import link
from ghinho.stores.bundle import Stores
from ghinho.stores.threads import Binding


class _Rebound(Exception):
    """Another process bound the thread, or linked its visitor, between two statements."""


class Intake:
    def __init__(self, flow: Flow, stores: Stores, retrieval: Retrieval, ledger: Ledger) -> None:
        self._flow, self._stores, self._retrieval, self._ledger = flow, stores, retrieval, ledger

    def binding(self, thread_id: str) -> Binding:
        """An existing thread of this flow."""
        binding = self._stores.threads.binding(check_id(thread_id, "thread id"))
        if binding is None:
            raise NotFound(f"there is no thread {thread_id!r}")
        self._check_flow(thread_id, binding)
        return binding

    def accept(self, thread_id: str, text: str, customer_id: str | None, message_id: str) -> bool:
        """Once this returns the message is on disk, in order. False for a redelivery, which adds nothing."""
        while True:
            binding = self._stores.threads.binding(thread_id)
            try:
                if binding and customer_id and customer_id != binding.customer_id:
                    self._check_visitor(thread_id, binding.customer_id)
                    with self._stores.db.lock(binding.customer_id, customer_id), self._stores.db.transaction():
                        self._link(thread_id, binding.customer_id, customer_id)
                        is_new = self._queue(thread_id, text, customer_id, message_id)
                        self._stores.events.add(self._ledger.refresh(customer_id))
                        return is_new
                with self._stores.db.transaction():
                    return self._queue(thread_id, text, binding.customer_id if binding else customer_id, message_id)
            except _Rebound:
                continue

    def accept_action(
        self, thread_id: str, customer_id: str, message_id: str, action: Action, by: str | None, expecting: str | None
    ) -> None:
        """Queue what a staff member did. `expecting` is the kind of secret that their words ask for."""
        stores = self._stores
        with stores.db.transaction():
            stores.profiles.touch(customer_id)
            stores.threads.hold(thread_id, customer_id, self._flow.name)
            if earlier := stores.inbox.get(thread_id, message_id):
                if earlier.action != action:
                    raise _reused(message_id)
                return
            stores.inbox.add(thread_id, message_id, action=action, by=by)
            if expecting:  # a secret that the customer announced stays expected
                stores.threads.expect(thread_id, expecting)

    def _queue(self, thread_id: str, text: str, customer_id: str | None, message_id: str) -> bool:
        stores, languages = self._stores, self._flow.languages
        owner = customer_id or f"visitor-{uuid4().hex}"
        stores.profiles.touch(owner, anonymous=customer_id is None)
        binding = stores.threads.hold(thread_id, owner, self._flow.name)
        if binding.customer_id != owner:
            raise _Rebound
        self._check_flow(thread_id, binding)
        if earlier := stores.inbox.get(thread_id, message_id):
            if guard(text, languages, earlier.expecting).text != earlier.text:
                raise _reused(message_id)
            return False
        guarded = guard(text, languages, binding.expecting)
        stores.inbox.add(thread_id, message_id, guarded.text, binding.expecting, guarded.found)
        if guarded.expecting != binding.expecting:
            stores.threads.expect(thread_id, guarded.expecting)
        return True

    def _link(self, thread_id: str, visitor: str, customer_id: str) -> None:
        """A visitor has logged in."""
        stores = self._stores
        stores.profiles.touch(visitor)
        binding = stores.threads.binding(thread_id)
        if binding is None or binding.customer_id != visitor:
            raise _Rebound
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


def _reused(message_id: str) -> Conflict:
    return Conflict(f"the message id {message_id!r} was already used on this thread, with different text")
