"""Limits on callers who have no key. They are counted in each replica's memory, which they cannot outgrow."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.types import Scope

REMEMBERED = 20_000  # callers of one rate; the one that has been quiet longest is dropped


def address_of(scope: Scope) -> str:
    """uvicorn has already put a trusted proxy's X-Forwarded-For here. One IPv6 line has a whole /64 to pick from."""
    host = str(scope["client"][0]) if scope.get("client") else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


class Rate:
    """A token bucket for each caller: a minute's worth at once, then at an even pace."""

    def __init__(self, a_minute: int, what: str) -> None:
        self._most, self._what = a_minute, what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, caller: str) -> None:
        now = monotonic()
        left, at = self._buckets.pop(caller, (self._most, now))
        left = min(self._most, left + (now - at) * self._most / 60)
        self._buckets[caller] = (left - 1 if left >= 1 else left), now
        if len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)
        if left < 1:
            raise HTTPException(429, f"too many {self._what}; please wait a moment and try again")


class Places:
    """How many requests each caller may have open at once."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what, self._taken = most, what, Counter[str]()

    @contextmanager
    def one(self, caller: str = "") -> Iterator[None]:
        if self._taken[caller] >= self._most:
            raise HTTPException(429, f"too many {self._what}; please wait a moment and try again")
        self._taken[caller] += 1
        try:
            yield
        finally:
            self._taken[caller] -= 1
            if not self._taken[caller]:
                del self._taken[caller]
