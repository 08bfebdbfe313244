"""Calling code that may never return, such as a user's model or tool."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")


def within(seconds: float, call: Callable[[], T]) -> T:
    """The call's result or exception, or TimeoutError. A late call is abandoned, as Python cannot stop it."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
            outcome.set_exception(error)
        except BaseException as error:  # noqa: BLE001 - such as sys.exit(), which must not end the caller
            outcome.set_exception(RuntimeError(type(error).__name__))

    threading.Thread(target=copy_context().run, args=(run,), daemon=True).start()
    return outcome.result(seconds)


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
                threading.Thread(target=_run, args=(loop,), name="ghinho-tools", daemon=True).start()
            return self._loops[os.getpid()]

    def close(self) -> None:
        with self._lock:
            if loop := self._loops.pop(os.getpid(), None):
                loop.call_soon_threadsafe(loop.stop)


def _run(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop):  # cancels what is left, and closes the loop
        while True:
            with suppress(SystemExit):  # a task's sys.exit() also comes out here
                return loop.run_forever()
