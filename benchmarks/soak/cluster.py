"""A Postgres cluster of our own on loopback, to stop and start at will."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from benchmarks.results import Invalid, Skipped


def free_port() -> int:
    """Below the range that the system hands out, so that nothing takes it while its server is down."""
    for _ in range(100):
        port = 20_000 + secrets.randbelow(12_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise Invalid("no port on 127.0.0.1 is free")


def unprivileged() -> dict[str, Any]:
    """Options for a subprocess, as Postgres and PgBouncer refuse to run as root."""
    return {"user": "postgres", "group": "postgres", "extra_groups": []} if os.getuid() == 0 else {}


def _programs() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    if not (initdb := shutil.which("initdb") or (debian and debian[-1])):
        raise Skipped("it needs Postgres's initdb and pg_ctl; on Debian, apt-get install postgresql")
    return Path(initdb).resolve().parent


class Cluster:
    def __init__(self, folder: Path) -> None:
        self._programs, self.data, self.port = _programs(), folder, free_port()
        self.server = f"postgresql://postgres@127.0.0.1:{self.port}"
        self.url = f"{self.server}/postgres"
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")

    def start(self, **settings: object) -> None:
        settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": "''"} | settings
        options = " ".join(f"-c {name}={value}" for name, value in settings.items())
        self._run("pg_ctl", "start", "-w", "-l", str(self.data / "log"), "-o", options)

    def stop(self, mode: str = "immediate") -> None:
        """After an immediate stop, the next start recovers as from a crash."""
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", str(self.data), *arguments]
        done = subprocess.run(command, cwd=self.data, capture_output=True, text=True, **unprivileged())
        if done.returncode:
            raise Invalid(f"{program} failed: {done.stderr.strip()}")


@contextmanager
def scratch_cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="ghinho-postgres-") as folder:
        if unprivileged():
            shutil.chown(folder, "postgres")
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            with suppress(Invalid):  # it is stopped already
                cluster.stop()
