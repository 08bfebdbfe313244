"""The one connection that holds a process's advisory locks."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from zlib import crc32

import psycopg

from ghinho.stores.postgres_session import Connection, is_alive

HEARTBEAT_SECONDS = 1.0


class _Held(threading.local):
    def __init__(self) -> None:
        self.by_key: dict[int, Connection] = {}


class Locker:
    """`keep_busy` is for a pooler, whose limit on idle clients no session can lift."""

    def __init__(self, first: Connection, reconnect: Callable[[], Connection], schema: str, *, keep_busy: bool) -> None:
        self._connection, self._reconnect = first, reconnect
        self._salt = crc32(schema.encode())  # locks span a database, and another schema's customers are other people
        self._guard, self._closed, self._held = threading.Lock(), threading.Event(), _Held()
        self._outage = (0.0, "")  # when connecting last failed, and why
        if keep_busy:
            threading.Thread(target=self._beat, name="ghinho-heartbeat", daemon=True).start()

    def acquire(self, key: int) -> None:
        pause = 0.005
        while (cursor := self.ask("SELECT pg_try_advisory_lock(%s)", key ^ self._salt)).fetchone() != (True,):
            time.sleep(pause)
            pause = min(pause * 1.5, 0.1)  # many waiters share the one connection
        self._held.by_key[key] = cursor.connection

    def release(self, key: int) -> None:
        """A lost connection has released it already. One that will not is closed, or the lock would stay for good."""
        holder = self._held.by_key.pop(key)
        for _ in range(3):
            with suppress(psycopg.Error):
                holder.execute("SELECT pg_advisory_unlock(%s)", (key ^ self._salt,))
                return
        holder.close()

    def check_held(self) -> None:
        """Before a commit: what this thread read under a lock that it has lost may be out of date."""
        if not all(map(is_alive, set(self._held.by_key.values()))):
            raise psycopg.OperationalError("the connection that held the lock was lost")

    def ask(self, query: str, *parameters: object) -> psycopg.Cursor[Any]:
        """Reconnects if it must. Callers that waited behind a failed attempt share its error."""
        asked = time.monotonic()
        with self._guard:
            if self._closed.is_set():
                raise psycopg.OperationalError("it is closed")
            if asked < self._outage[0]:
                raise psycopg.OperationalError(self._outage[1])
            try:
                return self._connection.execute(query, parameters)
            except psycopg.Error:
                if not self._connection.closed:
                    raise  # only this statement failed, and the connection still holds other customers' locks
            try:
                self._connection = self._reconnect()
            except psycopg.Error as error:
                self._outage = (time.monotonic(), str(error))
                raise
            return self._connection.execute(query, parameters)

    def close(self) -> None:
        self._closed.set()
        with self._guard, self._connection.lock:
            self._connection.close()

    def _beat(self) -> None:
        while not self._closed.wait(HEARTBEAT_SECONDS):
            with suppress(psycopg.Error):
                self._connection.execute("SELECT 1")
