"""Waking the consoles when anything changes. One query serves them all, and sees what any process wrote."""

import asyncio
from collections.abc import Callable

from ghinho.errors import StorageError
from ghinho.server.shutdown import in_thread

LOOK_SECONDS = 0.25
UNKNOWN = "unknown"  # the marker while the database is down, so that consoles learn of both ends of an outage


class Watch:
    def __init__(self, read_marker: Callable[[], str]) -> None:
        self._read_marker = read_marker
        self._waiting: dict[asyncio.Future[str], str] = {}
        self._looking: asyncio.Task[None] | None = None

    def change_from(self, seen: str) -> asyncio.Future[str]:
        """The marker, once it is another than `seen`. Cancel it to stop waiting."""
        change = asyncio.get_running_loop().create_future()
        self._waiting[change] = seen
        change.add_done_callback(self._waiting.pop)
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        return change

    async def _look(self) -> None:
        """For as long as anyone waits. A look answers only those who waited before it, as it may be older than them."""
        place = asyncio.Semaphore()
        while waiting := dict(self._waiting):
            try:
                marker = await in_thread(self._read_marker, place)
            except StorageError:
                marker = UNKNOWN
            for change, seen in waiting.items():
                if seen != marker and not change.done():
                    change.set_result(marker)
            await asyncio.sleep(LOOK_SECONDS)
