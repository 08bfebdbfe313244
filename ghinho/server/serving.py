"""Running the application as a process: keys, the port, logs and signals."""

import asyncio
import errno
import math
import os
import secrets
import socket
import sys
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

import uvicorn
from fastapi import FastAPI

from ghinho.agent import Agent
from ghinho.deadline import detached
from ghinho.errors import InvalidInput
from ghinho.server.app import create_app
from ghinho.server.capacity import Capacity
from ghinho.server.logs import log_to_stderr
from ghinho.server.patience import TimedConnection
from ghinho.server.signals import Stop, exit_in, stop_signals

KEEP_ALIVE_SECONDS = 75  # longer than proxies keep an idle connection, so that none reuses one as it closes
SWITCH_SECONDS = 0.001  # after each query or read, a request waits this long for every thread that is computing
UNSENT_BYTES = 32 * 1024
# After `Capacity.stop_seconds`: the last responses are out, `serve` has returned, and the command has exited.
SENT_SECONDS, RETURN_SECONDS, EXIT_SECONDS = 1, 2, 4


class Server(uvicorn.Server):
    """uvicorn, with slow clients timed out. Alone it tells an application of a shutdown only once requests end."""

    def __init__(self, app: FastAPI, capacity: Capacity) -> None:
        config = uvicorn.Config(
            app,
            http=cast(type[asyncio.Protocol], partial(TimedConnection, capacity)),
            lifespan="on",
            ws="none",
            log_config=None,
            access_log=False,  # it would log paths and queries
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=math.ceil(capacity.stop_seconds + SENT_SECONDS),
        )
        super().__init__(config)
        self._workers = app.state.workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._workers.begin_shutdown()
        await super().shutdown(sockets)
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def serve(agent: Agent, host: str = "127.0.0.1", port: int = 8000, *, channels: str | Path | None = None) -> None:
    """Serve until SIGINT or SIGTERM, then return within 27 seconds. Port 0 takes any free one.

    What is not answered by then stays queued. A second signal ends the process. The caller closes the agent.
    """
    with stop_signals() as stop:
        _serve(agent, host, port, channels, Capacity(), stop)


def serve_and_close(agent: Agent, host: str, port: int, channels: Path | None = None) -> None:
    """`serve` for a process that does nothing else, and so can be ended if it does not exit in time."""
    capacity = Capacity()
    sys.setswitchinterval(SWITCH_SECONDS)
    with stop_signals() as stop:
        has_finished = _serve(agent, host, port, channels, capacity, stop)
        exit_in(stop.left_of(capacity.stop_seconds + EXIT_SECONDS))
        agent.close()
        if not has_finished:  # a thread that is still in native code can crash Python's own exit
            with suppress(OSError):
                sys.stdout.flush()
            os._exit(0)


def _serve(agent: Agent, host: str, port: int, channels: str | Path | None, capacity: Capacity, stop: Stop) -> bool:
    """Whether no work was abandoned. This thread only keeps the time, so that not even a blocked loop delays it.

    The loop runs on a daemon thread, which makes daemons of those that FastAPI starts for its routes.
    """
    given = os.environ.get("GHINHO_API_KEY", "").strip()
    api_key, channel_key = given or secrets.token_urlsafe(32), os.environ.get("GHINHO_CHANNEL_KEY", "").strip() or None
    with listen(host, port) as listener:
        log_to_stderr()
        app = create_app(agent, api_key=api_key, channel_key=channel_key, capacity=capacity, channels=channels)
        server = Server(app, capacity)
        if not _completes(agent._warm_up, lambda: stop.asked_at is None):
            return False
        print(f"Console: {_address(listener)}/console/{'' if given else f'#key={api_key}'}", flush=True)
        if not given:
            print("That key lasts until the server stops. Set GHINHO_API_KEY to keep one.", flush=True)
        if app.state.chats:
            print(f"Web chat: {_address(listener)}/chat", flush=True)

        def has_time() -> bool:
            server.should_exit = stop.asked_at is not None
            return stop.left_of(capacity.stop_seconds + RETURN_SECONDS) > 0

        try:
            return _completes(partial(server.run, [listener]), has_time) and stop.left_of(capacity.stop_seconds) > 0
        finally:
            server.should_exit = True


def _completes(call: Callable[[], None], is_wanted: Callable[[], bool]) -> bool:
    """Waits in short steps, as a signal may be handled only when this thread wakes."""
    running = detached(call)
    while not wait([running], 0.1).done:
        if not is_wanted():
            return False
    running.result()
    return True


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InvalidInput("the port must be between 0 and 65535")
    if not host.strip():
        raise InvalidInput("the host is empty; 0.0.0.0 means every interface")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InvalidInput(f"port {port} on {host} is in use; stop what holds it, or pass another --port") from None
        raise InvalidInput(f"cannot listen on {host}, port {port}: {error}") from None
    # Connections inherit this. Without it, a response's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):  # or the kernel takes megabytes at once, and a slow reader seems stalled
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
