"""The `ghinho` command. Nothing here imports LangGraph until a command needs the agent."""

import logging
import sys

import typer

from ghinho.cli import accounts, authoring, conversations, customers, demo, knowledge, mcp, operations, staff
from ghinho.cli.render import complain
from ghinho.errors import GhinhoError

app = typer.Typer(
    help="An agent that onboards and supports customers over chat, and remembers. Start with: ghinho demo",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, customers' messages among them
)
for group in (demo, conversations, staff, knowledge, customers, authoring, operations, mcp):
    app.add_typer(group.commands.app)
app.add_typer(
    accounts.commands.app,
    name="staff",
    help="Manage the console's accounts, and read what staff did.",
    no_args_is_help=True,
    rich_help_panel="Operations",
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Vietnamese survives any locale and pipe
    logging.basicConfig(format="warning: %(message)s")
    try:
        app(prog_name="ghinho")
    except (GhinhoError, OSError) as error:
        complain(f"error: {error}")
        sys.exit(1)
