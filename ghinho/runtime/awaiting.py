"""Letting an event loop wait for the agent's blocking calls, so that there is one implementation of a turn."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from ghinho.errors import StorageError

T = TypeVar("T")
SIDE_BY_SIDE = 128  # turns mostly wait for a model; the loop's own pool has only a few threads


class Awaiter:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(SIDE_BY_SIDE, "ghinho")  # starts no thread until it is used

    async def run(self, call: Callable[[], T]) -> T:
        """Cancelling the wait does not stop a call that has begun."""
        try:
            begun = self._pool.submit(copy_context().run, call)
        except RuntimeError as error:
            raise StorageError("the agent is closed") from error
        return await asyncio.wrap_future(begun)

    def close(self) -> None:
        """Waits for the calls in hand."""
        self._pool.shutdown()
