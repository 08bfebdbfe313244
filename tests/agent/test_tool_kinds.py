"""Each kind of LangChain tool and result works, or fails honestly."""

import asyncio
import sys
import threading
from contextlib import ExitStack, closing
from decimal import Decimal
from typing import Annotated

import pytest
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, InjectedToolArg, InjectedToolCallId, StructuredTool, ToolException, tool
from langgraph.types import Command
from samples import CARD, say, write

from ghinho import Agent, Flow, FlowError, tools
from ghinho.guard import guard


@pytest.fixture
def run():
    with ExitStack() as stack:

        def run(given, *calls):
            box = stack.enter_context(closing(tools.Toolbox(Flow("support"), [given])))
            name = box.schemas[0]["function"]["name"]
            calls = [{"name": name, "args": each, "id": "c1"} for each in calls or [{}]]
            return [(each.status, each.text) for each in box.run("lan", "t", "m", "vi", calls)[1:]]

        yield run


@pytest.fixture
def shop(tmp_path, instant):
    def shop(function, pattern=r"DH(\d+)"):
        text = f"{{name: shop, tools: [{{use: look_up, pattern: '{pattern}'}}], stages: [{{name: open}}]}}"
        return Agent(write(tmp_path / "f.yaml", text), db=tmp_path / "t.db", embeddings=instant, tools=[function])

    return shop


FAILURE = [("error", tools.FAILED)]


def returning(result):
    return StructuredTool.from_function(lambda: result, name="f", description="A tool.")


def test_async_tools_share_one_loop_which_closes_with_the_agent(shop):
    seen = []

    async def look_up(number: str, customer_id: str) -> dict:
        """An order."""
        seen.append((asyncio.get_running_loop(), threading.current_thread()))
        return {number: customer_id}

    with shop(look_up) as agent:
        assert "501: lan" in say(agent, "DH501 sao rồi?").reply and "502: lan" in say(agent, "DH502 sao rồi?").reply
    [(loop, thread)] = set(seen)
    thread.join(30)
    assert loop.is_closed()


def test_under_asend_an_async_tool_runs_on_the_callers_loop(shop):
    async def main():
        loop = asyncio.get_running_loop()

        async def look_up(number: str) -> str:
            """An order."""
            return "same loop" if asyncio.get_running_loop() is loop else "another loop"

        with shop(look_up) as agent:
            return (await agent.asend("t", "DH501 sao rồi?")).reply, agent.send("t", "DH502 sao rồi?").reply

    awaiting, blocking = asyncio.run(main())
    assert "same loop" in awaiting and "another loop" in blocking


def test_a_late_async_tool_is_cancelled(run, monkeypatch):
    cancelled = threading.Event()

    async def slow() -> None:
        """Hangs."""
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    monkeypatch.setattr(tools, "SECONDS", 1)
    assert run(slow) == FAILURE and cancelled.wait(30)


def test_a_subclass_may_be_only_async(run):
    class Points(BaseTool):
        name: str = "points"
        description: str = "Points."

        def _run(self, customer_id: str):
            raise NotImplementedError

        async def _arun(self, customer_id: str):
            return customer_id

    assert run(Points()) == [("success", "lan")]


def test_a_tool_that_exits_ends_nothing(run, caplog):
    def leave() -> None:
        """Exits."""
        sys.exit(1)

    async def leave_later() -> None:
        """Exits."""
        sys.exit(1)

    assert run(leave) + run(leave_later, {}, {}) == FAILURE * 3 and "Timeout" not in caplog.text


def test_a_tool_as_mcp_adapters_make_it(run):
    async def call(**arguments):
        if not arguments["number"]:
            raise ToolException("hunter2")
        picture = {"type": "image", "base64": "AAAA", "mime_type": "image/png"}
        return [{"type": "text", "text": "{number!r} của {customer_id}".format(**arguments)}, picture], {"raw": 1}

    schema = {"type": "object", "properties": {"number": {"type": "integer"}, "customer_id": {"type": "string"}}}
    options = {"response_format": "content_and_artifact", "handle_tool_error": True}
    adapted = StructuredTool(name="f", description="An order.", args_schema=schema, coroutine=call, **options)
    results = run(adapted, {"number": "7", "customer_id": "minh"}, {"number": 0})
    assert results == [("success", "7 của lan"), *FAILURE]


def test_injected_arguments_come_from_code_alone(run):
    def plain(call_id: Annotated[str, InjectedToolCallId], is_staff: Annotated[bool, InjectedToolArg] = False) -> dict:
        """A tool."""
        return {"id": call_id, "staff": is_staff, "fee": 1.50}

    def commanding(tool_call_id: Annotated[str, InjectedToolCallId]) -> Command:
        """A tool."""
        return Command(update={"messages": [ToolMessage("xong", tool_call_id=tool_call_id)], "internal": 1})

    assert run(plain, {"call_id": "forged", "is_staff": True}) == [("success", "id: c1; staff: False; fee: 1.5")]
    assert run(commanding) == [("success", "xong")]


def test_a_handled_error_is_a_failure(run):
    @tool
    def look_up(number: int) -> str:
        """An order."""
        raise ToolException("hunter2")

    look_up.handle_tool_error = look_up.handle_validation_error = True
    assert run(look_up, {"number": 1}, {"number": "x"}) == FAILURE * 2
    assert run(returning(ToolMessage("no", tool_call_id="c1", status="error"))) == FAILURE


def test_values_that_json_lacks_stay_readable(run):
    assert run(returning({"fee": Decimal("1.50")})) == [("success", "fee: 1.50")]


def test_what_a_database_refuses_is_replaced(shop):
    with shop(tool("look_up", description="An order.")(lambda number: "giao \ud83d\0 rồi")) as agent:
        assert "giao \ufffd\ufffd rồi" in say(agent, "DH501 sao rồi?").reply
    call = {"name": "f\ud83d", "args": {"a\ud83d": ["\ud83d"]}, "id": "\ud83d"}
    [asked, _] = tools.Toolbox(Flow("support"), []).run("lan", "t", "m", "vi", [call])
    assert "ud83d" not in ascii(asked)


@pytest.mark.parametrize("filler", ["a", "mk Ab1@x ", "đơn hàng 123 "])
def test_only_the_ends_of_a_huge_result_are_read(run, monkeypatch, filler):
    read = []
    monkeypatch.setattr(tools, "guard", lambda text, languages: read.append(len(text)) or guard(text, languages))
    [(status, text)] = run(returning(f"thẻ {CARD}. {filler * (5_000_000 // len(filler))}. Hết"))
    assert status == "success" and text.startswith("thẻ [card]") and text.endswith("Hết") and read[0] < 10_000


def test_a_pattern_may_call_a_tool_that_takes_only_the_customer(shop):
    def look_up(customer_id: str) -> str:
        """The balance."""
        return f"{customer_id} còn 340 điểm"

    with shop(look_up, "số dư") as agent:
        assert "lan còn 340 điểm" in say(agent, "số dư của mình bao nhiêu?").reply
    with pytest.raises(FlowError, match=r"\(it has none\), not 'customer_id'"):
        shop(look_up, r"của (?P<customer_id>\w+)")
