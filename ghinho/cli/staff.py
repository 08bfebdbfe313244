"""Staff working a case."""

from typing import Annotated

import typer

from ghinho.cli import render
from ghinho.cli.session import Commands, Session, ThreadId
from ghinho.errors import InvalidInput

commands = Commands("Staff")


@commands.add()
def review(
    session: Session,
    thread: ThreadId,
    approve: Annotated[bool, typer.Option("--approve", help="Approve the case.")] = False,
    reject: Annotated[str | None, typer.Option(metavar="REASON", help="Reject it, telling the customer why.")] = None,
    field: Annotated[list[str] | None, typer.Option(help="A field to ask for again. May be repeated.")] = None,
) -> None:
    """Decide on a case that waits for review."""
    if approve == (reject is not None):
        raise InvalidInput("give either --approve or --reject REASON")
    session.show(session.agent.review(thread, approve=approve, reason=reject or "", fields=field or ()), render.reply)


@commands.add()
def take_over(session: Session, thread: ThreadId) -> None:
    """Silence the agent for this customer."""
    session.show(session.agent.take_over(thread), render.reply)


@commands.add()
def reply(session: Session, thread: ThreadId, text: Annotated[str, typer.Argument(help="What to say.")]) -> None:
    """Write to the customer as a staff member."""
    session.show(session.agent.reply(thread, text), render.reply)


@commands.add()
def hand_back(session: Session, thread: ThreadId) -> None:
    """Let the agent go on."""
    session.show(session.agent.hand_back(thread), render.reply)
