import threading
from typing import Annotated, Any

import pytest
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import InjectedToolArg, tool
from langgraph.prebuilt import ToolRuntime
from samples import CARD, checkpoint, say, write

from ghinho import Flow, FlowError, StorageError, tools
from ghinho.stores.events import Events

FLOW = "{name: shop, tools: [{use: look_up, pattern: 'DH(\\d+)'}], stages: [{name: open}]}"


@pytest.fixture
def with_tool(open_agent, tmp_path):
    return lambda function, **options: open_agent(write(tmp_path / "shop.yaml", FLOW), tools=[function], **options)


def test_a_result_is_guarded_quoted_and_kept_as_an_observation(with_tool):
    def look_up(number: str) -> dict:
        """An order."""
        return {"đơn": number, "thẻ": CARD}

    agent = with_tool(look_up)
    assert "đơn: 501; thẻ: [card]" in say(agent, "DH501 sao rồi?").reply
    messages = checkpoint(agent)["messages"]
    assert [message.type for message in messages] == ["system", "human", "ai", "tool", "ai"]
    assert CARD not in repr(messages)


def by_argument(number: str, customer_id: str) -> str:
    """An order."""
    return f"for {customer_id}"


def by_injection(number: str, customer_id: Annotated[str, InjectedToolArg]) -> str:
    """An order."""
    return f"for {customer_id}"


def by_config(number: str, config: RunnableConfig) -> str:
    """An order."""
    return f"for {config['configurable']['customer_id']}"


def by_runtime(number: str, runtime: ToolRuntime[Any]) -> str:
    """An order."""
    return f"for {runtime.context.customer_id}"


@pytest.mark.parametrize("function", [by_argument, by_injection, by_config, by_runtime])
def test_a_tool_learns_the_customer_from_the_runtime(with_tool, function):
    assert "for lan" in say(with_tool(tool("look_up")(function)), "tôi là minh, DH501 sao rồi?").reply


def test_the_idempotency_key_survives_a_retry_and_differs_by_message(with_tool, monkeypatch):
    keys = []

    def look_up(number: str, idempotency_key: str) -> str:
        """An order."""
        keys.append(idempotency_key)
        return "ok"

    def outage(*_):
        raise StorageError("down")

    agent = with_tool(look_up)
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(Events, "add", outage)
        say(agent, "DH501 sao rồi?")
    say(agent, "DH501 sao rồi?")
    assert keys[0] == keys[1] != keys[2]


def test_a_failing_tool_gets_an_honest_reply_and_leaks_nothing(with_tool, caplog):
    def look_up(number: str) -> str:
        """An order."""
        raise ConnectionError("postgres://shop:hunter2@db")

    agent = with_tool(look_up)
    assert "chưa tra cứu được" in say(agent, "DH501 sao rồi?").reply
    assert "ConnectionError" in caplog.text and "hunter2" not in caplog.text + repr(agent.export("lan"))


def test_a_tool_that_hangs_is_abandoned(with_tool, monkeypatch):
    release = threading.Event()

    def look_up(number: str) -> str:
        """An order."""
        release.wait()
        return "late"

    monkeypatch.setattr(tools, "SECONDS", 0.05)
    assert "chưa tra cứu được" in say(with_tool(look_up), "DH501 sao rồi?").reply
    release.set()


def test_a_summary_never_splits_a_call_from_its_result(with_tool):
    agent = with_tool(tool("look_up")(by_argument), summarize_over=400)
    summaries = 0
    for i in range(14):
        say(agent, f"DH{i}1, DH{i}2 và DH{i}3 sao rồi?" if i % 3 else f"DH{i}0 sao rồi?")
        messages = checkpoint(agent)["messages"]
        called = [call["id"] for message in messages for call in getattr(message, "tool_calls", [])]
        assert called == [message.tool_call_id for message in messages if message.type == "tool"]
        summaries += messages[1].type == "system"
    assert summaries


def test_a_tool_that_the_flow_cannot_find_is_named_with_its_line(open_agent, tmp_path):
    with pytest.raises(FlowError, match=r"line 1: tools: .*module:name"):
        open_agent(write(tmp_path / "shop.yaml", FLOW))


@pytest.mark.parametrize(
    ("entry", "metadata", "question"),
    [
        ("{use: lock, confirm: true}", None, True),
        ("{use: lock, confirm: 'Khóa ví nhé?'}", None, {"": ["Khóa ví nhé?"]}),
        ("{use: lock, confirm: {en: 'Lock it?'}}", None, {"en": ["Lock it?"]}),
        ("{use: lock, confirm: false}", {"confirm": True}, True),
    ],
)
def test_a_tool_marked_confirm_runs_only_when_confirmed(tmp_path, entry, metadata, question):
    locked = []

    @tool
    def lock(customer_id: str) -> str:
        """Lock the wallet."""
        locked.append(customer_id)
        return "locked"

    lock.metadata = metadata
    flow = Flow(write(tmp_path / "f.yaml", f"{{name: f, tools: [{entry}], stages: [{{name: open}}]}}"))
    toolbox, calls = tools.Toolbox(flow, [lock, by_argument]), [{"name": "lock", "args": {}, "id": "1"}]
    assert toolbox.confirmation("lock") == question
    assert toolbox.confirmation("by_argument") is toolbox.confirmation("unknown") is False
    assert toolbox.run("lan", "t", "m", "vi", calls)[1].status == "error" and not locked
    assert toolbox.run("lan", "t", "m", "vi", calls, confirmed=True)[1].status == "success" and locked == ["lan"]


def test_a_records_keys_are_said_as_words(with_tool):
    def look_up(number: str) -> dict:
        """An order."""
        return {"địa_chỉ": "Huế", "người_nhận": {"mã_số": f"kh_{number}"}}

    assert "địa chỉ: Huế; người nhận: mã số: kh_501" in say(with_tool(look_up), "DH501 sao rồi?").reply
