"""One clock for a shutdown, which requests and workers all go by."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from time import monotonic
from typing import TypeVar

from starlette.exceptions import HTTPException

from ghinho.deadline import detached

T = TypeVar("T")


async def in_thread(call: Callable[[], T], places: asyncio.Semaphore) -> T:
    """Cancelling the wait abandons the call, which then does not keep the process from exiting."""
    async with places:
        return await asyncio.wrap_future(detached(call))


async def abandonable(work: Awaitable[T]) -> T:
    """Cancelling the wait ends it at once. AnyIO would hold it until a route's thread has returned."""
    task = asyncio.ensure_future(work)
    try:
        return await asyncio.shield(task)
    finally:
        task.cancel()


class Stopping(HTTPException):
    def __init__(self) -> None:
        super().__init__(503, "the server is shutting down; repeat the request", {"Connection": "close"})


class Shutdown:
    def __init__(self) -> None:
        self._began = math.inf
        self._limits: dict[asyncio.Timeout, float] = {}

    @property
    def has_begun(self) -> bool:
        return self._began < math.inf

    def begin(self) -> None:
        if not self.has_begun:
            self._began = monotonic()
            for limit, seconds in self._limits.items():
                limit.reschedule(asyncio.get_running_loop().time() + seconds)

    def reset(self) -> None:
        """For an application that is started again."""
        self._began = math.inf

    def left_of(self, seconds: float) -> float:
        """How long it is until the shutdown is that old."""
        return max(0, self._began + seconds - monotonic())

    @asynccontextmanager
    async def allowing(self, seconds: float) -> AsyncIterator[None]:
        """Once a shutdown is that old, the block is cancelled with `Stopping`. A thread that it awaits runs on."""
        limit = asyncio.timeout(self.left_of(seconds) if self.has_begun else None)
        try:
            async with limit:
                self._limits[limit] = seconds
                yield
        except TimeoutError:
            if limit.expired():
                raise Stopping from None
            raise
        finally:
            self._limits.pop(limit, None)
