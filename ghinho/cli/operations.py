"""Running the agent as a service."""

from pathlib import Path
from typing import Annotated

import typer

from ghinho.cli import render
from ghinho.cli.session import Commands, Session
from ghinho.errors import missing_extra

commands = Commands("Operations")


@commands.add("db flow model")
def serve(
    session: Session,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port.")] = 8000,
    channels: Annotated[Path | None, typer.Option(metavar="FILE", help="The channels and webhooks to serve.")] = None,
) -> None:
    """Serve the HTTP API, the staff console and any channels. Reads GHINHO_API_KEY and GHINHO_CHANNEL_KEY."""
    try:
        from ghinho.server.serving import serve_and_close
    except ImportError as error:
        raise missing_extra("Serving", "server") from error
    serve_and_close(session.agent, host, port, channels)


@commands.add()
def events(
    session: Session,
    after: Annotated[int, typer.Option(help="The last id already seen.")] = 0,
    limit: Annotated[int, typer.Option(help="At most this many.")] = 100,
) -> None:
    """List replies, stage changes, completions and requests for staff, in order."""
    found = session.agent.events(after, limit=limit)
    rows = [(each.id, each.type, each.thread_id, " ".join(f"{k}={v}" for k, v in each.data.items())) for each in found]
    session.show(found, lambda _: render.table(("id", "type", "thread", "data"), rows, "No events."))


@commands.add("json")
def copy(
    session: Session,
    source: Annotated[Path, typer.Argument(help="A SQLite file that nothing is using.")],
    target: Annotated[str, typer.Argument(help="An empty database's postgresql:// URL.")],
) -> None:
    """Copy a SQLite database to Postgres, open threads included."""
    from ghinho.stores.copying import copy_database

    counts = copy_database(source, target)
    session.show(counts, f"Copied {', '.join(f'{table}: {count}' for table, count in counts.items())}.")
