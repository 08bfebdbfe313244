"""One connection to an MCP server, on the official SDK. Its version 1 serves too, as langchain-mcp-adapters pins it."""

import asyncio
import json
import math
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import anyio
import mcp
from langchain_core.tools import ToolException
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared._httpx_utils import create_mcp_http_client
from mcp.types import PaginatedRequestParams

from ghinho.flow.spec import ServerSpec

OPEN_SECONDS = 60  # `npx` and `uvx` may download the server first
CLOSE_SECONDS = 5
MAX_PAGES = 20


class Connection:
    """Made and used on one loop. The SDK must be entered and left in one task, which this holds."""

    def __init__(self, spec: ServerSpec, folder: Path, on_failure: Callable[[BaseException], None]) -> None:
        self.listed: list[dict[str, Any]] = []
        self._session: Any = None
        self._call_tool: Any = None
        self._settled, self._closing = asyncio.Event(), asyncio.Event()
        self._scope = anyio.CancelScope(deadline=anyio.current_time() + OPEN_SECONDS)
        self._task = asyncio.create_task(self._hold(spec, folder, on_failure))

    @property
    def has_ended(self) -> bool:
        return self._closing.is_set()

    async def opened(self) -> bool:
        await self._settled.wait()
        return not self.has_ended

    async def answers(self, seconds: float) -> bool:
        try:
            await asyncio.wait_for(self._session.list_tools(), seconds)
        except Exception:  # noqa: BLE001 - each transport has errors of its own
            return False
        return True

    async def call(self, name: str, arguments: dict[str, Any]) -> str:
        result = _plain(await self._call_tool(name, arguments))
        if result.get("isError"):
            raise ToolException
        texts = [text for block in result["content"] if (text := block.get("resource", block).get("text"))]
        return "\n".join(texts) or json.dumps(result.get("structuredContent"), ensure_ascii=False)

    def close(self) -> None:
        """Begins to close. The SDK ends a process by closing its input, then by signals."""
        if not self.has_ended:
            self._scope.deadline = anyio.current_time() + (CLOSE_SECONDS if self._settled.is_set() else 0)
            self._closing.set()

    async def _hold(self, spec: ServerSpec, folder: Path, on_failure: Callable[[BaseException], None]) -> None:
        failure: BaseException = TimeoutError()
        try:
            with self._scope:
                async with _client(spec, folder) as client:
                    self._session, self._call_tool = getattr(client, "session", client), client.call_tool
                    self.listed = await _listed(self._session)
                    if not self.has_ended:
                        self._scope.deadline = math.inf
                    self._settled.set()
                    await self._closing.wait()
        except Exception as error:  # noqa: BLE001 - as above
            failure = error
        while isinstance(failure, BaseExceptionGroup):
            failure = failure.exceptions[0]
        if not self.has_ended:
            on_failure(failure)
        self._closing.set()
        self._settled.set()


@asynccontextmanager
async def _client(spec: ServerSpec, folder: Path) -> AsyncIterator[Any]:
    async with AsyncExitStack() as stack:
        if spec.url:
            http = await stack.enter_async_context(create_mcp_http_client(spec.headers))
            transport = streamable_http_client(spec.url, http_client=http)
        else:
            program, *arguments = spec.command
            process = StdioServerParameters(command=program, args=arguments, env=spec.env, cwd=folder)
            transport = stdio_client(process, sys.__stderr__ or sys.stderr)  # a notebook's own has no descriptor
        if hasattr(mcp, "Client"):
            yield await stack.enter_async_context(mcp.Client(transport))
        else:
            read, write, *_ = await stack.enter_async_context(transport)
            session = await stack.enter_async_context(mcp.ClientSession(read, write))
            await session.initialize()
            yield session


async def _listed(session: Any) -> list[dict[str, Any]]:
    tools, cursor = [], None
    for _ in range(MAX_PAGES):
        page = _plain(await session.list_tools(params=PaginatedRequestParams(cursor=cursor)))
        tools += page["tools"]
        if not (cursor := page.get("nextCursor")):
            break
    return tools


def _plain(message: Any) -> dict[str, Any]:
    """Under the protocol's own names, which both versions of the SDK keep as aliases."""
    return dict(message.model_dump(by_alias=True))
