"""What is held on customers: bringing it in, reading it out, and erasing it."""

import re
import sys
from datetime import timedelta
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ghinho.cli import render
from ghinho.cli.knowledge import Count, Query
from ghinho.cli.session import LOGGED, Commands, CustomerId, Session
from ghinho.errors import InvalidInput, StorageError
from ghinho.state import Case, State, to_json

commands = Commands("Customers")
Sheet = tuple[list[str], list[list[str]]]  # the header, and the rows
_HOURS = {"h": 1, "d": 24, "w": 24 * 7, "y": 24 * 365}


class Kind(StrEnum):
    customers = "customers"
    transcripts = "transcripts"


@commands.add(LOGGED, name="import")
def import_(
    session: Session,
    kind: Annotated[Kind, typer.Argument(help="Customers come in CSV or XLSX, transcripts in JSON Lines.")],
    file: Annotated[Path, typer.Argument(help="The file.")],
) -> None:
    """Bring in what other systems know. Lists each line with a problem, and then exits with 1."""
    is_sheet = kind is Kind.customers
    report = session.agent.import_customers(file) if is_sheet else session.agent.import_transcripts(file)
    if report.stored:
        session.record("import")
    session.show(report, lambda _: render.report(report, "customer(s)" if is_sheet else "message(s)"))
    raise typer.Exit(int(bool(report.problems)))


@commands.add(LOGGED)
def update_customer(
    session: Session,
    customer: CustomerId,
    values: Annotated[list[str], typer.Argument(metavar="FIELD=VALUE...", help="An empty value clears the field.")],
) -> None:
    """Set values as the company, such as tier=VIP."""
    if not all("=" in pair for pair in values):
        raise InvalidInput("write each value as FIELD=VALUE")
    is_new = not session.agent.threads(customer_id=customer, limit=1)
    session.agent.update_customer(
        customer, {name: value or None for name, _, value in (pair.partition("=") for pair in values)}
    )
    session.record("edit", customer_id=customer)
    session.show({"updated": customer}, f"Updated {customer}{', who has no thread yet' if is_new else ''}.")


@commands.add(LOGGED)
def remember(session: Session, customer: CustomerId, text: Annotated[str, typer.Argument(help="The note.")]) -> None:
    """Keep a note about a customer."""
    session.agent.remember(customer, text)
    session.record("note_added", customer_id=customer)
    session.show({"remembered": customer}, "Noted.")


@commands.add()
def recall(session: Session, customer: CustomerId, query: Query, k: Count = 3) -> None:
    """Rank a customer's notes."""
    session.show(session.agent.recall(customer, query, k), render.hits)


@commands.add(LOGGED)
def export(
    session: Session,
    customer: Annotated[str | None, typer.Argument(help="Export all that is held on this one, as JSON.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A file to write instead of printing.")] = None,
    cases: Annotated[bool, typer.Option("--cases", help="List every case with its values instead.")] = False,
) -> None:
    """List every customer with their stage and values, as CSV or JSON."""
    from ghinho.spreadsheet import write_csv

    if customer is not None and not cases and output and output.suffix.lower() == ".csv":
        raise InvalidInput("one customer's export is JSON; end the file's name in .json")
    as_json = session.json or (output and output.suffix.lower() == ".json")
    if customer is not None and not cases:
        data = f"{to_json(session.agent.export(customer), indent=2)}\n".encode()
    elif as_json and cases:
        data = f"{to_json(session.agent.cases(customer_id=customer))}\n".encode()
    elif as_json:
        listed = [{"customer_id": key, **vars(state)} for key, state in session.agent.customers().items()]
        data = f"{to_json(listed)}\n".encode()
    elif output and output.suffix.lower() in (".xls", ".xlsx"):
        raise InvalidInput("the list is written as CSV, which Excel opens; end the file's name in .csv")
    elif cases:
        data = write_csv(*_case_sheet(session.agent.cases(customer_id=customer)))
    else:
        data = write_csv(*_customer_sheet(session.agent.customers()))
    session.record("export_all" if customer is None else "export", customer_id=customer)
    if output:
        output.write_bytes(data)
    else:
        sys.stdout.buffer.write(data)


@commands.add(LOGGED)
def file(
    session: Session,
    file_id: Annotated[str, typer.Argument(metavar="ID", help="A field's value, or as `show` lists it.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Where to save it. By default, as ID.")] = None,
) -> None:
    """Save a file that a customer sent."""
    from ghinho.runtime.id_photos import is_id_photo

    agent = session.existing_agent
    found = agent.file(file_id)
    session.record(
        "id_photo_viewed" if is_id_photo(agent._stores, agent._flow, file_id) else "file_viewed", item=file_id
    )
    path = output / found.name if output and output.is_dir() else output or Path(found.name)
    path.write_bytes(found.data)
    session.show({"saved": str(path)}, f"Saved {path}.")


def _customer_sheet(states: dict[str, State]) -> Sheet:
    fields = list(dict.fromkeys(name for state in states.values() for name in state.collected + state.missing))
    rows = [[key, s.customer or "", s.stage, *(s.values.get(name, "") for name in fields)] for key, s in states.items()]
    return ["customer_id", "customer", "stage", *fields], rows


def _case_sheet(cases: list[Case]) -> Sheet:
    fields = list(dict.fromkeys(["customer", *(name for case in cases for name in case.values)]))
    rows = [
        [str(case.id), case.customer_id, case.flow, case.status, case.stage, str(case.version)]
        + [at.isoformat(timespec="seconds") if at else "" for at in (case.opened, case.closed)]
        + [case.values.get(name, "") for name in fields]
        for case in cases
    ]
    return ["case_id", "customer_id", "flow", "status", "stage", "version", "opened", "closed", *fields], rows


@commands.add(LOGGED)
def forget(session: Session, customer: CustomerId) -> None:
    """Erase all that is held on a customer. This cannot be undone."""
    from ghinho.runtime.logbook import ERASURE
    from ghinho.stores.staff_log import Subject

    agent = session.existing_agent
    subject = session.logbook.before(ERASURE, Subject(customer))
    try:
        counts = agent.forget(customer)
    except StorageError:
        session.logbook.record_failed(session.actor, ERASURE, subject)
        raise
    session.logbook.record(session.actor, ERASURE, subject)
    session.show(counts, render.counts)


@commands.add(LOGGED)
def delete_note(
    session: Session, customer: CustomerId, note: Annotated[int, typer.Argument(help="Its id in `export CUSTOMER`.")]
) -> None:
    """Erase one note."""
    session.existing_agent.delete_note(customer, note)
    session.record("note_deleted", customer_id=customer, item=str(note))
    session.show({"notes": 1}, render.counts)


@commands.add(LOGGED)
def purge(
    session: Session, older_than: Annotated[str, typer.Option(metavar="AGE", help="Such as 12h, 90d, 8w or 2y.")]
) -> None:
    """Erase customers not active for that long, and the others' turns and notes of that age."""
    age = re.fullmatch(r"([0-9]{1,5})([hdwy])", older_than)
    if not age:
        raise InvalidInput("give the age as a number and a unit, such as 12h, 90d, 8w or 2y")
    counts = session.existing_agent.purge(timedelta(hours=int(age[1]) * _HOURS[age[2]]))
    session.record("purge")
    session.show(counts, render.counts)
