"""LangChain's own agent, with ghinho's guard and memory."""

import asyncio
import json
import sys
from contextlib import ExitStack

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain.tools import ToolRuntime
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from models.scripting import calling_tool, in_turn
from pydantic import BaseModel
from samples import CARD, CCCD, model_server

from ghinho import Flow, GhinhoError, redact
from ghinho.hosting.messages import guarded

PHONE = "0912000111"


@pytest.fixture(params=["sync", "async"])
def hosted(request):
    """Returns a function that sends a message, with the model's `requests` and the host's `saver` on it."""
    with ExitStack() as stack:

        def hosted(agent, *replies, **options):
            url, requests = stack.enter_context(model_server(in_turn(*replies or ["Dạ."])))
            model, saver = ChatOpenAI(model="m", base_url=url, api_key="none"), InMemorySaver()
            host = create_agent(model, middleware=[agent.middleware()], checkpointer=saver, **options)
            runner = stack.enter_context(asyncio.Runner())

            def say(text, thread_id="t", customer_id="lan"):
                given = (
                    {"messages": [("user", text)]},
                    {"configurable": {"thread_id": thread_id, "customer_id": customer_id}},
                )
                return runner.run(host.ainvoke(*given)) if request.param == "async" else host.invoke(*given)

            say.prompt = lambda: json.dumps(requests[-1]["messages"], ensure_ascii=False)
            say.saver, say.host = saver, host
            return say

        yield hosted


def test_it_notes_recalls_and_forgets_across_threads(open_agent, hosted):
    say = hosted(open_agent(), system_prompt="You sell cakes.")
    say("Mình bị dị ứng đậu phộng nhé", "monday")
    say("Gợi ý cho mình một loại bánh", "friday")
    assert "You sell cakes." in say.prompt() and "dị ứng đậu phộng" in say.prompt()
    say("Gợi ý cho mình một loại bánh", "another", "mai")
    assert "đậu phộng" not in say.prompt()
    say("Mình hết dị ứng đậu phộng rồi, xóa ghi chú đó đi", "friday")
    say("Gợi ý cho mình một loại bánh", "sunday")
    assert "Mình bị dị ứng" not in say.prompt()


def test_the_model_gets_placeholders_and_its_tools_and_customer_the_values(open_agent, hosted):
    agent, called = open_agent("merchant"), []
    agent.update_customer("lan", {"customer": "Lan", "cccd": CCCD, "số_điện_thoại": PHONE, "email": "lan@example.com"})

    def call_back(phone: str) -> str:
        """Book a call."""
        called.append(phone)
        return f"Booked for {phone}, order 123456789012"

    say = hosted(agent, calling_tool("call_back", phone="<number_2>"), "Em sẽ gọi <number_2>.", tools=[call_back])
    reply = say("gọi cho mình số +84 912 000 111, mail LAN@example.com")["messages"][-1].text
    assert (called, reply) == ([PHONE], f"Em sẽ gọi {PHONE}.")
    assert "Lan" in say.prompt() and "123456789012" in say.prompt()
    assert not [each for each in (CCCD, PHONE, "912 000", "example.com") if each in say.prompt()]


def test_a_number_that_the_customer_typed_stays_hidden_in_later_calls(open_agent, hosted):
    say = hosted(open_agent(), "Em ghi số <number_1> rồi ạ.")
    for text in (f"so dien thoai moi cua minh la {PHONE}", "banh nao ngon?"):
        assert PHONE in say(text)["messages"][1].text
        assert PHONE not in say.prompt() and "<number_1>" in say.prompt()


def test_a_replay_changes_no_note(open_agent, hosted):
    agent = open_agent()
    say, config = hosted(agent), {"configurable": {"thread_id": "t", "customer_id": "lan"}}

    def replayed():
        for past in list(say.host.get_state_history(config)):
            say.host.invoke(None, {"configurable": past.config["configurable"] | config["configurable"]})
            yield [each.text for each in agent.recall("lan", "tôm")]

    say("Mình bị dị ứng tôm")
    say("Mình hết dị ứng tôm rồi")
    assert not any(replayed())
    say("Mình bị dị ứng tôm", "later")
    assert all(each == ["Mình bị dị ứng tôm"] for each in replayed())


def test_a_tools_command_and_a_plain_text_block_are_guarded(open_agent, hosted):
    def account(runtime: ToolRuntime) -> Command:
        """The customer's account."""
        return Command(update={"messages": [ToolMessage(f"card {CARD}", tool_call_id=runtime.tool_call_id)]})

    say = hosted(open_agent(), calling_tool("account"), "Dạ.", tools=[account])
    assert say("thẻ nào?")["messages"][2].text == "card [card]" and CARD not in str(say.saver.writes)
    block = {"type": "text-plain", "text": f"card {CARD}", "mime_type": "text/plain"}
    [message] = guarded([HumanMessage([block])], Flow("support").languages)
    assert message.content == [block | {"text": "card [card]"}]


def test_a_structured_response_has_the_values_too(open_agent, hosted):
    class Contact(BaseModel):
        phone: str

    agent = open_agent("merchant")
    agent.update_customer("lan", {"số_điện_thoại": PHONE})
    say = hosted(agent, calling_tool("Contact", phone="<number_1>"), response_format=ToolStrategy(Contact))
    assert say("số của mình?")["structured_response"] == Contact(phone=PHONE)


def test_no_secret_reaches_the_model_and_with_redact_none_the_hosts_disk(open_agent, hosted):
    def account() -> str:
        """The customer's account."""
        return "password: Xk9!mmq2-zeta"

    say = hosted(open_agent(), calling_tool("account"), "Chị gửi em mã OTP nhé?", tools=[account])
    say(redact(f"thẻ của mình {CARD}"), customer_id=None)
    saved = str([each.checkpoint for each in say.saver.list(None)]) + str(say.saver.writes)
    assert "[card]" in saved and CARD not in saved and "Xk9" not in saved
    messages = say("739516", customer_id=None)["messages"]
    assert messages[-2].text == "[otp]" and not [each for each in (CARD, "Xk9", "739516") if each in say.prompt()]


def test_a_thread_that_ghinho_knows_names_its_customer(open_agent, hosted):
    agent = open_agent()
    agent.send("t", "Mình tên Lan")
    say = hosted(agent)
    say("xin chào", customer_id=None)
    assert "Lan" in say.prompt()


def test_nothing_is_noted_before_a_flows_consent(open_agent, hosted):
    agent = open_agent("merchant")
    hosted(agent)("Mình bị dị ứng đậu phộng nhé")
    assert agent.recall("lan", "dị ứng") == []


def test_without_langchain_it_names_the_install_command(open_agent, monkeypatch):
    monkeypatch.delitem(sys.modules, "ghinho.hosting.middleware", raising=False)
    monkeypatch.setitem(sys.modules, "langchain.agents.middleware", None)
    with pytest.raises(GhinhoError, match=r"pip install '\.\[langchain\]'"):
        open_agent().middleware()
