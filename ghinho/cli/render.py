"""Results, for people at a terminal. Text is printed as text: no markup and no escape codes get through."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ghinho.state import DocumentWarning, Hit, Report, State, Turn

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: object, style: str = "") -> Text:
    if isinstance(text, datetime):
        text = f"{text.astimezone():%Y-%m-%d %H:%M:%S}"
    return Text(_CONTROL.sub("\ufffd", "" if text is None else str(text)), style)


def say(text: object, style: str = "") -> None:
    Console().print(plain(text, style), soft_wrap=True)


def aside(text: str) -> None:
    Console(stderr=True).print(plain(text, "dim"), soft_wrap=True)


def complain(text: str) -> None:
    Console(stderr=True).print(plain(text, "red"), soft_wrap=True)


def speech(speaker: str, text: str) -> None:
    colour = {"agent": "green", "staff": "magenta"}.get(speaker, "cyan")
    Console().print(plain(f"{speaker}>", f"bold {colour}"), plain(text), soft_wrap=True)


def state(now: State) -> None:
    collected, missing = ", ".join(now.collected) or "-", ", ".join(now.missing) or "-"
    say(f"  [{now.stage}] customer: {now.customer or '-'} | collected: {collected} | missing: {missing}", "dim")


def reply(turn: Turn, before: State | None = None) -> None:
    """The reply with its options, and the state when it has changed."""
    for each in turn.attachments:
        told = filter(None, (each.name, (each.verdict or "queued").replace("_", " "), each.file_id))
        say(f"  (attached: {', '.join(told)})", "dim")
    if turn.reply:
        speech(turn.author, turn.reply)
    elif turn.author == "staff":
        say("  (staff took over)", "dim")
    else:
        say(f"  ({turn.status.replace('_', ' ')}{': ' + turn.usage.failure if turn.usage.failure else ''})", "dim")
    if turn.options:
        say("  " + " ".join(f"[{option}]" for option in turn.options), "cyan")
    if turn.usage.fell_back:
        say(f"  (the built-in model stepped in: {turn.usage.failure})", "dim")
    if turn.state != before:
        state(turn.state)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], empty: str) -> None:
    grid = Table(box=None, header_style="bold")
    for column in columns:
        grid.add_column(plain(column), overflow="fold")
    for row in rows:
        grid.add_row(*map(plain, row))
    console = Console()
    if not console.is_terminal:
        console.width = 10_000  # a pipe gets one line a row
    console.print(grid if grid.row_count else plain(empty))


def hits(found: Sequence[Hit]) -> None:
    for hit in found:
        say(f"{hit.source}  ({hit.score:.2f})", "bold")
        say(f"{hit.text}\n")
    if not found:
        say("Nothing found.")


def report(done: Report, what: str) -> None:
    say(f"Stored {done.stored} {what}." + (f" Embedded {done.embedded} passage(s)." if done.embedded else ""))
    if done.ignored:
        say(f"Ignored: {', '.join(done.ignored)}", "dim")
    for problem in done.problems:
        complain(problem)


def warnings(found: Sequence[DocumentWarning]) -> None:
    for warning in found:
        say(f"Warning: {warning}", "yellow")


def counts(erased: Mapping[str, int]) -> None:
    listed = ", ".join(f"{name}: {count}" for name, count in erased.items() if count)
    say(f"Erased {listed}." if listed else "There was nothing to erase.")
