"""A chat model that gives replies which another model wrote to the product's prompts, and notes those it lacks."""

import json
import re
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import pairwise
from typing import Any

from langchain_core.language_models import SimpleChatModel
from langchain_core.messages import BaseMessage

from evals.run import Case
from evals.text import folded
from ghinho.models.marks import MARKS, marks_in

SAME = 0.6  # the share of a cited passage's word pairs, or the other's, that makes them one passage
GONE = 99  # a number that no passage has


@dataclass
class Call:
    key: str
    prompt: list[BaseMessage]
    passages: list[str]
    reply: str | None  # with its citations renumbered for this prompt
    is_an_answer: bool

    @property
    def numbers(self) -> list[int]:
        return cited_numbers(self.reply or "")

    @property
    def cited(self) -> list[str]:
        return [self.passages[number - 1] for number in self.numbers if 0 < number <= len(self.passages)]


@dataclass
class Tape:
    """The replies by key, and the calls of the case being played."""

    replies: dict[str, Case]
    case: str = ""
    calls: list[Call] = field(default_factory=list)

    @property
    def lacking(self) -> Call | None:
        """The first call with no reply. What follows it is not what a real run would send."""
        return next((call for call in self.calls if call.reply is None), None)

    def start(self, *identity: object) -> None:
        self.case, self.calls = _digest(identity), []

    def play(self, prompt: list[BaseMessage]) -> str:
        """A call is known by its case, its task, the customer's message and how many such calls came before."""
        data = json.loads(prompt[-1].text)
        is_an_answer, passages = "passages" in data, [each["text"] for each in data.get("passages", ())]
        stem = f"{self.case}-{'answer' if is_an_answer else 'understand'}-{_digest(data.get('message'))[:4]}"
        key = f"{stem}-{sum(call.key.startswith(stem) for call in self.calls) + 1}"
        reply = _renumbered(self.replies[key], passages) if key in self.replies else None
        self.calls.append(Call(key, prompt, passages, reply, is_an_answer))
        if reply is None:
            raise LookupError(key)
        return reply


class ReplayModel(SimpleChatModel):
    tape: Any

    @property
    def _llm_type(self) -> str:
        return "replay"

    def _call(self, messages: list[BaseMessage], *_: Any, **__: Any) -> str:
        reply: str = self.tape.play(messages)
        return reply


def cited_numbers(reply: str) -> list[int]:
    return [int(number) for number in marks_in(reply) if number.isdigit()]


def _renumbered(kept: Case, passages: list[str]) -> str:
    def number(old: re.Match[str]) -> str:
        shares = [_overlap(kept["cited"].get(old[0], ""), each) for each in passages]
        return str(shares.index(max(shares)) + 1 if shares and max(shares)[0] >= SAME else GONE)

    reply: str = kept["reply"]
    return MARKS.sub(lambda marks: re.sub(r"\d+", number, marks[0]), reply) if passages or kept["cited"] else reply


def _overlap(a: str, b: str) -> tuple[float, int]:
    """A passage may have been cut differently since."""
    ours, theirs = (set(pairwise(re.findall(r"\w+", folded(each)))) for each in (a, b))
    return len(ours & theirs) / max(min(len(ours), len(theirs)), 1), len(ours & theirs)


def _digest(identity: object) -> str:
    return sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:8]
