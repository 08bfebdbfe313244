"""How much one server takes on. docs/http.md, docs/web-chat.md and docs/staff.md state the same figures."""

import os
from dataclasses import dataclass

from ghinho.readers.limits import MAX_BYTES


def _sockets_to_spare(most: int) -> int:
    """Half of the files that the process may open, so that idle visitors leave room for the database and the API."""
    allowed = os.sysconf("SC_OPEN_MAX") if hasattr(os, "sysconf") else -1
    return min(most, allowed // 2) if allowed > 0 else most


@dataclass(frozen=True)
class ChatLimits:
    messages: int = 30  # a minute, for one visitor
    files: int = 6
    polls: int = 240
    sharing: int = 10  # an address may do as much as this many visitors
    visitors: int = 30  # new ones a minute, for one address
    open_polls: tuple[int, int, int] = (8, 200, _sockets_to_spare(5000))  # for one visitor, for one address and in all
    open_files: tuple[int, int, int] = (2, 4, 32)  # each is held in memory
    poll_seconds: float = 25  # shorter than proxies wait for a response


@dataclass(frozen=True)
class StaffLimits:
    idle_seconds: float = 2 * 3600  # without a key press or a click
    session_seconds: float = 12 * 3600
    tries_of_name_at_address: int = 6  # sign-ins a minute
    tries_of_name: int = 20
    tries_of_address: int = 60  # an office shares one
    hashes: int = 2  # side by side
    hashes_waiting: int = 64
    sign_in_bytes: int = 8 * 1024


@dataclass(frozen=True)
class Capacity:
    body_bytes: int = 512 * 1024  # holds the longest text even when every character is escaped
    message_bytes: int = 15 * 1024 * 1024  # holds a file of 10 MB in base64
    document_bytes: int = MAX_BYTES
    queued: int = 5000  # unanswered messages of the flow, on all replicas
    queued_in_thread: int = 500  # so that one sender cannot fill the queue
    workers: int = 128  # customers answered side by side
    sweep_seconds: float = 2  # between looks for messages that nobody is answering
    drain_seconds: float = 20  # on shutdown, no turn is started after this long
    finish_seconds: float = 5  # and after this much more, nothing is waited for
    client_seconds: float = 20  # for a request's headers, and for any stall in a body or in reading a response
    client_bytes_a_second: float = 1000  # the slowest that a body is sent or a response read
    chat: ChatLimits = ChatLimits()
    staff: StaffLimits = StaffLimits()

    @property
    def stop_seconds(self) -> float:
        return self.drain_seconds + self.finish_seconds
