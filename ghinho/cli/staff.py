"""Staff working a case."""

from typing import Annotated, cast

import typer

from ghinho.cli import render
from ghinho.cli.session import LOGGED, Commands, Session, ThreadId
from ghinho.errors import InvalidInput
from ghinho.state import CaseStatus, Turn

commands = Commands("Staff")


@commands.add()
def cases(
    session: Session,
    customer: Annotated[str | None, typer.Option(help="Only this customer's.")] = None,
    of_flow: Annotated[str | None, typer.Option(metavar="NAME", help="Only this flow's.")] = None,
    status: Annotated[str | None, typer.Option(help="open, waiting, completed, rejected or withdrawn.")] = None,
    limit: Annotated[int | None, typer.Option(help="At most this many.")] = None,
    offset: Annotated[int, typer.Option(help="Skip this many.")] = 0,
) -> None:
    """List applications, oldest first."""
    wanted = cast(CaseStatus | None, status)  # the agent refuses any other
    found = session.agent.cases(customer_id=customer, flow=of_flow, status=wanted, limit=limit, offset=offset)
    rows = [
        (c.id, c.customer_id, c.values.get("customer"), c.flow, c.status, c.stage, c.version, c.opened) for c in found
    ]
    columns = ("case", "customer", "name", "flow", "status", "stage", "version", "opened")
    session.show(found, lambda _: render.table(columns, rows, "No cases."))


@commands.add(LOGGED)
def review(
    session: Session,
    thread: ThreadId,
    approve: Annotated[bool, typer.Option("--approve", help="Approve the case.")] = False,
    reject: Annotated[str | None, typer.Option(metavar="REASON", help="Reject it, telling the customer why.")] = None,
    field: Annotated[list[str] | None, typer.Option(help="A field to ask for again. May be repeated.")] = None,
    case_id: Annotated[int | None, typer.Option(help="Which case, when the customer has several.")] = None,
    version: Annotated[int | None, typer.Option(help="Decide nothing if the case has changed since.")] = None,
) -> None:
    """Decide on a case that waits for review."""
    if approve == (reject is not None):
        raise InvalidInput("give either --approve or --reject REASON")
    turn = session.agent.review(
        thread,
        approve=approve,
        reason=reject or "",
        fields=field or (),
        case_id=case_id,
        version=version,
        by=session.by,
    )
    _done(session, "decision", turn, case_id)


@commands.add(LOGGED)
def take_over(session: Session, thread: ThreadId) -> None:
    """Silence the agent for this customer."""
    _done(session, "take_over", session.agent.take_over(thread, by=session.by))


@commands.add(LOGGED)
def reply(session: Session, thread: ThreadId, text: Annotated[str, typer.Argument(help="What to say.")]) -> None:
    """Write to the customer as a staff member."""
    _done(session, "reply", session.agent.reply(thread, text, by=session.by))


@commands.add(LOGGED)
def hand_back(session: Session, thread: ThreadId) -> None:
    """Let the agent go on."""
    _done(session, "hand_back", session.agent.hand_back(thread, by=session.by))


@commands.add(LOGGED)
def retry(
    session: Session,
    thread: ThreadId,
    message_id: Annotated[str | None, typer.Option(help="Which message; by default the last.")] = None,
) -> None:
    """Answer a message that was set aside, or send an undelivered reply or webhook again."""
    _done(session, "retry", session.agent.retry(thread, message_id=message_id, by=session.by))


def _done(session: Session, act: str, turn: Turn, case_id: int | None = None) -> None:
    session.record(act, message_id=turn.message_id, thread_id=turn.thread_id, case_id=case_id)
    session.show(turn, render.reply)
