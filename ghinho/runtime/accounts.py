"""Managing staff accounts. Each change and its entry in the staff log are one transaction."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from ghinho.errors import Conflict, InvalidInput, NotFound, because
from ghinho.guard import guard
from ghinho.language import files
from ghinho.limits import check_count
from ghinho.runtime import passwords
from ghinho.stores.database import Database
from ghinho.stores.staff import ROLES, Account, Role, StaffStore
from ghinho.stores.staff_log import Actor, StaffLog, Subject

LONGEST_NAME = 64


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def folded(name: str) -> str:
    """What an account is found by. Empty for a name that none can have."""
    name = tidy(name)
    is_plain = all(each.isalnum() or each in " .-_@'" or unicodedata.category(each) in ("Mc", "Mn") for each in name)
    return name.casefold() if is_plain and name[:1].isalnum() and len(name) <= LONGEST_NAME else ""


class Accounts:
    def __init__(self, db: Database) -> None:
        self._db, self._store, self._log = db, StaffStore(db), StaffLog(db)

    def page(self, limit: int, offset: int = 0) -> list[Account]:
        return self._store.page(check_count(limit, "the limit"), check_count(offset, "the offset", 0))

    def named(self, name: str) -> Account:
        if not (account := self._store.get(folded(name))):
            raise because(NotFound("no staff member has that name"), "no_such_staff")
        return account

    def add(self, by: Actor, name: str, role: str, password: str) -> Account:
        name, checked = tidy(name), _role(role)
        if not folded(name) or guard(name, files.load()).found:
            rule = f"a name starts with a letter or digit, has up to {LONGEST_NAME} of those, spaces and .-_@'"
            raise because(InvalidInput(f"{rule}, and holds no secret"), "staff_name", most=LONGEST_NAME)
        hashed = passwords.hashed(password, name)
        with self._db.transaction():
            if not self._store.add(folded(name), name, checked, hashed):
                raise because(Conflict(f"there is already a staff member named {name}"), "staff_exists", name=name)
            self._log.add(by, f"added_{checked}", Subject(item=name))
        return Account(name, checked, None, 0)

    def remove(self, by: Actor, name: str) -> None:
        with self._changing(name) as account:
            self._keep_an_admin(by, account)
            self._store.remove(folded(name))
            self._log.add(by, "staff_removed", Subject(item=account.name))

    def set_role(self, by: Actor, name: str, role: str) -> None:
        checked = _role(role)
        with self._changing(name) as account:
            if account.role != checked:
                self._keep_an_admin(by, account)
                self._store.set_role(folded(name), checked)
                self._log.add(by, f"made_{checked}", Subject(item=account.name))

    def set_password(self, by: Actor, name: str, password: str, *, current: str | None = None) -> None:
        """It ends all their sessions. `current`, if given, must be their password until now."""
        stored = self._store.password(folded(name))
        wrong = because(InvalidInput("the current password is wrong"), "password_wrong")
        if current is not None and not passwords.matches(current, stored):
            raise wrong
        hashed = passwords.hashed(password, tidy(name))
        with self._changing(name) as account:
            if current is not None and self._store.password(folded(name)) != stored:  # an admin reset it meanwhile
                raise wrong
            self._store.set_password(folded(name), hashed)
            self._store.close_sessions(folded(name))
            self._log.add(by, "password_changed", Subject(item=account.name))

    def sign_out(self, by: Actor, name: str) -> None:
        """End all their sessions."""
        with self._changing(name) as account:
            self._store.close_sessions(folded(name))
            self._log.add(by, "sessions_ended", Subject(item=account.name))

    @contextmanager
    def _changing(self, name: str) -> Iterator[Account]:
        """One at a time, or two admins could remove each other."""
        with self._db.lock("staff\naccounts"), self._db.transaction():  # no customer's id has a line break
            yield self.named(name)

    def _keep_an_admin(self, by: Actor, losing: Account) -> None:
        """The command line is exempt, since it can always add another."""
        if by.via != "command" and losing.role == "admin" and self._store.admins() == 1:
            raise because(Conflict("that is the last admin; make another one first"), "last_admin")


def _role(role: str) -> Role:
    if role not in ROLES:
        raise InvalidInput(f"the role must be one of {', '.join(ROLES)}")
    return role
