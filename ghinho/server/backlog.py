"""How full the queue is, without a query for every message."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.exceptions import HTTPException

from ghinho.agent import Agent
from ghinho.server.capacity import Capacity
from ghinho.server.shutdown import in_thread
from ghinho.state import Thread


class Backlog:
    """The last count plus what this server took in since. That can be too high, so it is checked before a refusal."""

    def __init__(self, agent: Agent, flow: str, capacity: Capacity) -> None:
        self._agent, self._flow, self._capacity = agent, flow, capacity
        self._counted: Counter[str] = Counter()  # by thread
        self._since: Counter[str] = Counter()
        self._entering = 0
        self._stale = True
        self._counting, self._thread = asyncio.Lock(), asyncio.Semaphore()

    async def threads(self) -> list[Thread]:
        """Those with unanswered messages, on any replica."""
        async with self._counting:
            return await self._count()

    def changed(self) -> None:
        self._stale = True

    @asynccontextmanager
    async def place(self, thread_id: str) -> AsyncIterator[None]:
        """Hold a place while a message is stored, or refuse with 429. One message of a thread enters at a time."""
        if self._refusal(thread_id):
            async with self._counting:
                if self._stale:
                    await self._count()
            if reason := self._refusal(thread_id):
                raise HTTPException(429, f"{reason}; nothing was stored, so send this one again later")
        self._entering += 1
        try:
            yield
            self._since[thread_id] += 1
        finally:
            self._entering -= 1
            self.changed()

    def _refusal(self, thread_id: str) -> str | None:
        if self._counted[thread_id] + self._since[thread_id] >= self._capacity.queued_in_thread:
            return f"this thread has {self._capacity.queued_in_thread:,} unanswered messages"
        if self._counted.total() + self._since.total() + self._entering >= self._capacity.queued:
            return f"the queue is full, at {self._capacity.queued:,} unanswered messages"
        return None

    async def _count(self) -> list[Thread]:
        included, self._stale = self._since.copy(), False
        threads = await in_thread(lambda: self._agent.threads(flow=self._flow, queued=True), self._thread)
        self._counted = Counter({thread.thread_id: thread.queued for thread in threads})
        self._since -= included
        return threads
