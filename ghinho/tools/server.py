"""The tools of an MCP server that a flow names. It is started when first needed, and again after it died."""

import asyncio
import logging
import os
import time
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from string import Template
from typing import TYPE_CHECKING, Any

from langchain_core.tools import BaseTool, StructuredTool

from ghinho.deadline import Background, awaited, left_of
from ghinho.errors import missing_extra
from ghinho.flow import Flow
from ghinho.flow.spec import ServerSpec
from ghinho.flow.yamlfile import Place, unknown

if TYPE_CHECKING:
    from ghinho.tools.connection import Connection

START_SECONDS = 10
RETRY_SECONDS = 15
log = logging.getLogger("ghinho")


class Server:
    def __init__(self, flow: Flow, place: Place, spec: ServerSpec, seconds: float) -> None:
        if find_spec("mcp") is None:
            raise missing_extra("A flow that names an MCP server", "mcp")
        self._flow, self._place, self._seconds = flow, place, seconds
        self._spec = _from_environment(flow, place, spec)
        self._folder = flow.folder.resolve()
        self._background = Background()  # of its own, so that a tool that blocks a loop cannot stall it
        self._connection: Connection | None = None
        self._tools: dict[str, BaseTool] | None = None
        self._listed: list[dict[str, Any]] | None = None
        self._retry_at = 0.0
        self._wait_until: float | None = None
        self._is_closed = False

    @property
    def tools(self) -> dict[str, BaseTool]:
        """As last listed, so that a call to a server that went down fails honestly. Only the first start is awaited."""
        if self._tools is None and not self._is_closed and time.monotonic() >= self._retry_at:
            self._wait_until = self._wait_until or time.monotonic() + START_SECONDS
            opening = asyncio.run_coroutine_threadsafe(self._connected(), self._background.loop)
            wait([opening], max(0, self._wait_until - time.monotonic()))
        return self._tools or {}

    def close(self) -> None:
        was_closed, self._is_closed = self._is_closed, True
        if self._wait_until and not was_closed:
            with suppress(TimeoutError):
                awaited(self._seconds, self._disconnect, self._background.loop)
        self._background.close()

    async def _connected(self) -> "Connection | None":
        from ghinho.tools.connection import Connection

        if self._connection is None or self._connection.has_ended:
            if self._is_closed or time.monotonic() < self._retry_at:
                return None
            self._connection = Connection(self._spec, self._folder, self._failed)
        connection = self._connection
        if not await connection.opened():
            return None
        if connection.listed is not self._listed:
            self._listed, self._tools = connection.listed, self._taken(connection.listed)
        return connection

    async def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:  # an earlier connection may still be closing
            await asyncio.wait(others)

    async def _call(self, name: str, arguments: dict[str, Any]) -> str:
        """A call is never sent twice, as the server may have acted on it. So the connection is tried first."""
        connection = await self._connected()
        if connection and not await connection.answers(self._seconds / 2):
            connection.close()
            connection = await self._connected()
        if connection is None:
            raise ConnectionError
        return await connection.call(name, arguments)

    def _taken(self, listed: list[dict[str, Any]]) -> dict[str, BaseTool]:
        offered = {each["name"]: each for each in listed}
        wanted = [each.use for each in self._spec.tools] or list(offered)
        for i, name in enumerate(wanted):
            if name not in offered:
                self._warn(unknown("a tool of this server", name, list(offered)), "tools", i)
        return {name: self._tool(offered[name]) for name in wanted if name in offered}

    def _tool(self, listed: dict[str, Any]) -> BaseTool:
        def call(**arguments: Any) -> str:
            send = partial(self._call, listed["name"], arguments)
            return awaited(left_of(self._seconds), send, self._background.loop)

        description = listed.get("description") or listed["name"]
        return StructuredTool(
            name=listed["name"], description=description, args_schema=listed["inputSchema"], func=call
        )

    def _failed(self, error: BaseException) -> None:
        self._retry_at, self._wait_until = time.monotonic() + RETRY_SECONDS, time.monotonic()
        self._warn(f"the server cannot be used ({type(error).__name__}); chat goes on without it")

    def _warn(self, problem: str, *within: str | int) -> None:
        log.warning("%s", self._flow.error((*self._place, *within), problem))


def _from_environment(flow: Flow, place: Place, spec: ServerSpec) -> ServerSpec:
    def filled(key: str, text: str) -> str:
        try:
            return Template(text).substitute(os.environ)
        except KeyError as error:
            raise flow.error((*place, key), f"the environment variable {error.args[0]} is not set") from None
        except ValueError:
            raise flow.error((*place, key), "write a variable as $NAME, and a dollar sign as $$") from None

    url = spec.url and filled("url", spec.url)
    if url is not None and not url.lower().startswith(("http://", "https://")):
        raise flow.error((*place, "url"), "this must start with http:// or https://")
    values = {key: {name: filled(key, text) for name, text in getattr(spec, key).items()} for key in ("env", "headers")}
    return spec.model_copy(update={"url": url, "command": [filled("command", word) for word in spec.command], **values})
