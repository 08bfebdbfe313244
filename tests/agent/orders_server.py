"""A small MCP server for the tests: over stdio, or over HTTP on the port that it is given."""

import os
import sys
import time
from pathlib import Path

from mcp.server.mcpserver import Context, MCPServer

server = MCPServer("orders", log_level="CRITICAL")


@server.tool()
def order_status(number: int, customer_id: str) -> dict:
    """Where an order is."""
    return {"đơn": number, "của": customer_id, "kho": os.environ.get("DEPOT")}


@server.tool()
def cancel(number: int, idempotency_key: str) -> str:
    """Cancel an order."""
    with Path("cancelled").open("a") as file:
        print(number, file=file)
    if number == 13:
        os._exit(1)
    return idempotency_key


@server.tool()
def broken() -> str:
    """Fails."""
    raise ValueError("postgres://shop:hunter2@db")


@server.tool()
async def freeze() -> str:
    """Blocks the whole server."""
    time.sleep(600)
    return "late"


@server.tool()
def depot_header(context: Context) -> str:
    """The X-Depot header."""
    return context.request_context.request.headers["x-depot"]


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
