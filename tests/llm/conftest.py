"""Each conversation is played once with the real model and once without. A report follows the tests."""

import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

import pytest
from llm.llama import MODEL, llama_server
from llm.playing import play
from samples import model_server

from ghinho.models import calling, chat

OUTPUT_TOKENS = 64  # in place of the agent's cap, which this model would take a minute to overrun
SHAPES = {"địa_chỉ": '^[0-9]{1,3} [^"\\\\]{10,40}$', "cccd": "^(<number_1>|0[0-9]{11})$", "mã_số_thuế": "^0[0-9]{9}$"}


@dataclass
class Record:
    requests: list[dict] = field(default_factory=list)  # as the server got them
    fallbacks: Counter = field(default_factory=Counter)  # by cause
    replies: list[tuple[str, str]] = field(default_factory=list)  # a message, and the reply that vetting let through
    summaries: list[str] = field(default_factory=list)  # that vetting let through
    proposals: list[tuple[str, dict]] = field(default_factory=list)  # as written, and the values admitted


@pytest.fixture(scope="session")
def complete(tmp_path_factory):
    with llama_server(tmp_path_factory.mktemp("llama") / "server.log") as post:
        yield post


@pytest.fixture(scope="session")
def record(complete):
    """Points OPENAI_BASE_URL at the model, through a relay that records each request."""

    def relay(request):
        response = complete(request | {"max_completion_tokens": OUTPUT_TOKENS} | _made_to_guess(request))
        if not response.is_success:
            return response.status_code
        [choice] = response.json()["choices"]
        return choice["message"] | {"finish_reason": choice["finish_reason"]}

    with model_server(relay) as (url, requests), pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", url)
        patch.delenv("OPENAI_API_BASE", raising=False)
        patch.delenv("OPENAI_API_KEY", raising=False)
        patch.setattr(calling, "SECONDS", 300)  # a busy machine is not an outage
        seen = Record(requests)
        _watch(patch, chat, "read_reply", lambda said, _, b: seen.replies.append((b.messages[-1].text, said.text)))
        _watch(patch, chat, "vet_summary", lambda summary, *_: seen.summaries.append(summary))
        _watch(patch, chat.ChatModel, "_fall_back", lambda _, __, failure: seen.fallbacks.update([str(failure)]))
        _watch(patch, chat, "read_proposal", lambda it, raw, *_: seen.proposals.append((raw, it.values | it.probable)))
        yield seen
    _report(seen)


@pytest.fixture(scope="session")
def with_model(record, tmp_path_factory):
    return cache(lambda name: play(name, tmp_path_factory.mktemp(name) / "t.db", MODEL))


@pytest.fixture(scope="session")
def without_model(tmp_path_factory):
    return cache(lambda name: play(name, tmp_path_factory.mktemp(name) / "t.db"))


def _made_to_guess(request):
    """Asked for values, this model only echoes the prompt. A grammar makes it propose one of the right shape."""
    pending = json.loads(request["messages"][-1]["content"])["pending"] if "response_format" in request else None
    if (asked := (pending or "").removeprefix("the field ")) not in SHAPES:
        return {}
    value = {"type": "string", "pattern": SHAPES[asked]}
    command = _object({"type": {"const": "value"}, "field": {"const": asked}, "value": value})
    schema = _object({"commands": {"type": "array", "items": command, "minItems": 1, "maxItems": 1}})
    return {"response_format": {"type": "json_object", "schema": schema}}


def _object(properties):
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _watch(patch, owner, name, note):
    """Pass each result of a function, then its arguments, to `note`."""
    original = getattr(owner, name)

    def watched(*arguments):
        result = original(*arguments)
        note(result, *arguments)
        return result

    patch.setattr(owner, name, watched)


def _report(seen):
    print(f"\n\n{MODEL}: {len(seen.requests)} calls\n\nFallbacks: {seen.fallbacks.total()}")
    for cause, count in seen.fallbacks.most_common():
        print(f"  {count:3} {cause}")
    print(f"\nValues proposed: {len(seen.proposals)}")
    for raw, values in seen.proposals:
        print(f"  {'admitted' if values else 'refused'} {' '.join(raw.split())}")
    print(f"\nSummaries accepted: {len(seen.summaries)}", *seen.summaries, sep="\n  ")
    print(f"\nReplies accepted: {len(seen.replies)}")
    for message, reply in seen.replies:
        print(f"  {message!r}\n    → {reply!r}")
