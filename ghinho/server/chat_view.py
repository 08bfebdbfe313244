"""Which threads a web chat's caller has, and the little of them that a customer may see."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any, NamedTuple

from starlette.exceptions import HTTPException

from ghinho.agent import Agent
from ghinho.channels.web import Web
from ghinho.inputs import Reply
from ghinho.server.chat_door import Caller
from ghinho.stores.chats import Chats
from ghinho.stores.inbox import Entry

TURNS_SHOWN = 200
THREADS_SHOWN = 50


class Look(NamedTuple):
    version: str
    is_busy: bool  # a turn is still to be finished
    shown: dict[str, Any] | None  # None when the caller has this version already


class View:
    """One web channel's conversations. Its methods query the database, so call them off the event loop."""

    def __init__(self, agent: Agent, flow: str, name: str, web: Web) -> None:
        self._flow, self._name, self._web, self._thread_id = flow, name, web, agent._reception.thread_id
        self._threads, self._chats = agent._stores.threads, Chats(agent._stores.db)

    def owners(self, caller: Caller) -> list[str]:
        """The customers whose turns the caller may see. A visitor is a customer named after their thread."""
        return [each for each in (caller.sender and f"{self._name}:{caller.sender}", caller.customer_id) if each]

    def senders(self, caller: Caller) -> list[str]:
        """Of the caller's threads. They write to the first, which gives a visitor's thread to the signed-in customer.

        From then on the visitor's token does not open it.
        """
        sender, customer_id = caller
        binding = self._threads.binding(self._thread_id(self._name, sender)) if sender else None
        is_visitors = binding is not None and binding.customer_id == f"{self._name}:{sender}"
        visitors = [sender] if sender and (is_visitors or not (binding or customer_id)) else []
        if customer_id:
            theirs = self._chats.addresses(customer_id, self._flow, self._name)[:THREADS_SHOWN]
            return [*visitors, *theirs] or [self._web.sender_for(customer_id)]
        if not visitors:
            raise HTTPException(401, "this conversation now belongs to a signed-in customer")
        return visitors

    def look(self, caller: Caller, seen: str) -> Look:
        """The version is read first, so that what changes meanwhile is shown again rather than never."""
        thread_ids = sorted({self._thread_id(self._name, each) for each in self.senders(caller)})
        turns, _, finished, _ = tally = self._chats.tally(thread_ids) or ()
        version = _digest(tuple(tally))
        if version == seen:
            return Look(version, finished < turns, None)
        owners = self.owners(caller)
        entries = [each for each in self._chats.last_turns(thread_ids, TURNS_SHOWN) if each.customer_id in owners]
        spoken = [each for each in entries if not each.action or (each.result and each.result["reply"])]
        shown = {
            "version": version,
            "messages": [message for entry in entries for message in _messages(entry)],
            "options": spoken[-1].result.get("options", []) if spoken and spoken[-1].result else [],
            "typing": any(each.status == "queued" and not each.action for each in entries),
        }
        return Look(version, finished < turns, shown)


def _messages(entry: Entry) -> Iterator[dict[str, Any]]:
    """Only an id that the browser chose goes back to it."""
    key = _digest((entry.thread_id, entry.message_id))
    if not entry.action and (entry.text or entry.media):
        own = entry.message_id if entry.is_from_channel else key
        yield {"id": own, "from": "customer", "at": entry.at, "text": entry.text, "files": len(entry.media)}
    if entry.result and (text := entry.result["reply"]):
        author = "staff" if isinstance(entry.action, Reply) else "agent"
        yield {"id": f"{key}-{entry.status}", "from": author, "at": entry.at, "text": text, "files": 0}


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:20]
