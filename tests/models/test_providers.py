"""LangChain's real classes, through `Provider`, against stand-ins for their servers."""

import json
from contextlib import ExitStack

import pytest
from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from providers import SIGNATURE, THOUGHT, Anthropic, Failure, Gemini, Named, Ollama, OpenAI, Reply, Responses, serving
from samples import say, write

from ghinho import Agent, InvalidInput
from ghinho.models import calling
from ghinho.models.aliases import Aliases
from ghinho.models.calling import Provider, Unreachable
from ghinho.models.vetting import Nonsense

every_provider = pytest.mark.parametrize("kind", [Named, OpenAI, Responses, Anthropic, Gemini, Ollama])
PROMPT = [SystemMessage("Help."), HumanMessage("đơn 501 sao rồi?")]


def described(name, *arguments):
    properties = {each: {"type": "string"} for each in arguments}
    parameters = {"type": "object", "properties": properties, "required": list(arguments)}
    return {"type": "function", "function": {"name": name, "description": "A tool.", "parameters": parameters}}


TOOLS = [described("tra_đơn", "mã_đơn"), described("balance")]
CALL = ("tra_don", {"ma_don": "501"})


def observed(calls, result="đang giao"):
    """A round as the toolbox gives it back: new messages, with the same ids."""
    results = [ToolMessage(result, tool_call_id=call["id"], name=call["name"]) for call in calls]
    return [AIMessage("", tool_calls=calls), *results]


def by_code(call_id):
    return observed([{"name": "tra_đơn", "args": {"mã_đơn": "77"}, "id": call_id}], "đã hủy")


def text_of(request):
    return json.dumps(request, ensure_ascii=False)


@pytest.fixture
def start(monkeypatch):
    with ExitStack() as stack:

        def start(kind, *script):
            server = stack.enter_context(serving(kind()))
            server.script += script
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            for name in ("OPENAI_API_KEY", "OPENAI_API_BASE"):
                monkeypatch.delenv(name, raising=False)
            return server, server.model()

        yield start


@pytest.mark.parametrize(
    ("kind", "reply", "cause"),
    [
        (Named, Reply("{", ending="length"), "output cap"),
        (Named, Reply("{", ending="content_filter"), "stopped"),
        (Named, Reply("{", ending="insufficient_system_resource"), "stopped"),
        (Named, Reply("", extra={"refusal": "No."}), "refused"),
        (Named, Reply(calls=[("balance", '{"a": ]')]), "not JSON"),
        (Responses, Reply("{", ending="max_output_tokens"), "output cap"),
        (Responses, Reply("{", ending="content_filter"), "stopped"),
        (Anthropic, Reply("{", ending="max_tokens"), "output cap"),
        (Anthropic, Reply(calls=[CALL], ending="max_tokens"), "output cap"),
        (Anthropic, Reply("{", ending="model_context_window_exceeded"), "output cap"),
        (Anthropic, Reply("{", ending="refusal"), "refused"),
        (Anthropic, Reply("{", ending="pause_turn"), "stopped"),
        (Gemini, Reply("{", ending="MAX_TOKENS"), "output cap"),
        (Gemini, Reply("{", ending="SAFETY"), "stopped"),
        (Gemini, Reply("{", ending="OTHER"), "stopped"),
        (Gemini, Reply(extra={"promptFeedback": {"blockReason": "SAFETY"}}), "refused"),
        (Ollama, Reply("{", ending="length"), "output cap"),
        (Ollama, Reply("{", extra={"done": False, "done_reason": None}), "stopped"),
    ],
)
@pytest.mark.parametrize("as_json", [False, True])
def test_a_reply_that_was_cut_off_is_refused_and_is_no_outage(start, kind, reply, cause, as_json):
    provider = Provider(start(kind, reply, "Dạ.")[1])
    with pytest.raises(Nonsense, match=cause):
        provider.call(PROMPT, as_json=as_json)
    assert provider.call(PROMPT).text == "Dạ."


@every_provider
def test_reasoning_never_reaches_the_text(start, kind):
    texts = {
        "Dạ.": "Dạ.",
        f"<think>{THOUGHT}</think>\n\nDạ.": "Dạ.",
        f"{THOUGHT}\n</think>Dạ.": "Dạ.",
        f"<think>a</think><think>{THOUGHT}</think>Dạ.": "Dạ.",
        f"<thought>{THOUGHT}</thought>Dạ.": "Dạ.",
        f"<think>{THOUGHT}": "",
    }
    provider = Provider(start(kind, *texts)[1])
    replies = [provider.call(PROMPT) for _ in texts]
    assert [each.text for each in replies] == list(texts.values()) and THOUGHT not in repr(replies)


@every_provider
def test_any_order_of_roles_is_accepted(start, kind):
    server, llm = start(kind, "Dạ.")
    said = [AIMessage("a1"), AIMessage("a2"), HumanMessage("h1"), AIMessage(""), HumanMessage("h2")]
    said += [SystemMessage("s2"), HumanMessage('{"message": "h3"}')]
    assert Provider(llm).call([PROMPT[0], *said]).text == "Dạ." and not server.refusals
    sent = text_of(server.requests)
    assert sorted(words := ['"a1', 'a2"', '"h1', "nh2", 's2"'], key=sent.index) == words
    assert json.dumps(said[-1].text) in sent  # the turn's data stands alone


@every_provider
def test_tools_and_arguments_travel_under_legal_names(start, kind):
    server, llm = start(kind, Reply(calls=[CALL]))
    [call] = Provider(llm).call(PROMPT, tools=TOOLS).tool_calls
    assert (call["name"], call["args"]) == ("tra_đơn", {"mã_đơn": "501"})
    assert "tra_đơn" not in text_of(server.requests) and not server.refusals


def test_names_that_fold_alike_stay_apart():
    names = ["tra_đơn", "tra_don", "tra_dồn", "orders.get", "1st", "订单", "查询", "đ" * 80, "đ" * 81]
    aliases = Aliases([described(name) for name in names])
    sent = [each["function"]["name"] for each in aliases.schemas]
    OpenAI().check({"messages": [{"role": "user"}], "tools": aliases.schemas})
    assert [aliases.received({"name": name, "args": {}, "id": "1"})["name"] for name in sent] == names
    assert sent[1] == "tra_don"


@pytest.mark.parametrize(
    ("kind", "proof"),
    [(Named, SIGNATURE), (Responses, SIGNATURE), (Anthropic, SIGNATURE), (Gemini, SIGNATURE), (Ollama, THOUGHT)],
)
def test_a_turns_calls_are_replayed_as_they_were_signed(start, kind, proof):
    server, llm = start(kind, Reply(calls=[CALL, ("balance", {}), CALL]), Reply(calls=[CALL]), "Dạ.")
    provider = Provider(llm)
    first = provider.call(PROMPT, tools=TOOLS).tool_calls
    prompt = [*PROMPT, *observed(first[1:2], "r1"), *observed(first[:1], "r0")]  # one by one, and one left out
    prompt += observed(provider.call(prompt, tools=TOOLS).tool_calls, "r2")
    assert provider.call(prompt, tools=TOOLS).text == "Dạ." and not server.refusals
    sent = text_of(server.requests[-1])
    assert sent.count(proof) >= 2
    assert sorted(results := ['"r0"', '"r1"', "Not run", '"r2"'], key=sent.index) == results


@every_provider
def test_earlier_turns_calls_travel_as_data(start, kind):
    server, llm = start(kind, Reply(calls=[CALL]), "Dạ.")
    prompt = [*PROMPT, *by_code("call_0"), AIMessage("Đơn bị hủy ạ."), HumanMessage("còn đơn 501?")]
    provider = Provider(llm)
    calls = provider.call(prompt, tools=TOOLS).tool_calls
    assert not server.refusals and "đã hủy" in text_of(server.requests) and "call_0" not in text_of(server.requests)
    provider.call([*prompt, *observed(calls)], tools=TOOLS)
    assert [text_of(server.requests[-1]).count(each) for each in ("đã hủy", "đang giao")] == [1, 1]


@every_provider
@pytest.mark.parametrize("tools", [TOOLS, []])
def test_calls_without_a_signature_get_through_and_a_refusal_is_remembered(start, kind, tools):
    server, llm = start(kind, *[Reply(calls=[CALL]), "Dạ."] * 2)
    for _ in range(2):
        server.refusals.clear()
        provider, prompt = Provider(llm), [*PROMPT, *by_code("call_pattern")]
        prompt += observed(provider.call(prompt, tools=TOOLS).tool_calls)
        assert provider.call(prompt, tools=tools).text == "Dạ."
        assert all(result in text_of(server.requests[-1]) for result in ("đã hủy", "đang giao"))
    assert not server.refusals


@every_provider
def test_json_mode_is_used_only_when_asked_for(start, kind):
    server, llm = start(kind, '{"a": 1}', Reply(calls=[CALL]))
    provider = Provider(llm)
    assert provider.call(PROMPT, as_json=True).text == '{"a": 1}'
    assert provider.call(PROMPT, tools=TOOLS).tool_calls
    assert [server.in_json_mode(each) for each in server.requests] == [kind is not Anthropic, False]


@pytest.mark.parametrize("kind", [Named, OpenAI, Responses, Gemini, Ollama])
def test_a_server_that_refuses_json_mode_is_asked_without_it_from_then_on(start, kind):
    server, llm = start(kind, Failure(400), "{}", "{}")
    assert [Provider(llm).call(PROMPT, as_json=True).text for _ in range(2)] == ["{}", "{}"]
    assert [server.in_json_mode(each) for each in server.requests] == [True, False, False]


def test_a_400_for_another_reason_teaches_nothing_and_is_no_outage(start):
    server, llm = start(Named, Failure(400), Failure(400), "{}")
    provider = Provider(llm)
    with pytest.raises(Unreachable, match="HTTP 400"):
        provider.call(PROMPT, as_json=True)
    assert provider.call(PROMPT, as_json=True).text == "{}" and server.in_json_mode(server.requests[-1])


def test_a_model_without_tools_still_answers(start, caplog):
    _, llm = start(Ollama, Failure(400, "gemma3 does not support tools"), "{}", Reply(calls=[CALL]))
    assert Provider(llm).call(PROMPT, tools=TOOLS).text == "{}" and "refused tools" in caplog.text
    assert Provider(llm).call(PROMPT, tools=TOOLS).tool_calls
    assert Provider(FakeListChatModel(responses=["Dạ."])).call(PROMPT, tools=TOOLS).text == "Dạ."


@every_provider
def test_a_long_retry_after_is_not_waited_for(start, kind):
    server, llm = start(kind, "Dạ.", Failure(429, headers={"Retry-After": "35"}))
    llm.invoke("The model's own client is in use already.")
    provider = Provider(llm)
    for _ in range(2):
        with pytest.raises(Unreachable, match=r"rate limit.*429"):
            provider.call(PROMPT)
    assert len(server.requests) == 2


@every_provider
def test_a_passing_failure_is_retried_once(start, kind):
    busy = Failure(503, headers={"Retry-After": "0"})
    server, llm = start(kind, busy, "Dạ.", busy, busy)
    assert Provider(llm).call(PROMPT).text == "Dạ."
    with pytest.raises(Unreachable, match="503"):
        Provider(llm).call(PROMPT)
    assert len(server.requests) == 4


@every_provider
def test_a_refused_key_is_named_without_the_servers_words(start, kind):
    with pytest.raises(Unreachable, match="API key was refused") as raised:
        Provider(start(kind, Failure(401))[1]).call(PROMPT)
    assert ("OPENAI" in str(raised.value)) == (kind in (Named, OpenAI, Responses))
    assert "upstream" not in str(raised.value)


def test_the_output_cap_is_a_setting(start, monkeypatch):
    monkeypatch.setenv("GHINHO_MAX_OUTPUT_TOKENS", "25000")
    server, llm = start(Named, "Dạ.")
    Provider(llm).call(PROMPT)
    assert server.requests[0]["max_completion_tokens"] == 25000
    for wrong in ("0", "-1", "many", "8k"):
        monkeypatch.setenv("GHINHO_MAX_OUTPUT_TOKENS", wrong)
        with pytest.raises(InvalidInput, match="GHINHO_MAX_OUTPUT_TOKENS"):
            server.model()


def test_a_cap_beyond_the_model_is_lowered(start):
    server, llm = start(Named, Failure(400, "max_tokens is too large: 8192"), "{}", "{}")
    for _ in range(2):
        Provider(llm).call(PROMPT, as_json=True)
    caps = [each["max_completion_tokens"] for each in server.requests]
    assert caps == [calling.MAX_OUTPUT_TOKENS, *[calling.SMALL_OUTPUT_TOKENS] * 2]
    assert all(map(server.in_json_mode, server.requests))


@every_provider
def test_a_conversation_with_tools_never_falls_back(start, kind, tmp_path, instant):
    def tra_đơn(mã_đơn: str, customer_id: str) -> str:
        """Where an order is."""
        return f"đơn {mã_đơn} của {customer_id} đang giao"

    reply = "Dạ, đơn của anh/chị đang giao ạ. [none]"
    server, llm = start(kind, *[Reply(calls=[CALL]), f"{THOUGHT}</think>{reply}"] * 2)
    flow = write(tmp_path / "f.yaml", r"{name: f, tools: [{use: tra_đơn, pattern: 'DH(\d+)'}], stages: [{name: open}]}")
    with Agent(flow, db=tmp_path / "t.db", model=llm, embeddings=instant, tools=[tra_đơn]) as agent:
        for text in ("đơn 501 tới đâu rồi?", "đơn DH77 tới đâu rồi?"):
            turn = say(agent, text)
            assert turn.usage.failure is None and "đang giao ạ" in turn.reply and THOUGHT not in turn.reply
    assert all(f"đơn {number} của lan" in text_of(server.requests[-1]) for number in (501, 77))
