"""Long loops that leave the interpreter to other threads."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

STRETCH_SECONDS = 0.0005
T = TypeVar("T")


def paced(items: Iterable[T]) -> Iterator[T]:
    """Beside a busy thread, a turn waits 5 ms for the interpreter after each query. This lets go of it sooner."""
    due = 0.0
    for item in items:
        if time.monotonic() > due:
            time.sleep(1e-5)
            due = time.monotonic() + STRETCH_SECONDS
        yield item
