"""Staff accounts, and the log of what staff did."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from ghinho.cli import render
from ghinho.cli.session import Commands, Session

if TYPE_CHECKING:
    from ghinho.runtime.accounts import Accounts
    from ghinho.stores.staff_log import LogEntry

commands = Commands("Commands")
Name = Annotated[str, typer.Argument(help="What they sign in with, and what the record calls them.")]
_ROLE = "agent, reviewer or admin."
_CHANGE = "db json by"
_UNNAMED = {"key": "API key", "command": "command line"}
_EVERYONE = 100_000


@commands.add(_CHANGE)
def add(session: Session, name: Name, role: Annotated[str, typer.Option(help=_ROLE)] = "agent") -> None:
    """Add an account. Its password is asked for, or read from standard input."""
    by, password = session.actor, _new_password()
    with _accounts(session, may_create=True) as accounts:
        added = accounts.add(by, name, role, password)
    session.show(added, f"Added {added.name} as {added.role}.")


@commands.add("db json", name="list")
def list_(session: Session) -> None:
    """List the accounts."""
    with _accounts(session) as accounts:
        found = accounts.page(_EVERYONE)
    rows = [(it.name, it.role, it.signed_in and datetime.fromisoformat(it.signed_in), it.sessions) for it in found]
    session.show(found, lambda _: render.table(("name", "role", "last signed in", "sessions"), rows, "No accounts."))


@commands.add(_CHANGE)
def remove(session: Session, name: Name) -> None:
    """Remove an account and end its sessions. Its entries in the log stay."""
    with _accounts(session) as accounts:
        accounts.remove(session.actor, name)
    session.show({"removed": name}, f"Removed {name}.")


@commands.add(_CHANGE)
def password(session: Session, name: Name) -> None:
    """Set an account's password and end its sessions. It is asked for, or read from standard input."""
    with _accounts(session) as accounts:
        accounts.set_password(session.actor, accounts.named(name).name, _new_password())
    session.show({"updated": name}, f"{name} has a new password, and is signed out.")


@commands.add(_CHANGE)
def role(session: Session, name: Name, role: Annotated[str, typer.Argument(help=_ROLE)]) -> None:
    """Change an account's role. It applies at once."""
    with _accounts(session) as accounts:
        accounts.set_role(session.actor, name, role)
    session.show({"updated": name}, f"{name} now has the {role} role.")


@commands.add(_CHANGE)
def sign_out(session: Session, name: Name) -> None:
    """End all of an account's sessions."""
    with _accounts(session) as accounts:
        accounts.sign_out(session.actor, name)
    session.show({"signed_out": name}, f"{name} is signed out.")


@commands.add("db json")
def log(
    session: Session,
    name: Annotated[str | None, typer.Option(help="Only this person's, spelt as the log has it.")] = None,
    act: Annotated[str | None, typer.Option(help="Only this act, such as decision or export.")] = None,
    customer: Annotated[str | None, typer.Option(help="Only those on this customer.")] = None,
    before: Annotated[int | None, typer.Option(help="Only entries older than this one.")] = None,
    limit: Annotated[int, typer.Option(help="At most this many.")] = 100,
) -> None:
    """List what staff did, newest first."""
    from ghinho.runtime.logbook import Logbook

    with closing(session.database()) as db:
        found = Logbook(db).entries(name=name, act=act, customer_id=customer, before=before, limit=limit)
    columns = ("id", "at", "who", "act", "customer", "case", "item")
    session.show(found, lambda _: render.table(columns, map(_row, found), "No entries."))


def _row(entry: "LogEntry") -> tuple[object, ...]:
    way = _UNNAMED.get(entry.via)
    who = f"{entry.name} ({way})" if entry.name and way else entry.name or way
    whom = entry.customer_id or (entry.alias and f"(erased {entry.alias})")
    return entry.id, datetime.fromisoformat(entry.at), who, entry.act, whom, entry.case_id, entry.item


@contextmanager
def _accounts(session: Session, *, may_create: bool = False) -> Iterator["Accounts"]:
    from ghinho.runtime.accounts import Accounts

    with closing(session.database(may_create=may_create)) as db:
        yield Accounts(db)


def _new_password() -> str:
    """Never an argument, which other users and the shell's history could read."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n")
