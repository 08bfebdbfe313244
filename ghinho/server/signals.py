"""The signals that stop a server, and ending a process that will not end by itself."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from time import monotonic


@dataclass
class Stop:
    asked_at: float | None = None  # no Event: a handler that takes a lock can deadlock the thread that it interrupts

    def left_of(self, seconds: float) -> float:
        return seconds if self.asked_at is None else max(0, self.asked_at + seconds - monotonic())


@contextmanager
def stop_signals() -> Iterator[Stop]:
    """The first SIGINT or SIGTERM is noted, and a second ends the process. Only the main thread can have them."""
    stop = Stop()

    def handle(number: int, _: object) -> None:
        if stop.asked_at is not None:
            os._exit(128 + number)  # a container's first process would ignore the signal's default action
        stop.asked_at = monotonic()

    with ExitStack() as restoring:
        if threading.current_thread() is threading.main_thread():
            for name in ("SIGINT", "SIGTERM", "SIGBREAK"):  # the last is Windows'
                if number := getattr(signal, name, None):
                    restoring.callback(signal.signal, number, signal.signal(number, handle) or signal.SIG_DFL)
        yield stop


def exit_in(seconds: float) -> None:
    """Python's own exit joins every pool and every thread that is no daemon, such as one that a tool started."""
    timer = threading.Timer(seconds, os._exit, (0,))
    timer.daemon = True
    timer.start()
