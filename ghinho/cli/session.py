"""The options that commands share, and the agent that they open."""

import inspect
import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ghinho.cli import render
from ghinho.errors import InvalidInput
from ghinho.limits import check_id
from ghinho.state import to_json

if TYPE_CHECKING:
    from ghinho.agent import Agent
    from ghinho.runtime.logbook import Logbook
    from ghinho.stores.database import Database
    from ghinho.stores.staff_log import Actor

T = TypeVar("T")
Command = Callable[..., None]

ThreadId = Annotated[str, typer.Argument(metavar="THREAD", help="The thread's id.")]
CustomerId = Annotated[str, typer.Argument(metavar="CUSTOMER", help="The customer's id.")]
Db = Annotated[str, typer.Option(envvar="GHINHO_DB", help="A file's path, or a postgresql:// URL.")]
FlowName = Annotated[str, typer.Option(envvar="GHINHO_FLOW", help="A bundled flow's name, or a YAML file.")]
ModelName = Annotated[str | None, typer.Option(envvar="GHINHO_MODEL", help="An OpenAI-compatible model's name.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
By = Annotated[str | None, typer.Option(help="Who is acting, for the record.")]
_SHARED = {"db": Db, "flow": FlowName, "model": ModelName, "json": Json, "by": By}
LOGGED = "db flow json by"  # the options of a command that the staff log records


@dataclass
class Session:
    db: str = "ghinho.db"
    flow: str = "onboarding"
    model: str | None = None
    json: bool = False
    by: str | None = None
    closing: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def agent(self) -> "Agent":
        from ghinho.agent import Agent

        return self.closing.enter_context(Agent(self.flow, db=self.db, model=self.model))

    @property
    def is_new_file(self) -> bool:
        return "://" not in self.db and not os.path.lexists(os.path.expanduser(self.db))  # noqa: PTH111 - never raises

    @property
    def existing_agent(self) -> "Agent":
        """For erasures, where "nothing to erase" in a mistyped database would pass for success."""
        self._refuse_a_new_file()
        return self.agent

    def database(self, *, may_create: bool = False) -> "Database":
        """For a command that needs no flow. The caller closes it."""
        from ghinho.stores.schema import open_database

        if not may_create:
            self._refuse_a_new_file()
        return open_database(self.db)

    @cached_property
    def actor(self) -> "Actor":
        from ghinho.runtime.logbook import claimed

        return claimed(self.by, "command")

    @cached_property
    def logbook(self) -> "Logbook":
        from ghinho.runtime.logbook import Logbook

        return Logbook(self.agent._stores.db)

    def record(self, act: str, *, message_id: str | None = None, **subject: Any) -> None:
        """Add to the staff log, once the act has happened and before its result is shown."""
        from ghinho.stores.staff_log import Subject

        self.logbook.record(self.actor, act, Subject(**subject), message_id)

    def _refuse_a_new_file(self) -> None:
        if self.is_new_file:
            raise InvalidInput(f"there is no database {self.db}")

    def show(self, result: T, how: Callable[[T], object] | str) -> None:
        """Print a result as JSON, or else through `how`, which may be just a sentence."""
        if self.json:
            print(to_json(result), flush=True)
        elif isinstance(how, str):
            render.say(how)
        else:
            how(result)


class Commands:
    """A titled group. A command takes a `Session` first, in place of the shared options that it names."""

    def __init__(self, title: str) -> None:
        self.app, self._title = typer.Typer(), title

    def add(self, shared: str = "db flow json", name: str | None = None) -> Callable[[Command], Command]:
        def register(function: Command) -> Command:
            @wraps(function)
            def run(**given: Any) -> None:
                session = Session(**{option: given.pop(option) for option in shared.split()})
                if session.by is not None:  # before the act, which could then not be logged
                    check_id(session.by, "staff member's id")
                was_new = session.is_new_file
                with session.closing:
                    function(session, **given)
                if was_new and not session.is_new_file and not session.json:
                    render.aside(f"(Created the database {session.db}.)")

            parameters = list(inspect.signature(function).parameters.values())[1:] + [
                inspect.Parameter(
                    option, inspect.Parameter.KEYWORD_ONLY, default=getattr(Session, option), annotation=_SHARED[option]
                )
                for option in shared.split()
            ]
            run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
            run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
            self.app.command(name, rich_help_panel=self._title)(run)
            return function

        return register
