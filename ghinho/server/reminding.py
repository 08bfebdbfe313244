"""Sending the reminders that fall due while a server runs."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial

from ghinho.runtime.reminders import Reminders
from ghinho.server.workers import Workers, left_to_the_next_sweep


@asynccontextmanager
async def reminding(
    reminders: Reminders, workers: Workers, windows: Mapping[str, timedelta | None], seconds: float
) -> AsyncIterator[None]:
    async def sweep() -> None:
        while not workers.shutdown.has_begun:
            with left_to_the_next_sweep():
                for due in await workers.probe(lambda: reminders.due(datetime.now(UTC))):
                    with left_to_the_next_sweep():
                        send = partial(reminders.send, due, windows, datetime.now(UTC))
                        await workers.in_lane(("customer", due.customer_id), send)
            await asyncio.sleep(seconds)

    task = asyncio.create_task(sweep())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
