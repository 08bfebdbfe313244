"""Talking to the agent, and reading what was said."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any

import typer

from ghinho.cli import render
from ghinho.cli.session import Commands, Session, ThreadId
from ghinho.errors import InvalidInput, NotFound
from ghinho.limits import MAX_FILE_BYTES
from ghinho.state import Attachment, State, Thread, Turn

commands = Commands("Conversations")
LEAVE = ("/quit", "/exit", "quit", "exit")
Customer = Annotated[str | None, typer.Option(help="Who is writing. Without it, a new thread gets a new visitor.")]


@commands.add("db flow model json")
def chat(
    session: Session,
    thread: Annotated[str | None, typer.Argument(help="A thread to start or go on with.")] = None,
    customer: Customer = None,
) -> None:
    """Talk to the agent as a customer, and watch the state change. Ctrl-D leaves."""
    thread, agent, state = thread or f"chat-{token_hex(3)}", session.agent, None
    if not session.json:
        render.say(f"Thread {thread}. Ctrl-D leaves; `ghinho chat {thread}` comes back.", "dim")
    with suppress(NotFound):
        turn = agent.resume(thread)
        session.show(turn, render.reply)
        state = turn.state
    for text in _typed():
        try:
            turn = agent.send(thread, text, customer_id=customer)
        except InvalidInput as error:
            render.complain(f"error: {error}")
            continue
        if not (sys.stdin.isatty() or session.json):
            render.speech("you", turn.text)
        session.show(turn, partial(render.reply, before=state))
        state = turn.state


def _typed() -> Iterator[str]:
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives input() line editing
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(errors="replace")
    with suppress(EOFError, KeyboardInterrupt):
        while (text := input("you> " if sys.stdin.isatty() else "")).strip() not in LEAVE:
            if text.strip():
                yield text


@commands.add("db flow model json")
def send(
    session: Session,
    thread: ThreadId,
    text: Annotated[str, typer.Argument(help="The customer's message. With --attach it can be empty.")],
    customer: Customer = None,
    message_id: Annotated[str | None, typer.Option(help="The channel's id; a repeat returns the stored turn.")] = None,
    attach: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="A photo or PDF. Can be repeated.")] = None,
) -> None:
    """Send one message, and print the reply."""
    files = [_attachment(path) for path in attach or ()]
    turn = session.agent.send(thread, text, customer_id=customer, message_id=message_id, attachments=files)
    session.show(turn, render.reply)


def _attachment(path: Path) -> Attachment:
    """One byte over the limit is enough to have it refused."""
    try:
        with path.open("rb") as file:
            return Attachment(file.read(MAX_FILE_BYTES + 1), path.name)
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from error


@commands.add("db flow model json")
def resume(session: Session, thread: ThreadId) -> None:
    """Finish a turn that a crash left open, or say where the thread stands."""
    session.show(session.agent.resume(thread), render.reply)


@commands.add()
def threads(
    session: Session,
    stage: Annotated[str | None, typer.Option(help="Only this stage.")] = None,
    customer: Annotated[str | None, typer.Option(help="Only this customer's.")] = None,
    waiting: Annotated[bool, typer.Option("--waiting", help="Only those that need staff.")] = False,
    query: Annotated[str | None, typer.Option(help="Only those with this name, phone, CCCD, email or id.")] = None,
    limit: Annotated[int | None, typer.Option(help="At most this many.")] = None,
    offset: Annotated[int, typer.Option(help="Skip this many.")] = 0,
) -> None:
    """List threads, those waiting for staff first."""
    found = session.agent.threads(
        stage=stage, customer_id=customer, waiting=waiting or None, query=query, limit=limit, offset=offset
    )
    rows = [(t.thread_id, t.customer_id, t.customer, t.flow, t.stage, _need(t), t.at) for t in found]
    columns = ("thread", "customer", "name", "flow", "stage", "waiting", "active")
    session.show(found, lambda _: render.table(columns, rows, "No threads."))


@commands.add()
def show(session: Session, thread: ThreadId) -> None:
    """Print each turn with its commands and change of state, then each value with its source, then the cases."""
    turns = session.agent.history(thread)
    if not turns:
        raise NotFound(f"the turns of thread {thread!r} have been purged")
    held = session.agent._transcript.export(turns[-1].customer_id, file_data=False)
    shown = {"turns": turns, "commands": held["threads"][thread]["commands"]}
    shown |= {key: held[key] for key in ("value_history", "cases", "case_history")}
    session.show(shown, lambda _: _print(turns, shown))


def _print(turns: list[Turn], held: dict[str, Any]) -> None:
    before: State | None = None
    for turn in turns:
        render.say(f"{render.plain(turn.at)}  {turn.message_id}", "dim")
        if turn.text:
            render.speech("customer", turn.text)
        if done := held["commands"].get(turn.message_id):
            render.say(f"  commands: {', '.join(map(_described, done))}", "dim")
        render.reply(turn, before)
        for hit in (*turn.documents, *turn.memories):
            render.say(f"  recalled ({hit.source}): {' '.join(hit.text.split())[:80]}", "dim")
        before = turn.state
    rows = [
        (_named(fact), fact["value"], "current" if fact["current"] else "earlier", fact["at"][:19], _source(fact))
        for fact in sorted(held["value_history"], key=lambda fact: fact["field"])
    ]
    render.say("")
    render.table(("field", "value", "", "at (UTC)", "source"), rows, "No values yet.")
    for case in held["case_history"]:
        render.say(
            f"Case {case['id']} ({case['flow']}): {case['status']}, in {case['stage']}, version {case['version']}"
        )
    for case in held["cases"].values():
        for consent in case["consents"]:
            render.say(
                f"Consent {'given' if consent['given'] else 'refused'} {consent['at'][:19]}: {consent['wording']}"
            )
        if case["handover"]:
            render.say(f"With staff since {case['handover']['at'][:19]}. {case['handover']['summary'] or ''}")


def _described(command: dict[str, Any]) -> str:
    details = (f"{key}={value}" for key, value in command.items() if key != "type" and value not in (None, [], {}))
    return f"{command['type']}({', '.join(details)})".removesuffix("()")


def _named(fact: dict[str, Any]) -> str:
    return f"{fact['field']} (case {fact['case_id']})" if fact["case_id"] else str(fact["field"])


def _source(fact: dict[str, Any]) -> str:
    if fact["origin"] == "company":
        return fact["source"] or "the company"
    return f"message {fact['source']} in {fact['thread_id']}"


def _need(thread: Thread) -> str | None:
    return f"{thread.waiting}, urgent" if thread.urgent and thread.waiting != "urgent" else thread.waiting
