"""Running the agent's blocking calls, so that slow ones hold up nothing else.

Storing messages, answering them, staff's actions and reading documents each have threads of their own.
Work for one customer waits in a lane, on the event loop, so a burst takes one thread however long it is.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Literal, TypeVar, cast
from weakref import WeakValueDictionary

from ghinho.agent import Agent
from ghinho.errors import NotFound, StorageError
from ghinho.server.backlog import Backlog
from ghinho.server.capacity import Capacity
from ghinho.server.logs import log
from ghinho.server.shutdown import Shutdown, Stopping, in_thread
from ghinho.state import Turn

T = TypeVar("T")
Lane = tuple[Literal["intake", "customer", "staff"], str]
INTAKE_THREADS, DOCUMENT_THREADS, PROBE_THREADS = 16, 2, 2
SLOW_INTAKE_SECONDS, SLOW_INTAKE_THREADS = 0.1, 512
STAFF_THREADS = 256


class Workers:
    def __init__(self, agent: Agent, flow: str, capacity: Capacity, shutdown: Shutdown) -> None:
        self._agent, self._capacity, self._backlog = agent, capacity, Backlog(agent, flow, capacity)
        self._flow, self.shutdown = flow, shutdown
        self._intake, self._storing = asyncio.Semaphore(INTAKE_THREADS), asyncio.Semaphore(SLOW_INTAKE_THREADS)
        self._turns, self._staff = asyncio.Semaphore(capacity.workers), asyncio.Semaphore(STAFF_THREADS)
        self._documents, self._probes = asyncio.Semaphore(DOCUMENT_THREADS), asyncio.Semaphore(PROBE_THREADS)
        # A swept thread may be in another replica's hands, and waiting for those must not take every worker.
        self._swept = asyncio.Semaphore(max(1, capacity.workers // 2))
        self._lanes: WeakValueDictionary[Lane, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()
        self._due: set[str] = set()  # threads whose task has not started on them yet

    @property
    def closed(self) -> bool:
        """No more turns are started."""
        return not self.shutdown.left_of(self._capacity.drain_seconds)

    @property
    def seconds_left(self) -> float:
        """Of a shutdown."""
        return self.shutdown.left_of(self._capacity.stop_seconds)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """On leaving, finish what this server took on. What is not done in time stays queued for the next."""
        self.shutdown.reset()
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            self.begin_shutdown()
            sweeper.cancel()
            await asyncio.wait({sweeper, *self._tasks}, timeout=self.seconds_left)
            if self._tasks:
                log.warning("the work on %d threads was not done in time, and stays queued", len(self._tasks))
            for task in self._tasks:
                task.cancel()
            await asyncio.wait({sweeper, *self._tasks})

    def begin_shutdown(self) -> None:
        if not self.shutdown.has_begun:
            self.shutdown.begin()
            log.info("shutting down, with queued work on %d threads", len(self._tasks))

    async def send(self, thread_id: str, store: Callable[[], Turn], *, wait: bool) -> Turn:
        """The message is stored first in any case, so its place in the thread is that of its arrival."""
        async with self._lane(("intake", thread_id)), self._backlog.place(thread_id):
            turn = await self._store(store)
        if turn.status != "queued":
            return turn
        if wait:  # by its id: sending the text again would undo an erasure made meanwhile
            answer = partial(self._answer_up_to, thread_id, cast(str, turn.message_id))
            return await self.in_lane(("customer", turn.customer_id), answer)
        self._answer_soon(thread_id, turn.customer_id)
        return turn

    async def queue(self, thread_id: str, store: Callable[[], str | None], seconds: float) -> None:
        """`store` returns the customer's id if the message is new. Its answer is begun after that many seconds."""
        async with self._lane(("intake", thread_id)), self._backlog.place(thread_id):
            customer_id = await self._store(store)
        if customer_id:
            self._answer_soon(thread_id, customer_id, seconds=seconds)

    async def in_lane(self, lane: Lane, call: Callable[[], T]) -> T:
        """For a call that takes a customer's lock, and so may wait for the model.

        Staff have no lane and threads of their own: a take-over must not wait behind anything that waits for a model.
        """
        if lane[0] == "staff":
            return await self._work(call, self._staff)
        async with self._lane(lane):
            return await self._work(call)

    async def read_document(self, call: Callable[[], T]) -> T:
        return await in_thread(call, self._documents)

    async def probe(self, call: Callable[[], T]) -> T:
        return await in_thread(call, self._probes)

    def _lane(self, lane: Lane) -> asyncio.Lock:
        return self._lanes.setdefault(lane, asyncio.Lock())

    async def _store(self, call: Callable[[], T]) -> T:
        """A slow call, such as one that links a visitor whose turn waits for the model, gives its place to the next."""
        async with self._intake:
            storing = asyncio.create_task(in_thread(call, self._storing))
            try:
                await asyncio.wait([storing], timeout=SLOW_INTAKE_SECONDS)
            except asyncio.CancelledError:
                storing.cancel()
                raise
        return await storing

    async def _work(self, call: Callable[[], T], threads: asyncio.Semaphore | None = None) -> T:
        def unless_closed() -> T:
            self._refuse_if_closed()
            return call()

        try:
            return await in_thread(unless_closed, threads or self._turns)
        finally:
            self._backlog.changed()

    def _refuse_if_closed(self) -> None:
        if self.closed:
            raise Stopping

    def _answer_up_to(self, thread_id: str, message_id: str) -> Turn:
        """`resume`, one turn at a time, so that a shutdown can stop between two."""
        inbox = self._agent._stores.inbox
        last = inbox.get(thread_id, message_id)
        while last and (entry := inbox.next_open(last.customer_id, self._flow)) and entry.id < last.id:
            self._agent.resume(entry.thread_id, message_id=entry.message_id)
            self._refuse_if_closed()
        return self._agent.resume(thread_id, message_id=message_id)

    def _answer_queued(self, thread_id: str) -> None:
        if last := self._agent._stores.inbox.last_open(thread_id):
            self._answer_up_to(thread_id, last.message_id)

    def _answer_soon(self, thread_id: str, customer_id: str, *, swept: bool = False, seconds: float = 0) -> None:
        if thread_id not in self._due:
            self._due.add(thread_id)
            task = asyncio.create_task(self._answer(thread_id, customer_id, swept, seconds))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _answer(self, thread_id: str, customer_id: str, swept: bool, seconds: float) -> None:
        await asyncio.sleep(seconds)
        async with self._lane(("customer", customer_id)), self._swept if swept else nullcontext():
            self._due.discard(thread_id)
            with left_to_the_next_sweep(), suppress(NotFound, Stopping):  # NotFound: the customer was erased
                await self._work(partial(self._answer_queued, thread_id))

    async def _sweep(self) -> None:
        """Pick up what a dead server acknowledged, or what a database failure cut short."""
        while not self.shutdown.has_begun:
            with left_to_the_next_sweep():
                for thread in reversed(await self._backlog.threads()):  # the longest wait first
                    if ("customer", thread.customer_id) not in self._lanes:
                        self._answer_soon(thread.thread_id, thread.customer_id, swept=True)
            await asyncio.sleep(self._capacity.sweep_seconds)


@contextmanager
def left_to_the_next_sweep() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        log.warning("queued messages must wait: %s", error)
    except Exception:  # noqa: BLE001 - users' flows run here, and the sweep must outlive any failure
        log.exception("queued messages could not be answered")
