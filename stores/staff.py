"""Staff accounts and their sessions."""

from dataclasses import dataclass
from typing import Literal, get_args

from ghinho.records import stamp
from ghinho.stores.database import Database

Role = Literal["agent", "reviewer", "admin"]  # each may do all that those before it may
ROLES: tuple[Role, ...] = get_args(Role)
_LIVE = "s.idle_until > ? AND s.expires > ?"
_ACCOUNTS = (
    "SELECT name, role, signed_in,"
    f" (SELECT COUNT(*) FROM ghinho_staff_sessions s WHERE s.staff_id = a.id AND {_LIVE}) FROM ghinho_staff a"
)


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    signed_in: str | None  # when last
    sessions: int  # that are still live


class StaffStore:
    """An account is named by its folded name, and a session by its token's digest."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, folded: str, name: str, role: Role, password: str) -> bool:
        """False if the name is taken."""
        query = "INSERT INTO ghinho_staff (folded, name, role, password) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        return bool(self._db.execute(query, folded, name, role, password))

    def get(self, folded: str) -> Account | None:
        row = self._db.row(f"{_ACCOUNTS} WHERE folded = ?", stamp(), stamp(), folded)
        return Account(*row) if row else None

    def page(self, limit: int, offset: int) -> list[Account]:
        rows = self._db.rows(f"{_ACCOUNTS} ORDER BY folded LIMIT ? OFFSET ?", stamp(), stamp(), limit, offset)
        return [Account(*row) for row in rows]

    def admins(self) -> int:
        return int(self._db.value("SELECT COUNT(*) FROM ghinho_staff WHERE role = 'admin'"))

    def password(self, folded: str) -> str | None:
        hashed: str | None = self._db.value("SELECT password FROM ghinho_staff WHERE folded = ?", folded)
        return hashed

    def set_password(self, folded: str, password: str) -> None:
        self._db.execute("UPDATE ghinho_staff SET password = ? WHERE folded = ?", password, folded)

    def set_role(self, folded: str, role: Role) -> None:
        self._db.execute("UPDATE ghinho_staff SET role = ? WHERE folded = ?", role, folded)

    def remove(self, folded: str) -> None:
        self._db.execute("DELETE FROM ghinho_staff WHERE folded = ?", folded)

    def open_session(self, folded: str, password: str, digest: str, idle_until: str, expires: str, most: int) -> bool:
        """False if `password` is no longer the account's hash. It keeps the `most` sessions that were used last."""
        with self._db.transaction():
            query = "UPDATE ghinho_staff SET signed_in = ? WHERE folded = ? AND password = ? RETURNING id"
            if (staff_id := self._db.value(query, stamp(), folded, password)) is None:
                return False
            self._db.execute(
                "DELETE FROM ghinho_staff_sessions WHERE staff_id = ? AND digest NOT IN (SELECT digest"
                f" FROM ghinho_staff_sessions s WHERE staff_id = ? AND {_LIVE} ORDER BY idle_until DESC LIMIT ?)",
                *(staff_id, staff_id, stamp(), stamp(), most - 1),
            )
            query = "INSERT INTO ghinho_staff_sessions VALUES (?, ?, ?, ?)"
            return bool(self._db.execute(query, digest, staff_id, idle_until, expires))

    def session(self, digest: str) -> tuple[str, Role, str] | None:
        """The name and present role of a live session's owner, and how long it may stay idle."""
        return self._db.row(
            "SELECT a.name, a.role, s.idle_until FROM ghinho_staff_sessions s"
            f" JOIN ghinho_staff a ON a.id = s.staff_id WHERE s.digest = ? AND {_LIVE}",
            *(digest, stamp(), stamp()),
        )

    def renew_session(self, digest: str, idle_until: str) -> None:
        self._db.execute("UPDATE ghinho_staff_sessions SET idle_until = ? WHERE digest = ?", idle_until, digest)

    def close_session(self, digest: str) -> bool:
        return bool(self._db.execute("DELETE FROM ghinho_staff_sessions WHERE digest = ?", digest))

    def close_sessions(self, folded: str) -> None:
        query = "DELETE FROM ghinho_staff_sessions WHERE staff_id = (SELECT id FROM ghinho_staff WHERE folded = ?)"
        self._db.execute(query, folded)
