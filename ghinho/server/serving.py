"""Running the application as a process: keys, the port, logs and signals."""

import errno
import os
import secrets
import signal
import socket
import threading
from contextlib import suppress

import uvicorn

from ghinho import tokens
from ghinho.agent import Agent
from ghinho.errors import InvalidInput
from ghinho.server.app import create_app
from ghinho.server.logs import log_to_stderr

KEEP_ALIVE_SECONDS = 75  # longer than proxies keep an idle connection, so that none reuses one as it closes


def serve(agent: Agent, host: str = "127.0.0.1", port: int = 8000) -> None:
    """Serve until SIGINT or SIGTERM, then finish the turns in hand and return. Port 0 takes any free one."""
    given = os.environ.get("GHINHO_API_KEY", "").strip()
    api_key = given or secrets.token_urlsafe(32)
    app = create_app(agent, api_key=api_key, channel_key=os.environ.get("GHINHO_CHANNEL_KEY", "").strip() or None)
    config = uvicorn.Config(
        app,
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,  # it would log paths and queries
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        log_to_stderr()
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # uvicorn raises it again after shutting down
        _warm_up(agent)
        print(f"Console: {_address(listener)}/console/{'' if given else f'#key={api_key}'}", flush=True)
        if not given:
            print("That key lasts until the server stops. Set GHINHO_API_KEY to keep one.", flush=True)
        uvicorn.Server(config).run([listener])


def _warm_up(agent: Agent) -> None:
    """Load what is otherwise loaded on first use, when a whole queue of customers may be waiting for it."""
    tokens.count("ghinho")
    agent.search("ghinho")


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
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
