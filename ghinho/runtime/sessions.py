"""Staff sessions. They are rows, read on every request, so each replica sees a revocation at once."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from ghinho.errors import StorageError
from ghinho.records import stamp
from ghinho.runtime import passwords
from ghinho.runtime.accounts import folded
from ghinho.stores.database import Database
from ghinho.stores.staff import Role, StaffStore
from ghinho.stores.staff_log import Actor, StaffLog, Subject

PREFIX = "ghinho-session-"
MOST_SESSIONS = 20  # of one account
RENEWALS = 100  # writes in one idle period, at most


class Sessions:
    def __init__(self, db: Database, idle_seconds: float, longest_seconds: float) -> None:
        self._db, self._store, self._log = db, StaffStore(db), StaffLog(db)
        self._idle, self._longest = idle_seconds, longest_seconds

    def open(self, name: str, password: str) -> str | None:
        """A new session's token, or None for a wrong name or password."""
        stored, token = self._store.password(folded(name)), PREFIX + secrets.token_urlsafe(32)
        if not (passwords.matches(password, stored) and stored):
            return None
        ends = _in(self._idle), _in(self._longest)
        with self._db.transaction():
            if not self._store.open_session(folded(name), stored, _digest(token), *ends, MOST_SESSIONS):
                return None
            account = self._store.get(folded(name))
            self._log.add(Actor(account.name if account else None, "account"), "signed_in", Subject())
        return token

    def owner(self, token: str, *, renew: bool) -> tuple[str, Role] | None:
        """Whose live session it is. `renew` starts its idle time afresh."""
        if not (found := self._store.session(_digest(token))):
            return None
        name, role, idle_until = found
        if renew and idle_until < _in(self._idle * (1 - 1 / RENEWALS)):
            with suppress(StorageError):  # staff can still read a database that takes no writes
                self._store.renew_session(_digest(token), _in(self._idle))
        return name, role

    def close(self, token: str, by: Actor) -> None:
        with self._db.transaction():
            if self._store.close_session(_digest(token)):
                self._log.add(by, "signed_out", Subject())


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _in(seconds: float) -> str:
    return stamp(datetime.now(UTC) + timedelta(seconds=seconds))
