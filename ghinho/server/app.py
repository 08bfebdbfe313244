"""The application: routes, workers and the gate, put together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST

from ghinho.agent import Agent
from ghinho.channels.config import read_config
from ghinho.channels.web import Web
from ghinho.errors import InvalidInput, StorageError
from ghinho.runtime.accounts import Accounts
from ghinho.runtime.logbook import Logbook
from ghinho.runtime.sessions import Sessions
from ghinho.server import conversations, customers, knowledge
from ghinho.server.access import Access, Keys
from ghinho.server.capacity import Capacity
from ghinho.server.chat import WebChat
from ghinho.server.desk import cases, conversation, frame, inbox, overview, records, staff, teaching
from ghinho.server.errors import explain_errors
from ghinho.server.gate import Gate
from ghinho.server.logs import listening
from ghinho.server.metrics import Metrics
from ghinho.server.recording import Recorder
from ghinho.server.reminding import reminding
from ghinho.server.responses import Json
from ghinho.server.roles import needs, undeclared_is_for_admins
from ghinho.server.schemas import FAILURES
from ghinho.server.shutdown import Shutdown
from ghinho.server.signing_in import Attempts
from ghinho.server.switchboard import Switchboard
from ghinho.server.workers import Workers

CONSOLE = Path(__file__).parent / "console"
_NEEDS_KEY = [Depends(HTTPBearer(auto_error=False))]  # only tells OpenAPI; the gate checks keys before a body is read


async def _refuse_unknown_parameters(request: Request) -> None:
    """A misspelt filter or cursor would otherwise return the wrong customers, or old events again."""
    known = [parameter.alias for parameter in request.scope["route"].dependant.query_params]
    if not set(request.query_params) <= set(known):
        raise InvalidInput(f"unknown query parameter; this route takes: {', '.join(known) or 'none'}")


def create_app(
    agent: Agent,
    *,
    api_key: str,
    channel_key: str | None = None,
    capacity: Capacity | None = None,
    channels: str | Path | None = None,
) -> FastAPI:
    """`channels` is a channels file. The caller closes the agent, once the application has shut down."""
    keys, capacity, flow = Keys(api_key, channel_key), capacity or Capacity(), agent._flow.name
    shutdown, metrics = Shutdown(), Metrics()
    db = agent._stores.db
    sessions, logbook = Sessions(db, capacity.staff.idle_seconds, capacity.staff.session_seconds), Logbook(db)
    workers = Workers(agent, flow, capacity, shutdown)
    switchboard = None if channels is None else Switchboard(agent, flow, workers, read_config(Path(channels)))
    chats = [
        WebChat(agent, flow, name, switchboard, capacity, shutdown)
        for name, channel in (switchboard.config.channels.items() if switchboard else ())
        if switchboard and isinstance(channel, Web)
    ]

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with listening(logging.getLogger("ghinho.turns"), metrics):
            served = switchboard.config.channels if switchboard else {}
            windows = {name: channel.window for name, channel in served.items()}
            async with (
                switchboard.running() if switchboard else nullcontext(),
                workers.running(),
                reminding(agent._reminders, workers, windows, capacity.sweep_seconds),
            ):
                yield

    app = FastAPI(
        title="ghinho",
        version="1",
        summary="Onboards and supports customers over chat, and remembers.",
        lifespan=lifespan,
        docs_url=None,  # both viewers load their code from a CDN
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},  # would quote errors
        redirect_slashes=False,
        responses=FAILURES,
        dependencies=[Depends(undeclared_is_for_admins)],
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.workers, app.state.chats = workers, chats
    doors = {f"/channels/{it.name}/": it.door for it in chats}
    app.add_middleware(Recorder, logbook)
    app.add_middleware(Gate, Access(keys, sessions), capacity, metrics, shutdown, doors)
    explain_errors(app)
    for router in (
        conversations.routes(agent, workers, flow),
        customers.routes(agent, workers),
        knowledge.routes(agent, workers),
    ):
        app.include_router(router, dependencies=[*_NEEDS_KEY, Depends(_refuse_unknown_parameters)])
    for part in (frame, inbox, conversation, cases, overview, teaching, records):
        app.include_router(part.routes(agent, workers), prefix="/desk", include_in_schema=False)
    team = staff.routes(Accounts(db), sessions, logbook, Attempts(capacity.staff))
    app.include_router(team, prefix="/desk", include_in_schema=False)
    app.include_router(_operations(agent, workers, metrics))
    if switchboard:
        switchboard.open()
        app.include_router(switchboard.routes())
    for chat in chats:
        chat.add_to(app)
    if chats:
        app.add_route("/chat", chats[0].page, include_in_schema=False)
    for path in ("/", "/console"):
        app.add_route(path, _to_console, include_in_schema=False)
    app.mount("/console", StaticFiles(directory=CONSOLE, html=True, check_dir=False))
    return app


def _operations(agent: Agent, workers: Workers, metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["operations"])

    @router.get("/healthz", response_model=dict[str, str])
    async def health() -> Response:
        """200 when the database answers. Needs no key."""
        await workers.probe(lambda: agent.events(limit=1))
        return Json({"status": "ok"})

    @router.get("/metrics", response_class=PlainTextResponse, dependencies=[*_NEEDS_KEY, *needs("admin")])
    def prometheus() -> Response:
        """Prometheus metrics, also while the database is down."""
        counts = None
        with suppress(StorageError):
            counts = agent.overview()
        return Response(metrics.render(counts), media_type=CONTENT_TYPE_LATEST)

    return router


async def _to_console(_: Request) -> Response:
    return RedirectResponse("console/")
