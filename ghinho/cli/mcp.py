"""The documents and the memory, as tools for any MCP client."""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ghinho.cli.session import Commands, Session
from ghinho.errors import GhinhoError, missing_extra
from ghinho.state import Hit

if TYPE_CHECKING:
    from ghinho.agent import Agent

commands = Commands("Operations")


@commands.add("db flow", name="mcp")
def serve_mcp(session: Session) -> None:
    """Be an MCP server on standard input and output: search the documents, recall and remember."""
    try:
        from mcp.types import ToolAnnotations
    except ImportError as error:
        raise missing_extra("The MCP server", "mcp") from error
    try:
        package, name = import_module("mcp.server.mcpserver"), "MCPServer"
    except ImportError:  # version 1, which langchain-mcp-adapters pins
        package, name = import_module("mcp.server.fastmcp"), "FastMCP"
    server, refusal = getattr(package, name)("ghinho", log_level="CRITICAL"), package.exceptions.ToolError
    for tool in _tools(session.agent):
        hints = ToolAnnotations.model_validate({"readOnlyHint": tool.__name__ != "remember", "destructiveHint": False})
        server.add_tool(_explaining(tool, refusal), annotations=hints)
    server.run()


def _tools(agent: "Agent") -> list[Callable[..., Any]]:
    def search_documents(query: str, k: int = 3) -> list[Hit]:
        """Search the company's documents. The k best passages come back even when none answers the query."""
        return agent.search(query, k)

    def recall(customer_id: str, query: str, k: int = 3) -> list[Hit]:
        """Search what is remembered of one customer. Their k best notes come back, relevant or not."""
        return agent.recall(customer_id, query, k)

    def remember(customer_id: str, text: str) -> str:
        """Keep one fact about a customer for later conversations. Cards and passwords are removed from it."""
        agent.remember(customer_id, text)
        return "Remembered."

    return [search_documents, recall, remember]


def _explaining(tool: Callable[..., Any], refusal: type[Exception]) -> Callable[..., Any]:
    """The SDK hides the text of any error but its own."""

    @wraps(tool)
    def run(**arguments: Any) -> Any:
        try:
            return tool(**arguments)
        except GhinhoError as error:
            raise refusal(str(error)) from None

    return run
