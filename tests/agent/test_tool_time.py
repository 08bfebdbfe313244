"""The calls of one message share a timeout, and a hung one holds up no other."""

import asyncio
import threading

import pytest
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from samples import checkpoint, say, write

from ghinho import deadline, tools
from ghinho.tools import invoking

FLOW = "{name: shop, tools: [{use: look_up, pattern: 'DH(\\d+)'}], stages: [{name: open}]}"


class Insistent(BaseChatModel):
    """Calls the tool whenever it is asked anything."""

    @property
    def _llm_type(self):
        return "insistent"

    def bind_tools(self, *_, **__):
        return self

    def _generate(self, messages, *_, **__):
        call = {"name": "look_up", "args": {"number": str(len(messages))}, "id": f"c{len(messages)}"}
        return ChatResult(generations=[ChatGeneration(message=AIMessage("", tool_calls=[call]))])


@pytest.fixture
def shop(open_agent, tmp_path):
    return lambda function, **options: open_agent(write(tmp_path / "shop.yaml", FLOW), tools=[function], **options)


@pytest.fixture
def never():
    event = threading.Event()
    yield event
    event.set()


def results(agent):
    return [(each.status, each.text) for each in checkpoint(agent)["messages"] if each.type == "tool"]


def test_look_ups_run_side_by_side_and_keep_their_order(shop):
    together, keys = threading.Barrier(3, timeout=15), set()

    def look_up(number: str, idempotency_key: str) -> str:
        """An order."""
        keys.add(idempotency_key)
        together.wait()
        return f"đơn {number}"

    agent = shop(look_up)
    say(agent, "DH3, DH1 và DH2 sao rồi?")
    assert results(agent) == [("success", f"đơn {number}") for number in "312"] and len(keys) == 3
    request, *answers = checkpoint(agent)["messages"][2:6]
    assert [call["id"] for call in request.tool_calls] == [each.tool_call_id for each in answers]


def test_hung_look_ups_leave_a_healthy_one_its_result(shop, never, monkeypatch):
    def look_up(number: str) -> str:
        """An order."""
        return "đang giao" if number == "3" else never.wait()

    monkeypatch.setattr(tools, "SECONDS", 1)
    agent = shop(look_up)
    assert "đang giao" in say(agent, "DH1, DH2 và DH3 sao rồi?").reply
    assert [status for status, _ in results(agent)] == ["error", "error", "success"]


def test_a_models_rounds_share_one_timeout_and_the_next_message_has_its_own(shop, monkeypatch):
    now, allowed = [0.0], []

    def look_up(number: str) -> str:
        """An order."""

    def hang(seconds, _):
        allowed.append(seconds)
        now[0] += seconds
        raise TimeoutError

    monkeypatch.setattr(deadline, "monotonic", lambda: now[0])
    monkeypatch.setattr(invoking, "within", hang)
    agent = shop(look_up, model=Insistent())
    say(agent, "DH1 sao rồi?")
    assert allowed == [20, 1, 1, 1]
    say(agent, "DH5 sao rồi?")
    assert allowed[4] == 20


def test_async_tools_that_hang_in_threads_fill_no_pool(shop, never):
    @tool
    async def look_up(number: str) -> str:
        """An order."""
        for _ in range(40):  # more than any default pool has
            asyncio.get_running_loop().run_in_executor(None, never.wait)
        return await asyncio.to_thread(str, "đang giao")

    assert "đang giao" in say(shop(look_up), "DH1 sao rồi?").reply
