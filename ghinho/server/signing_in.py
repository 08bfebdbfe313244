"""Checking and making passwords without letting callers guess fast, or take the server's time and memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

from starlette.exceptions import HTTPException

from ghinho.errors import because
from ghinho.runtime.accounts import folded
from ghinho.server.capacity import StaffLimits
from ghinho.server.rates import REMEMBERED, Places, Rate
from ghinho.server.shutdown import in_thread

T = TypeVar("T")


class Attempts:
    """One address cannot use up a name's tries, and many cannot shut it out of an address where it has signed in."""

    def __init__(self, limits: StaffLimits) -> None:
        self._by_address = Rate(limits.tries_of_address, "sign-ins from your network")
        self._by_both = Rate(limits.tries_of_name_at_address, "sign-ins with that name")
        self._by_name = Rate(limits.tries_of_name, "sign-ins with that name")
        self._familiar: OrderedDict[str, None] = OrderedDict()
        self._waiting, self._hashing = Places(limits.hashes_waiting, "sign-ins"), asyncio.Semaphore(limits.hashes)

    def spend(self, name: str, address: str) -> None:
        try:
            self._by_address.spend(address)
            self._by_both.spend(both := _pair(name, address))
            if both not in self._familiar:
                self._by_name.spend(folded(name))
        except HTTPException as refusal:
            raise because(refusal, "too_many_tries") from None

    def succeeded(self, name: str, address: str) -> None:
        self._familiar[both := _pair(name, address)] = None
        self._familiar.move_to_end(both)
        if len(self._familiar) > REMEMBERED:
            self._familiar.popitem(last=False)

    async def hashing(self, call: Callable[[], T]) -> T:
        with self._waiting.one():
            return await in_thread(call, self._hashing)


def _pair(name: str, address: str) -> str:
    return f"{folded(name)}\n{address}"
