"""`ghinho mcp`, through the SDK's own client."""

import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters, stdio_client
from samples import CARD

from ghinho import Agent, cli


def test_a_client_searches_remembers_and_recalls(tmp_path):
    with Agent(db=tmp_path / "t.db") as agent:
        agent.add_document("phi.md", "Phí giao dịch là 1,2% mỗi đơn hàng.".encode())
    arguments = ["-m", "ghinho", "mcp", "--db", str(tmp_path / "t.db")]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def use():
        async with Client(stdio_client(server)) as client:

            async def hits(tool, **given):
                return [each["text"] for each in (await client.call_tool(tool, given)).structured_content["result"]]

            tools = {each.name: each.annotations.read_only_hint for each in (await client.list_tools()).tools}
            assert tools == {"search_documents": True, "recall": True, "remember": False}
            assert "1,2%" in (await hits("search_documents", query="phi giao dich"))[0]
            await client.call_tool("remember", {"customer_id": "lan", "text": f"Trả bằng thẻ {CARD}"})
            assert await hits("recall", customer_id="lan", query="thanh toán") == ["Trả bằng thẻ [card]"]
            assert await hits("recall", customer_id="mai", query="thanh toán") == []
            refused = await client.call_tool("remember", {"customer_id": "lan", "text": " "})
            assert refused.is_error and "the note is empty" in refused.content[0].text

    asyncio.run(use())


def test_without_the_sdk_it_names_the_install_command(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "mcp.types", None)
    monkeypatch.setattr(sys, "argv", ["ghinho", "mcp"])
    with pytest.raises(SystemExit):
        cli.main()
    assert "[mcp]" in capsys.readouterr().err
