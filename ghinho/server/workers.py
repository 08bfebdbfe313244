"""Running the agent's blocking calls, so that slow ones hold up nothing else.

Storing messages, answering them and reading documents each have threads of their own; plain reads use FastAPI's.
Work for one customer waits in a lane, on the event loop, so a burst takes one thread however long it is.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread

from ghinho.agent import Agent
from ghinho.errors import NotFound, StorageError
from ghinho.server.backlog import Backlog
from ghinho.server.capacity import Capacity
from ghinho.server.logs import log
from ghinho.state import Turn

T = TypeVar("T")
Lane = tuple[Literal["intake", "customer", "staff"], str]
INTAKE_THREADS, DOCUMENT_THREADS, PROBE_THREADS = 16, 2, 2


class Workers:
    def __init__(self, agent: Agent, flow: str, capacity: Capacity) -> None:
        self._agent, self._capacity, self._backlog = agent, capacity, Backlog(agent, flow, capacity)
        self._intake, self._turns = CapacityLimiter(INTAKE_THREADS), CapacityLimiter(capacity.workers)
        self._documents, self._probes = CapacityLimiter(DOCUMENT_THREADS), CapacityLimiter(PROBE_THREADS)
        # A swept thread may be in another replica's hands, and waiting for those must not take every worker.
        self._swept = asyncio.Semaphore(max(1, capacity.workers // 2))
        self._lanes: WeakValueDictionary[Lane, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()
        self._due: set[str] = set()  # threads whose task has not started on them yet
        self.closed = False  # no more turns are started

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On leaving, finish what this server took on. What is not started in time stays queued for the next."""
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            log.info("shutting down, with queued work on %d threads", len(self._tasks))
            sweeper.cancel()
            await asyncio.wait({sweeper, *self._tasks}, timeout=self._capacity.drain_seconds)
            self.closed = True
            await asyncio.gather(*self._tasks)

    async def send(
        self, thread_id: str, text: str, customer_id: str | None, message_id: str | None, *, wait: bool
    ) -> Turn:
        """The message is stored first in any case, so its place in the thread is that of its arrival."""
        store = partial(self._agent.send, thread_id, text, customer_id=customer_id, message_id=message_id, wait=False)
        async with self._lane(("intake", thread_id)), self._backlog.place(thread_id):
            turn = await to_thread.run_sync(store, limiter=self._intake)
        if turn.status != "queued":
            return turn
        if wait:  # by its id: sending the text again would undo an erasure made meanwhile
            answer = partial(self._agent.resume, thread_id, message_id=turn.message_id)
            return await self.in_lane(("customer", turn.customer_id), answer)
        self._answer_soon(thread_id, turn.customer_id)
        return turn

    async def in_lane(self, lane: Lane, call: Callable[[], T]) -> T:
        """For a call that takes a customer's lock, and so may wait for the model."""
        async with self._lane(lane):
            return await self._work(call)

    async def read_document(self, call: Callable[[], T]) -> T:
        return await to_thread.run_sync(call, limiter=self._documents)

    async def probe(self, call: Callable[[], T]) -> T:
        return await to_thread.run_sync(call, limiter=self._probes)

    def _lane(self, lane: Lane) -> asyncio.Lock:
        return self._lanes.setdefault(lane, asyncio.Lock())

    async def _work(self, call: Callable[[], T]) -> T:
        try:
            return await to_thread.run_sync(call, limiter=self._turns)
        finally:
            self._backlog.changed()

    def _answer_soon(self, thread_id: str, customer_id: str, *, swept: bool = False) -> None:
        if thread_id not in self._due:
            self._due.add(thread_id)
            task = asyncio.create_task(self._answer(thread_id, customer_id, swept))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _answer(self, thread_id: str, customer_id: str, swept: bool) -> None:
        async with self._lane(("customer", customer_id)), self._swept if swept else nullcontext():
            self._due.discard(thread_id)
            with _left_to_the_next_sweep(), suppress(NotFound):  # the customer was erased meanwhile
                await self._work(lambda: self.closed or self._agent._answer_queued(thread_id))

    async def _sweep(self) -> None:
        """Pick up what a dead server acknowledged, or what a database failure cut short."""
        while True:
            with _left_to_the_next_sweep():
                for thread in reversed(await self._backlog.threads()):  # the longest wait first
                    if ("customer", thread.customer_id) not in self._lanes:
                        self._answer_soon(thread.thread_id, thread.customer_id, swept=True)
            await asyncio.sleep(self._capacity.sweep_seconds)


@contextmanager
def _left_to_the_next_sweep() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        log.warning("queued messages must wait: %s", error)
    except Exception:  # noqa: BLE001 - users' flows run here, and the sweep must outlive any failure
        log.exception("queued messages could not be answered")
