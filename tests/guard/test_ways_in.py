"""A different secret is planted at every way in. None may reach the disk, a log, the chat model or the embedder."""

import asyncio
import inspect
import json
import logging
import random
import re
import string
from base64 import b64encode
from collections import namedtuple
from contextlib import suppress

import pytest
from cards import card_photo
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import Field
from samples import bytes_under, write
from server.support import running
from stdnum import luhn

from ghinho import Agent, Attachment, InvalidInput
from ghinho.guard import documents, guarding
from ghinho.inputs import Media
from ghinho.server import create_app

FLOW = """\
name: shop
fields:
  remark: {type: text, optional: true}
  photo: {type: id_card, optional: true}
  address: {type: address, optional: true}
  code: {type: pattern, pattern: 'K\\d+', validator: 'rules:known'}
checks: ['rules:fair']
stages:
  - {name: ask, collect: [code]}
  - {name: check, review: true}
  - {name: more, collect: [remark, photo, address]}
  - {name: done}
tools:
  - {use: look_up, pattern: 'DH\\d+'}
"""
IDS = {"thread_id", "customer_id", "message_id"}  # opaque, so that they match the channel's
EXEMPT = {
    "history.after": "a message's id",
    "threads.flow": "a filter",
    "threads.stage": "a filter",
    "cases.flow": "a filter",
    "remove_document.name": "only looked up",
    "file.file_id": "only looked up",
    "ingest.progress": "a function",
    "review.fields": "refused unless they are the flow's",
    "review.seen": "only compared",
}
RULES = """
from pathlib import Path


def known(value):
    if value == "K0":
        raise ValueError(Path(__file__).with_name("refusal.txt").read_text())
    if Path(__file__).with_name(f"{value}.down").exists():
        raise KeyError


def fair(values):
    if values["code"] == "K1":
        return "code", Path(__file__).with_name("objection.txt").read_text()
"""
Login = namedtuple("Login", "user password")


class Recorder(BaseChatModel):
    heard: list = Field(default_factory=list)
    says: list = Field(default_factory=list)  # what it writes in place of its usual answer

    @property
    def _llm_type(self):
        return "recorder"

    def bind_tools(self, *_, **__):
        return self

    def _generate(self, messages, *_, **__):
        self.heard.append(repr(messages))
        wants_commands = '"commands"' in messages[0].text
        usual = AIMessage('{"commands": [{"type": "question"}]}' if wants_commands else "Dạ, em đã xem ạ.")
        message = self.says.pop() if self.says and not wants_commands else usual
        return ChatResult(generations=[ChatGeneration(message=message)])


class Embedder(DeterministicFakeEmbedding):
    heard: list = Field(default_factory=list)

    def embed_documents(self, texts):
        self.heard += texts
        return super().embed_documents(texts)

    def embed_query(self, text):
        self.heard.append(text)
        return super().embed_query(text)


class Garden:
    """An agent, and the secrets that were given to it."""

    def __init__(self, folder, seed):
        self.folder, self.random, self.planted, self.results = folder, random.Random(seed), {}, []
        self.model, self.embedder = Recorder(), Embedder(size=16)

        def look_up(number: str):
            """An order."""
            if isinstance(result := self.results.pop() if self.results else "đang giao", Exception):
                raise result
            return result

        self.file("rules.py", RULES)
        flow = write(folder / "in" / "shop.yaml", FLOW)
        options = {"model": self.model, "embeddings": self.embedder, "tools": [look_up]}
        self.agent = Agent(flow, db=folder / "db" / "shop.db", **options)

    def card(self, way):
        digits = "4" + "".join(self.random.choices(string.digits, k=14))
        return self._noted(digits + luhn.calc_check_digit(digits), way)

    def word(self, way):
        """A password that only its label gives away."""
        return self._noted("".join(self.random.choices("bcdfghkmnpqrtvxz", k=12)), way)

    def text(self, way):
        wording = self.random.choice(["mật khẩu là {}", "mat khau cua minh la {}", "my password is {}", "thẻ {}"])
        return wording.format(self.card(way) if wording.startswith("thẻ") else self.word(way))

    def talk(self, way):
        asked = self.random.choice(["Chị đọc giúp em mật khẩu nhé", "minh gui mat khau nhe", "What is your password?"])
        filler, sorry = self.random.choice(["ok em", "doi chut", "one sec"]), self.random.choice(["à nhầm", "sorry,"])
        return [asked, filler, self.word(way), f"{sorry} {self.word(way)}"]

    def thread(self, *said):
        name = f"t{self.random.randrange(10**6)}"
        for text in said or ["alo"]:
            self.agent.send(name, text, customer_id=name)
        return name

    def set_aside(self):
        code = f"K{self.random.randrange(100, 1000)}"
        down = self.file(f"{code}.down", "")
        thread = self.thread("alo", code)
        down.unlink()
        return thread

    def file(self, name, text):
        return write(self.folder / "in" / name, text)

    def _noted(self, secret, way):
        self.planted[secret] = way
        return secret

    def leaks(self, records):
        logs = "".join(logging.Formatter().format(each) + repr(vars(each)) for each in records)
        seen = bytes_under(self.folder / "db") + repr((logs, self.model.heard, self.embedder.heard)).encode()
        return {way for secret, way in self.planted.items() if secret.encode() in seen}


def through_python(g):
    agent = g.agent
    g.thread(g.text("send.text"), *g.talk("send.text"))
    asyncio.run(agent.asend(g.thread(), g.text("asend.text")))
    agent.send(g.thread(), "", attachments=[Attachment(b"", f"scan_{g.card('send.attachments')}.jpg")])
    asyncio.run(agent.asend(g.thread(), "", attachments=[Attachment(b"", g.text("asend.attachments"))]))
    photo = card_photo(address=f"12 Lê Lợi, Quận 1, thẻ {g.card('an ID card’s code')}")
    assert agent.send(g.thread(), "", attachments=[Attachment(photo)]).attachments[0].verdict == "card"
    agent._reception.from_channel("pager", "7", "m1", "", (Media("file", "r", g.card("a channel's file name")),), 0)
    thread = g.thread()
    agent.take_over(thread, by=g.card("take_over.by"))
    for text in (g.text("reply.text"), *g.talk("reply.text")):
        agent.reply(thread, text, by=g.card("reply.by"))
    agent.hand_back(thread, by=g.card("hand_back.by"))
    agent.retry(g.set_aside(), by=g.card("retry.by"))
    g.file("refusal.txt", g.card("a validator's message"))
    g.file("objection.txt", g.card("a check's reason"))
    g.thread("alo", "K0", "K1")
    agent.review(g.thread("K12"), approve=False, reason=g.text("review.reason"), by=g.card("review.by"))

    for text in (g.text("remember.text"), *g.talk("remember.text")):
        agent.remember(thread, text, thread_id="old")
    agent.remember(thread, "giao trễ", speaker=g.card("remember.speaker"), source=g.text("remember.source"))
    agent.recall(thread, g.text("recall.query"))
    way = "import_transcripts.path"
    lines = [{"text": text, "speaker": g.text(way), "source": g.card(way)} for text in (g.text(way), *g.talk(way))]
    agent.import_transcripts(g.file("old.jsonl", "\n".join(json.dumps({"customer_id": "lan"} | it) for it in lines)))
    way = "import_customers.path"
    agent.import_customers(g.file(f"{g.card(way)}.csv", f"customer_id,remark\nmai,quen\nhoa,{g.text(way)}\n"))
    with suppress(InvalidInput):
        agent.update_customer("lan", {"remark": g.text("update_customer.values")})

    agent.ingest(g.file("a.txt", g.text("ingest.paths")))
    agent.add_document("b.md", g.text("add_document.data").encode())
    with suppress(InvalidInput):
        agent.add_document(f"{g.card('add_document.name')}.txt", b"Giao trong 3 ngay.")
    agent.ingest(g.file(f"{g.card('ingest.paths')}.txt", "Giao trong 4 ngay."))
    agent.add_document("d.md", f"# Mật khẩu\n\n{g.word('a document’s heading')}".encode())
    agent.teach("Mật khẩu wifi là gì?", g.word("a lesson's question"))
    agent.teach(g.text("teach.question"), g.text("teach.answer"))
    agent.search(g.text("search.query"))
    agent.threads(query=g.text("threads.query"))


def through_tools_and_the_model(g):
    for result in (Login("lan", g.word("a tool's record")), f"user,password\nlan,{g.word('a tool’s table')}"):
        g.results.append(result)
        g.thread("đơn DH501 sao rồi?")
    g.results.append(RuntimeError(g.text("a tool's error")))
    g.thread("đơn DH502 sao rồi?")
    calls = [
        {"name": "look_up", "args": {"number": g.card("a call's arguments")}, "id": "c1"},
        {"name": g.card("a call's name"), "args": {}, "id": "c2"},
    ]
    reply = AIMessage(f"Dạ, mật khẩu là {g.word('the model’s reply')} ạ.")
    for message in (reply, *(AIMessage("", tool_calls=[call]) for call in calls)):
        g.model.says.append(message)
        g.thread("shop có bán diều sáo không?")
        assert not g.model.says


def through_http(g, client):
    def call(route, path, **body):
        """Each value of the body is a function that makes its secret."""
        data = {key: make(f"{route} {key}") if callable(make) else make for key, make in body.items()}
        assert client.request(route.split()[0], f"/v1/{path}", json=data).status_code in (200, 204, 422)

    thread, at = g.thread("K12"), "POST /v1/threads/{thread_id}"
    call(f"{at}/messages", f"threads/{g.thread()}/messages", text=g.text)
    upload = {"data": b64encode(b"%PDF-").decode(), "name": g.card(f"{at}/messages attachments")}
    call(f"{at}/messages", f"threads/{g.thread()}/messages", text="", attachments=[upload])
    call(f"{at}/review", f"threads/{thread}/review", approve=False, reason=g.text, by=g.card)
    call(f"{at}/take-over", f"threads/{thread}/take-over", by=g.card)
    call(f"{at}/reply", f"threads/{thread}/reply", text=g.text, by=g.card)
    call(f"{at}/hand-back", f"threads/{thread}/hand-back", by=g.card)
    call(f"{at}/retry", f"threads/{g.set_aside()}/retry", by=g.card)
    at = "/v1/customers/{customer_id}"
    call(f"PATCH {at}", "customers/lan", values=lambda way: {"remark": g.text(way)})
    call(f"POST {at}/notes", "customers/lan/notes", text=g.text, speaker=g.card, source=g.card)
    call(f"POST {at}/recall", "customers/lan/recall", query=g.text)
    call("POST /v1/search", "search", query=g.text)
    call("POST /v1/lessons", "lessons", question=g.text, answer=g.text)
    way = "PUT /v1/documents/{name} file"
    client.put("/v1/documents/c.txt", content=g.text(way).encode())


def plant(folder, seed, caplog):
    caplog.set_level("DEBUG", "ghinho")
    garden = Garden(folder, seed)
    with garden.agent, running(garden.agent) as client:
        through_python(garden)
        through_tools_and_the_model(garden)
        through_http(garden, client)
        leaks = garden.leaks(caplog.records)
        routes = create_app(garden.agent, api_key="a-key-for-tests-only").openapi()
    return set(garden.planted.values()), leaks | garden.leaks(caplog.records), routes


@pytest.mark.parametrize("seed", range(2))
def test_no_planted_secret_gets_out(tmp_path, caplog, seed):
    assert plant(tmp_path, seed, caplog)[1] == set()


def test_with_the_guard_off_they_do_and_no_way_in_is_forgotten(tmp_path, caplog, monkeypatch):
    """A new argument or route that takes text fails here, until it is planted above or listed as exempt."""
    monkeypatch.setattr(guarding, "_ROUNDS", 0)
    monkeypatch.setattr(guarding, "_guard_json", lambda text, *_, **__: text)
    monkeypatch.setattr(documents, "_marked", lambda text, _: text)
    monkeypatch.setattr(documents._Reader, "text", lambda _, text, *__: text)
    planted, leaks, api = plant(tmp_path, 0, caplog)
    assert planted - leaks == {"a tool's error", "threads.query"}  # only the error's type is kept, and no query

    arguments = {
        f"{verb}.{name}"
        for verb, method in inspect.getmembers(Agent, inspect.isfunction)
        for name, each in inspect.signature(method).parameters.items()
        if verb[0] != "_"
        and name not in IDS
        and re.search(r"\b(str|bytes|Path|Any|Attachment)\b|_empty", repr(each.annotation))
    } - {f"{verb}.self" for verb in dir(Agent)}
    assert arguments - planted == set(EXEMPT)
    with_a_body = {
        f"{method.upper()} {path}"
        for path, methods in api["paths"].items()
        for method, route in methods.items()
        if "requestBody" in route
    }
    assert with_a_body - {way.rpartition(" ")[0] for way in planted} == {"POST /v1/purge"}  # it takes a number
