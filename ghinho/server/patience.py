"""How long a client is waited for. uvicorn times only the silence after a response, and any one byte ends that.

No clock runs while it is the server's turn, so a response may take any time to begin or to go on.
"""

import asyncio
from time import monotonic
from typing import Any, Literal

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from ghinho.server.capacity import Capacity
from ghinho.server.errors import failure

Awaited = Literal["headers", "refused body", "next request"]
LOOKS = 10  # at a response's progress, in the time that a client is given


class Pace:
    """Each byte earns time, though never more than a client starts with. So a stall runs out, and so does a drip."""

    def __init__(self, capacity: Capacity) -> None:
        self._capacity, self._until = capacity, monotonic() + capacity.client_seconds

    @property
    def seconds_left(self) -> float:
        return self._until - monotonic()

    def moved(self, count: int) -> None:
        earned = count / self._capacity.client_bytes_a_second
        self._until = min(self._until + earned, monotonic() + self._capacity.client_seconds)


class TimedConnection(H11Protocol):
    """Times what an application cannot see. The gate times a body."""

    def __init__(self, capacity: Capacity, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._capacity = capacity
        self._awaited: tuple[Awaited | None, object] = (None, None)  # and after which request
        self._incoming: asyncio.TimerHandle | None = None
        self._outgoing: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # so that writing is paused exactly while anything is unsent
        self._watch_incoming()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._incoming)
        _cancel(self._outgoing)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._watch_incoming()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._watch_incoming()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch_outgoing(Pace(self._capacity), self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._outgoing)

    def _now_awaited(self) -> Awaited | None:
        if self.transport.is_closing() or (self.cycle and not self.cycle.response_complete):
            return None
        if self.conn.their_state is h11.SEND_BODY:
            return "refused body"
        return "headers" if not self.cycle or self.conn.trailing_data[0] else "next request"

    def _watch_incoming(self) -> None:
        awaited = self._now_awaited()
        if (awaited, self.cycle) != self._awaited:
            self._awaited = awaited, self.cycle
            _cancel(self._incoming)
            if awaited:
                seconds = self.timeout_keep_alive if awaited == "next request" else self._capacity.client_seconds
                self._incoming = self.loop.call_later(seconds, self._give_up)

    def _give_up(self) -> None:
        if self._now_awaited() == "headers":
            late = f"the request's headers did not arrive within {self._capacity.client_seconds:g} seconds"
            response = failure(408, late, {"Connection": "close"})
            head = h11.Response(status_code=408, headers=response.raw_headers, reason=b"Request Timeout")
            self.transport.write(self.conn.send(head) + self.conn.send(h11.Data(bytes(response.body))))
        self.transport.close()

    def _watch_outgoing(self, pace: Pace, was_unsent: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        pace.moved(max(0, was_unsent - unsent))
        if pace.seconds_left > 0:
            pause = self._capacity.client_seconds / LOOKS
            self._outgoing = self.loop.call_later(pause, self._watch_outgoing, pace, unsent)
        else:
            self.transport.abort()  # closing would wait for the rest to be read


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
