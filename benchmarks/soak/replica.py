"""A server process that can be killed, and is back in a fraction of a second."""

import json
import multiprocessing
import secrets
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from benchmarks.results import Invalid
from benchmarks.soak.cluster import free_port

PATIENCE = 120  # seconds, which only a run that has already failed waits out
UNREACHABLE = 0  # in place of a status


def _serve(url: str, port: int, key: str, log: Path) -> None:
    from benchmarks.soak import warm

    warm.run(url, port, key, log)


class Replica:
    def __init__(self, url: str, log: Path) -> None:
        self._url, self._log, self._port, self._key = url, log, free_port(), secrets.token_urlsafe(32)
        self._process: BaseProcess | None = None

    def start(self) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["benchmarks.soak.warm"])
        self._process = context.Process(target=_serve, args=(self._url, self._port, self._key, self._log), daemon=True)
        self._process.start()
        deadline = time.monotonic() + PATIENCE
        while self.request("/healthz")[0] != 200:
            self.check_alive()
            if time.monotonic() > deadline:
                raise Invalid(f"a replica did not become ready; see {self._log}")
            time.sleep(0.02)

    def check_alive(self) -> None:
        if self._process and not self._process.is_alive():
            raise Invalid(f"a replica exited by itself, with {self._process.exitcode}; see {self._log}")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process.close()
            self._process = None

    def request(self, path: str, body: object = None) -> tuple[int, Any]:
        headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json"}
        try:
            with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as link:
                if body is None:
                    link.request("GET", path, headers=headers)
                else:
                    link.request("POST", path, json.dumps(body).encode(), headers | {"Prefer": "respond-async"})
                response = link.getresponse()
                return response.status, json.load(response)
        except (OSError, HTTPException, json.JSONDecodeError):  # a kill can cut a response anywhere
            return UNREACHABLE, None
