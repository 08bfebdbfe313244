"""Waking the polls whose customers have news. One query serves them all, and sees what any process wrote."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from ghinho.errors import StorageError
from ghinho.server.shutdown import in_thread
from ghinho.stores.events import Events

LOOK_SECONDS = 0.2


class News:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._bells: dict[str, set[asyncio.Event]] = {}
        self._watching: asyncio.Task[None] | None = None

    @contextmanager
    def bell(self, customer_ids: Sequence[str]) -> Iterator[asyncio.Event]:
        """It is set when one of them may have news."""
        bell = asyncio.Event()
        for each in customer_ids:
            self._bells.setdefault(each, set()).add(bell)
        if not self._watching or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        try:
            yield bell
        finally:
            for each in set(customer_ids):
                self._bells[each].remove(bell)
                if not self._bells[each]:
                    del self._bells[each]

    def ring(self, customer_ids: Iterable[str]) -> None:
        for each in customer_ids:
            for bell in self._bells.get(each, ()):
                bell.set()

    async def _watch(self) -> None:
        """For as long as anyone waits. Its first look wakes them all, as it cannot tell what they have missed."""
        seen, place = None, asyncio.Semaphore()
        while self._bells:
            with suppress(StorageError):
                last = await in_thread(self._events.last_number, place)
                if seen is None:
                    self.ring(self._bells)
                elif last != seen:
                    self.ring(await in_thread(partial(self._events.customers, seen, last), place))
                seen = last
            await asyncio.sleep(LOOK_SECONDS)
