"""Calling code that may never return, such as a user's model or tool."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from functools import partial
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")
LEAST_SHARE = 0.05  # of a timeout, for a call that comes after others used it up: enough for a healthy one
_spent: ContextVar[float] = ContextVar("spent", default=0.0)


class SharedTimeout:
    """Lets several waits share one timeout. The time between them, as when a model thinks, is not counted."""

    def __init__(self) -> None:
        self._spent = 0.0

    @contextmanager
    def spending(self) -> Iterator[None]:
        """Within the block, `left_of` takes off the time of the earlier blocks."""
        started, token = monotonic(), _spent.set(self._spent)
        try:
            yield
        finally:
            _spent.reset(token)
            self._spent += monotonic() - started


def left_of(seconds: float) -> float:
    return max(seconds - _spent.get(), seconds * LEAST_SHARE)


def detached(call: Callable[[], T]) -> Future[T]:
    """Start the call on a thread of its own, which takes no place in a pool and does not hold up Python's exit."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
            outcome.set_exception(error)
        except BaseException as error:  # noqa: BLE001 - such as sys.exit(), which must not end the caller
            outcome.set_exception(RuntimeError(type(error).__name__))

    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    return outcome


def within(seconds: float, call: Callable[[], T]) -> T:
    """The call's result or exception, or TimeoutError. A late call is abandoned, as Python cannot stop it."""
    return detached(call).result(seconds)


def awaited(seconds: float, call: Callable[[], Awaitable[T]], loop: asyncio.AbstractEventLoop) -> T:
    """`within` for a coroutine, on another thread's loop. A late one is cancelled."""

    async def run() -> T:
        try:
            return await call()
        except SystemExit as error:
            raise RuntimeError("SystemExit") from error

    outcome = asyncio.run_coroutine_threadsafe(run(), loop)
    try:
        return outcome.result(seconds)
    finally:
        outcome.cancel()


class Background:
    """An event loop on a thread of its own, started when first needed. It lasts, as async clients are bound to one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loops: dict[int, asyncio.AbstractEventLoop] = {}  # by process id: a forked child has no such thread

    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        with self._lock:
            if os.getpid() not in self._loops:
                self._loops[os.getpid()] = loop = asyncio.new_event_loop()
                loop.set_default_executor(_Unpooled())
                threading.Thread(target=_run, args=(loop,), name="ghinho-tools", daemon=True).start()
            return self._loops[os.getpid()]

    def close(self) -> None:
        with self._lock:
            if loop := self._loops.pop(os.getpid(), None):
                loop.call_soon_threadsafe(loop.stop)


class _Unpooled(ThreadPoolExecutor):
    """For `asyncio.to_thread` and name look-ups. A loop's own pool is so small that a few hung calls fill it."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return detached(partial(fn, *args, **kwargs))


def _run(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop):  # cancels what is left, and closes the loop
        while True:
            with suppress(SystemExit):  # a task's sys.exit() also comes out here
                return loop.run_forever()
