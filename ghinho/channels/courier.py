"""Emptying the outbox: in order for each thread and destination, on any number of replicas."""

import logging
import random
import threading
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from time import monotonic
from typing import TypeVar

from ghinho.channels.config import Config
from ghinho.channels.interface import Channel
from ghinho.channels.leases import LEASE_SECONDS, Leases, after
from ghinho.channels.parts import parts_for
from ghinho.channels.web import Web
from ghinho.deadline import detached
from ghinho.errors import StorageError, TryLater, Undeliverable
from ghinho.language.text import clean
from ghinho.runtime.reminders import MARGIN
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry
from ghinho.stores.outbox import Destination, Parcel

T = TypeVar("T")
POLL_SECONDS = 0.2
STRAYS_SECONDS = 5.0  # between looks for what waits for a destination that is not in the file
AT_ONCE = 16  # sends to one destination
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 300.0
QUIET_ATTEMPTS = 3  # that may fail before staff are told
PATIENCE = timedelta(hours=24)
log = logging.getLogger("ghinho.channels")


class Courier:
    def __init__(self, stores: Stores, flow: str, config: Config) -> None:
        self._stores, self._flow = stores, flow
        self._channels = {name: each for name, each in config.channels.items() if not isinstance(each, Web)}
        self._webhooks = {each.name: each for each in config.webhooks}
        self._strays_at = 0.0
        self._leases = Leases(stores.outbox, flow)
        self._in_hand = self._leases.in_hand
        self._wake, self._stopped = threading.Event(), threading.Event()

    def register(self) -> None:
        """From now on, every process on this database fills the outbox for these destinations."""
        routes = [Destination(name, ["reply"], True) for name in self._channels]
        routes += [Destination(name, each.types, False) for name, each in self._webhooks.items()]
        self._stores.outbox.route(self._flow, routes)

    def run(self, is_ending: Callable[[], bool]) -> None:
        """Until `stop`, or until it `is_ending` and nothing is due."""
        detached(partial(self._leases.keep, self._stopped))
        was_failing = False
        while not self._stopped.is_set():
            self._wake.clear()
            is_last, has_taken = is_ending() and not self._in_hand, False
            try:
                has_taken, was_failing = self._take(), False
            except Exception as error:  # noqa: BLE001 - nothing would be delivered again if this thread ended
                if not was_failing:
                    cause = error if isinstance(error, StorageError) else type(error).__name__
                    log.warning("the outbox must wait: %s", cause)
                was_failing = True
            if is_last and not has_taken and not self._in_hand:
                return
            self._wake.wait(POLL_SECONDS)

    def stop(self) -> None:
        self._stopped.set()

    def _take(self) -> bool:
        busy, has_taken = Counter(each.destination for each in self._in_hand.copy()), False
        names = {*self._channels, *self._webhooks}
        if monotonic() >= self._strays_at:
            names.update(self._stores.outbox.awaited(self._flow))
            self._strays_at = monotonic() + STRAYS_SECONDS
        for name in names:
            for parcel in self._stores.outbox.take(self._flow, name, AT_ONCE - busy[name], after(LEASE_SECONDS)):
                has_taken = True
                self._in_hand.add(parcel)
                try:
                    detached(partial(self._deliver, parcel))
                except RuntimeError:  # no thread could be started, so its lease must run out
                    self._in_hand.discard(parcel)
                    raise
        return has_taken

    def _deliver(self, parcel: Parcel) -> None:
        try:
            self._send(parcel)
            self._record(partial(self._stores.outbox.delivered, parcel))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - users' channels run here
            self._record(partial(self._stores.outbox.failed, parcel, *_verdict(parcel, error)))
        finally:
            self._in_hand.discard(parcel)
            self._wake.set()

    def _send(self, parcel: Parcel) -> None:
        event = self._stores.events.get(parcel.event)
        if event is None:  # its customer has been erased
            return
        if channel := self._channels.get(parcel.destination):
            self._reply(channel, parcel, event.data["text"])
        elif webhook := self._webhooks.get(parcel.destination):
            webhook.send(event)
        elif self._stores.outbox.is_routed(self._flow, parcel.destination):
            raise TryLater("it is not in this server's channels file")
        else:
            raise Undeliverable("it was removed from the channels file")

    def _reply(self, channel: Channel, parcel: Parcel, text: str) -> None:
        stores = self._stores
        turn, address = stores.inbox.get(parcel.thread_id, parcel.message_id), stores.threads.address(parcel.thread_id)
        if not (turn and address) or self._is_a_stale_nudge(turn):
            return
        if channel.window and stores.inbox.last_heard(parcel.thread_id) < after(-channel.window.total_seconds()):
            hours = channel.window / timedelta(hours=1)
            raise Undeliverable(f"the customer last wrote over {hours:g} hours ago, so the window is closed")
        parts = parts_for(channel, text, turn.result.get("options", ()) if turn.result else ())
        for number, (words, options) in enumerate(parts[parcel.parts :], parcel.parts + 1):
            channel.send(address, words, options)
            if number < len(parts) and not self._record(partial(stores.outbox.count_parts, parcel, number)):
                return

    def _is_a_stale_nudge(self, turn: Entry) -> bool:
        """One that an outage held up could arrive at night, or after a request to stop."""
        if turn.text or turn.media or turn.action:
            return False
        return turn.at < after(-MARGIN.total_seconds()) or bool(self._stores.inbox.page(turn.thread_id, turn.id, 1))

    def _record(self, write: Callable[[], T]) -> T | None:
        """What the provider has taken must be written down, or it is sent again. So this waits out an outage."""
        while True:
            try:
                return write()
            except StorageError:
                if self._stopped.wait(POLL_SECONDS):
                    return None


def _verdict(parcel: Parcel, error: BaseException) -> tuple[str | None, str | None]:
    """When to try again, if at all, and what to tell staff. Only our own errors' words are free of tokens."""
    cause = str(error) if isinstance(error, TryLater | Undeliverable) else f"it failed with {type(error).__name__}"
    reason = clean(f"{parcel.destination}: {cause}")
    pause = min(FIRST_PAUSE_SECONDS * 2 ** min(parcel.attempts, 20), LONGEST_PAUSE_SECONDS) * random.uniform(1, 1.25)
    pause = max(pause, min(error.retry_after, PATIENCE.total_seconds()) if isinstance(error, TryLater) else 0)
    if isinstance(error, Undeliverable) or parcel.queued_at < after(-PATIENCE.total_seconds()):
        log.error("an event of thread %r cannot be delivered to %s", parcel.thread_id, reason)
        return None, reason
    log.warning("an event of thread %r will be sent again in %.0f s to %s", parcel.thread_id, pause, reason)
    is_news = parcel.reason or parcel.attempts >= QUIET_ATTEMPTS or pause > LONGEST_PAUSE_SECONDS
    return after(pause), f"{reason}; still trying" if is_news else None
