"""ghinho as a node of someone else's graph."""

import asyncio
import operator
from base64 import b64encode
from dataclasses import dataclass
from typing import Annotated, TypedDict

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph, add_messages
from samples import CARD, CCCD

from ghinho import Conflict, InvalidInput

CONFIG = {"configurable": {"thread_id": "t", "customer_id": "lan"}}
DRAFT = "Phí giao dịch là 99% mỗi đơn hàng. [1]"


class Appended(TypedDict):
    messages: Annotated[list, operator.add]


@dataclass
class AnObject:
    messages: Annotated[list, add_messages]


def host(node, checkpointer=None, state=MessagesState):
    return StateGraph(state).add_node("support", node).add_edge(START, "support").compile(checkpointer)


def run(graph, text, config=CONFIG, *, is_async=False):
    given = {"messages": [text if isinstance(text, HumanMessage) else HumanMessage(text)]}
    return (asyncio.run(graph.ainvoke(given, config)) if is_async else graph.invoke(given, config))["messages"]


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("saver", [None, InMemorySaver])
@pytest.mark.parametrize("state", [MessagesState, Appended, AnObject])
def test_it_answers_each_message_in_any_host(open_agent, state, saver, is_async):
    agent = open_agent()
    graph = host(agent.as_node(), saver and saver(), state)
    for text in ("Mình tên Lan", "ok", "ok", f"cccd {CCCD}"):
        messages = run(graph, text, is_async=is_async)
    turns = agent.history("t")
    assert [each.type for each in messages] == ["human", "ai"] * (4 if saver else 1)
    assert (len(turns), turns[-1].customer_id, turns[-1].reply) == (4, "lan", messages[-1].text)
    assert messages[-1].response_metadata["missing"] == ["địa_chỉ", "mã_số_thuế"]


@pytest.mark.parametrize("state", [MessagesState, Appended])
def test_a_step_that_is_run_again_answers_once(open_agent, state):
    agent, failures = open_agent(), [RuntimeError("the host died")]

    def fragile(given, config):
        update = agent.as_node().invoke(given, config)
        if failures:
            raise failures.pop()
        return update

    graph = host(fragile, InMemorySaver(), state)
    with pytest.raises(RuntimeError):
        run(graph, "Mình tên Lan")
    assert [each.type for each in graph.invoke(None, CONFIG)["messages"]] == ["human", "ai"]
    assert len(agent.history("t")) == 1


def test_travelling_back_answers_once_and_an_edited_message_anew(open_agent):
    agent = open_agent()
    graph = host(agent.as_node(), InMemorySaver())
    first = run(graph, "Mình tên Lan")
    _, *earlier = graph.get_state_history(CONFIG)
    for past in earlier:
        assert graph.invoke(None, past.config)["messages"][-1].text == first[-1].text
    assert len(agent.history("t")) == 1
    run(graph, HumanMessage("Mình tên Mai", id=first[0].id))
    assert agent.state("t").customer == "Mai"


def test_a_secret_leaves_the_hosts_state(open_agent):
    graph = host(open_agent().as_node(), InMemorySaver())
    run(graph, "mã otp của mình là")
    run(graph, "739516")
    said = [each.text for each in run(graph, f"thẻ {CARD}") if each.type == "human"]
    assert said == ["mã otp của mình là", "[otp]", "thẻ [card]"]


def test_a_code_that_the_host_asked_for_is_not_stored(open_agent):
    agent, messages = open_agent(), [("user", "hi"), ("ai", "Chị đọc giúp em mã OTP nhé"), ("user", "682913")]
    state = host(agent.as_node()).invoke({"messages": messages}, CONFIG)
    assert state["messages"][2].text == agent.history("t")[0].text == "[otp]"


def test_blocks_are_lines_and_a_picture_outlives_the_guard(open_agent):
    agent, picture = open_agent(), {"type": "image", "url": "https://shop.example/cake.png"}
    blocks = ["Em tên Hoa", {"type": "text", "text": f"cccd {CCCD}, thẻ {CARD}"}, picture]
    asked, _ = run(host(agent.as_node()), HumanMessage(blocks))
    assert asked.content == [{"type": "text", "text": f"Em tên Hoa\ncccd {CCCD}, thẻ [card]"}, picture]
    assert (agent.state("t").customer, agent.state("t").values["cccd"]) == ("Hoa", CCCD)
    with pytest.raises(InvalidInput, match="URL"):
        run(host(agent.as_node()), HumanMessage([picture]))


def test_while_staff_have_the_customer_it_adds_nothing(open_agent):
    agent = open_agent()
    graph = host(agent.as_node())
    run(graph, "xin chào")
    agent.take_over("t")
    assert [each.type for each in run(graph, "alo")] == ["human"]


def test_a_file_in_the_message_is_an_attachment(open_agent):
    agent = open_agent()
    file = {"type": "file", "base64": b64encode(b"%PDF-").decode(), "mime_type": "application/pdf"}
    run(host(agent.as_node()), HumanMessage([{"type": "text", "text": "đây ạ"}, file]))
    assert [each.verdict for each in agent.history("t")[0].attachments] == ["unasked"]


@pytest.mark.parametrize("is_own_node", [False, True])
@pytest.mark.parametrize("is_async", [False, True])
def test_the_hosts_stream_has_the_reply_and_no_prompt_or_refused_draft(open_agent, is_async, is_own_node):
    agent = open_agent("support", model=GenericFakeChatModel(messages=iter([DRAFT] * 9)))
    agent.add_document("phi.md", "Phí giao dịch là 1,2% mỗi đơn hàng.".encode())

    def own(state):
        return {"messages": [AIMessage(agent.send("t", state["messages"][-1].text).reply)]}

    graph = host(own if is_own_node else agent.as_node(), InMemorySaver())
    given, modes = {"messages": [("user", "Phí giao dịch bao nhiêu?")]}, ["messages", "updates", "debug", "values"]

    async def events():
        return [each async for each in graph.astream_events(given, CONFIG)]

    streamed = str(
        asyncio.run(events()) if is_async else list(graph.stream(given, CONFIG, stream_mode=modes, subgraphs=True))
    )
    [turn] = agent.history("t")
    assert turn.usage.calls and turn.usage.fell_back
    assert turn.reply in streamed and "99%" not in streamed and "automated assistant" not in streamed


def test_what_is_missing_is_named(open_agent):
    graph = host(open_agent().as_node())
    with pytest.raises(InvalidInput, match="thread_id"):
        run(graph, "xin chào", {})
    with pytest.raises(InvalidInput, match="no human message"):
        graph.invoke({"messages": [AIMessage("alo")]}, CONFIG)
    run(graph, "xin chào", {"configurable": {"thread_id": 7, "customer_id": 1}})
    with pytest.raises(Conflict, match="another customer"):
        run(graph, "xin chào", {"configurable": {"thread_id": 7, "customer_id": 2}})
