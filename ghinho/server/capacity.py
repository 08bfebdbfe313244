"""How much one server takes on. docs/http.md states the same figures."""

from dataclasses import dataclass

from ghinho.readers.limits import MAX_BYTES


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

    @property
    def stop_seconds(self) -> float:
        return self.drain_seconds + self.finish_seconds
