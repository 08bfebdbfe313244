"""Stand-ins for four providers' HTTP APIs, on loopback, for LangChain's real classes to call.

Each answers 400 where its provider's docs or tracker say that it does. None was compared with the live service.
"""

import json
import re
from base64 import b64encode
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise

from samples import json_server

THOUGHT = "the customer seems poor"
SIGNATURE = b64encode(b"signed").decode()


@dataclass
class Reply:
    text: str = ""
    calls: list = field(default_factory=list)  # of (name, arguments)
    ending: str | None = None
    extra: dict = field(default_factory=dict)


@dataclass
class Failure:
    status: int
    message: str = "upstream detail"
    headers: dict = field(default_factory=dict)


class Refused(Exception):
    pass


def require(condition, message):
    if not condition:
        raise Refused(message)


def check_functions(functions, schema_key):
    for function in functions:
        for name in (function["name"], *(function.get(schema_key) or {}).get("properties", {})):
            require(re.fullmatch(r"[a-zA-Z_][a-zA-Z0-9_-]{0,63}", name), "a name does not match the pattern")
    require(len({each["name"] for each in functions}) == len(functions), "names must be unique")


def check_turns(roles):
    require(roles[0] == "user", "the first message must be the user's")
    require(all(a != b or a == "tool" for a, b in pairwise(roles)), "roles must alternate")
    require(roles[-1] in ("user", "tool"), "the last message must be the user's")


class StandIn:
    def __init__(self):
        self.script, self.requests, self.refusals, self.url = [], [], [], None

    def answer(self, request):
        self.requests.append(request)
        try:
            self.check(request)
            step = self.script.pop(0)
        except Refused as refusal:
            self.refusals.append(str(refusal))
            step = Failure(400, str(refusal))
        if isinstance(step, Failure):
            return step.status, step.headers, self.error(step)
        return 200, {}, self.body(Reply(step) if isinstance(step, str) else step)

    def error(self, failure):
        return {"error": {"code": failure.status, "message": failure.message}}


class OpenAI(StandIn):
    """With the strictest habits of compatible servers: Gemma's roles, Gemini's signatures, DeepSeek's reasoning."""

    def model(self):
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(model="m", base_url=self.url, api_key="k")

    def check(self, request):
        messages = request["messages"]
        check_turns([each["role"] for each in messages[messages[0]["role"] == "system" :]])
        check_functions([each["function"] for each in request.get("tools", ())], "parameters")
        if "response_format" in request:
            require("json" in json.dumps(messages).lower(), "'messages' must contain the word 'json'")
            require("tools" not in request, "function calling with a response mime type is unsupported")
        for i, message in enumerate(messages):
            calls = message.get("tool_calls", [])
            answered = [each.get("tool_call_id") for each in messages[i + 1 : i + 1 + len(calls)]]
            require(answered == [call["id"] for call in calls], "each call must be followed by its result")
            if calls:
                require(message.get("reasoning_content") == THOUGHT, "reasoning_content must be passed back")
                require(calls[0].get("extra_content") == self.signed, "a call is missing its thought_signature")

    @property
    def signed(self):
        return {"google": {"thought_signature": SIGNATURE}}

    def body(self, reply):
        message = {"role": "assistant", "content": reply.text, "reasoning_content": THOUGHT, **reply.extra}
        for i, (name, arguments) in enumerate(reply.calls):
            call = {"id": f"call_{i}", "type": "function", "extra_content": self.signed}
            written = arguments if isinstance(arguments, str) else json.dumps(arguments)
            message.setdefault("tool_calls", []).append(call | {"function": {"name": name, "arguments": written}})
        choice = {"index": 0, "finish_reason": reply.ending or "stop", "message": message}
        return {"id": "1", "created": 0, "model": "m", "choices": [choice]}

    def in_json_mode(self, request):
        return request.get("response_format") == {"type": "json_object"}


class Named(OpenAI):
    """The same server, for a model that is given by name."""

    def model(self):
        from ghinho.models.calling import connect

        return connect("m")


class Responses(StandIn):
    def model(self):
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(model="m", base_url=self.url, api_key="k", use_responses_api=True)

    def check(self, request):
        items = request["input"]
        check_functions(request.get("tools", ()), "parameters")
        called = [each["call_id"] for each in items if each.get("type") == "function_call"]
        require(called == [each["call_id"] for each in items if each.get("type") == "function_call_output"], "outputs")
        for before, item in pairwise(items):
            if item.get("type") == "function_call" and "id" in item:
                require(before.get("type") in ("reasoning", "function_call"), "a call lacks its reasoning item")

    def body(self, reply):
        n, summary = len(self.requests), [{"type": "summary_text", "text": THOUGHT}]
        output = [{"type": "reasoning", "id": f"rs_{n}", "summary": summary, "encrypted_content": SIGNATURE}]
        if reply.text:
            content = [{"type": "output_text", "text": reply.text, "annotations": []}]
            output.append({"type": "message", "id": f"msg_{n}", "role": "assistant", "content": content})
        for i, (name, arguments) in enumerate(reply.calls):
            ids = {"id": f"fc_{n}_{i}", "call_id": f"call_{n}_{i}"}
            output.append({"type": "function_call", **ids, "name": name, "arguments": json.dumps(arguments)})
        ending = {"status": "incomplete", "incomplete_details": {"reason": reply.ending}} if reply.ending else {}
        return {"id": f"resp_{n}", "created_at": 0, "model": "m", "status": "completed", "output": output} | ending

    def in_json_mode(self, request):
        return request.get("text", {}).get("format") == {"type": "json_object"}


class Anthropic(StandIn):
    def model(self):
        from langchain_anthropic import ChatAnthropic

        thinking = {"type": "enabled", "budget_tokens": 1024}
        return ChatAnthropic(
            model="claude-sonnet-4-5", base_url=self.url, api_key="k", max_tokens=2048, thinking=thinking
        )

    @property
    def thinking(self):
        return {"type": "thinking", "thinking": THOUGHT, "signature": SIGNATURE}

    def check(self, request):
        messages = request["messages"]
        check_turns([each["role"] for each in messages])
        check_functions(request.get("tools", ()), "input_schema")
        require(all(each["content"] for each in messages), "messages must have non-empty content")
        for message, following in pairwise(messages):
            if called := [each["id"] for each in self.blocks(message, "tool_use")]:
                require(request.get("tools"), "requests with tool_use blocks must define tools")
                require(message["content"][0] == self.thinking, "expected `thinking`, but found `tool_use`")
                answered = [each["tool_use_id"] for each in self.blocks(following, "tool_result")]
                require(answered == called, "tool_use ids were found without tool_result blocks")

    def blocks(self, message, kind):
        return [each for each in message["content"] if isinstance(each, dict) and each["type"] == kind]

    def body(self, reply):
        content = [self.thinking, *[{"type": "text", "text": reply.text}] * bool(reply.text)]
        for i, (name, arguments) in enumerate(reply.calls):
            content.append({"type": "tool_use", "id": f"t_{len(self.requests)}_{i}", "name": name, "input": arguments})
        ending = reply.ending or ("tool_use" if reply.calls else "end_turn")
        message = {"id": "1", "type": "message", "role": "assistant", "model": "m", "content": content}
        return message | {"stop_reason": ending, "usage": {"input_tokens": 5, "output_tokens": 5}}

    def in_json_mode(self, request):
        return "output_config" in request


class Gemini(StandIn):
    def model(self):
        from langchain_google_genai import ChatGoogleGenerativeAI

        return ChatGoogleGenerativeAI(model="gemini-3-flash-preview", base_url=self.url, api_key="k", vertexai=False)

    def check(self, request):
        contents = request["contents"]
        check_turns([each["role"] for each in contents])
        functions = [each for tool in request.get("tools", ()) for each in tool["functionDeclarations"]]
        check_functions(functions, "parameters")
        for function in functions:
            require(function.get("parameters", {"properties": 1}).get("properties"), "should be non-empty for OBJECT")
        require(not (functions and self.in_json_mode(request)), "function calling with a mime type is unsupported")
        for content, following in pairwise(contents):
            if calls := [part for part in content["parts"] if "functionCall" in part]:
                require(calls[0].get("thoughtSignature"), "a call is missing its thought_signature")
                answered = [part["functionResponse"]["name"] for part in following["parts"]]
                require(answered == [part["functionCall"]["name"] for part in calls], "each call needs its response")

    def body(self, reply):
        parts = [{"text": THOUGHT, "thought": True}, *[{"text": reply.text}] * bool(reply.text)]
        for i, (name, arguments) in enumerate(reply.calls):
            parts.append({"functionCall": {"name": name, "args": arguments}} | ({} if i else self.signed))
        candidate = {"content": {"role": "model", "parts": parts}, "finishReason": reply.ending or "STOP"}
        return reply.extra or {"candidates": [candidate], "modelVersion": "gemini-3-flash-preview"}

    @property
    def signed(self):
        return {"thoughtSignature": SIGNATURE}

    def in_json_mode(self, request):
        return request.get("generationConfig", {}).get("responseMimeType") == "application/json"


class Ollama(StandIn):
    def model(self):
        from langchain_ollama import ChatOllama

        return ChatOllama(model="m", base_url=self.url, reasoning=True)

    def check(self, request):
        check_turns([each["role"] for each in request["messages"] if each["role"] != "system"])

    def body(self, reply):
        can_call = not self.in_json_mode(self.requests[-1])  # the grammar leaves no room for a call
        calls = [{"function": {"name": name, "arguments": arguments}} for name, arguments in reply.calls if can_call]
        message = {"role": "assistant", "content": reply.text, "thinking": THOUGHT, "tool_calls": calls}
        return {"model": "m", "message": message, "done": True, "done_reason": reply.ending or "stop"} | reply.extra

    def error(self, failure):
        return {"error": failure.message}

    def in_json_mode(self, request):
        return request.get("format") == "json"


@contextmanager
def serving(stand_in):
    with json_server(lambda request: stand_in.answer(request)) as stand_in.url:
        yield stand_in
