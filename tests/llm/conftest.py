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
from ghinho.understanding import Reading

OUTPUT_TOKENS = 64  # in place of the agent's cap, which this model would take a minute to overrun
SHAPES = {"địa_chỉ": '^[0-9]{1,3} [^"\\\\]{10,40}$', "cccd": "^(<number_1>|0[0-9]{11})$", "mã_số_thuế": "^0[0-9]{9}$"}


@dataclass
class Record:
    requests: list[dict] = field(default_factory=list)  # as the server got them
    fallbacks: Counter = field(default_factory=Counter)  # by cause
    replies: list[tuple[str, str]] = field(default_factory=list)  # a message, and the reply that vetting let through
    summaries: list[str] = field(default_factory=list)  # that vetting let through
    proposals: list[tuple[str, str, str | None]] = field(default_factory=list)  # field, proposed, admitted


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
        _watch(patch, chat, "vet_reply", lambda reply, _, b, __: seen.replies.append((b.messages[-1].text, reply)))
        _watch(patch, chat, "vet_summary", lambda summary, *_: seen.summaries.append(summary))
        _watch(patch, chat.ChatModel, "_fall_back", lambda _, __, failure: seen.fallbacks.update([str(failure)]))
        _watch(patch, Reading, "admit", lambda value, _, name, raw: seen.proposals.append((name, raw, value)))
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
    if "response_format" not in request or not (asked := json.loads(request["messages"][-1]["content"])["asked"]):
        return {}
    schema = {"type": "string", "pattern": SHAPES[asked]}
    for key in (asked, "values"):
        schema = {"type": "object", "properties": {key: schema}, "required": [key], "additionalProperties": False}
    return {"response_format": {"type": "json_object", "schema": schema}}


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
    for name, raw, value in seen.proposals:
        print(f"  {'admitted' if value else 'refused'} {name}: {raw!r}")
    print(f"\nSummaries accepted: {len(seen.summaries)}", *seen.summaries, sep="\n  ")
    print(f"\nReplies accepted: {len(seen.replies)}")
    for message, reply in seen.replies:
        print(f"  {message!r}\n    → {reply!r}")
