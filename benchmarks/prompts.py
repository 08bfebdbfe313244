"""Prompt tokens and model calls, beside sending the whole history on every turn."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from langchain_core.language_models import SimpleChatModel
from langchain_core.messages import BaseMessage
from pydantic import Field

from benchmarks import workload
from benchmarks.measuring import InstantEmbeddings
from benchmarks.results import Chart, Figure, Invalid, Result, Setup
from ghinho import Agent, tokens

TITLE = "Prompt tokens and model calls"
METHOD = """
A scripted model counts the `o200k_base` tokens of every prompt that ghinho sends: to understand, to answer and to
summarize. It replies in two sentences and writes summaries of the full length allowed. The run fails if ghinho falls
back to its built-in model.

The other side makes one call a turn. It sends the same system message, the same transcript in full and the passages
that ghinho found for that turn, but no notes. Bounded is taken to mean that the costliest turn of the thread's second
half is within 1.1× that of its first half.
"""
LEAVES_OUT = """
This measures cost only, and says nothing about the quality of answers or summaries. It leaves out output tokens, the
few tokens that frame each message, and providers' discounts on a repeated prefix, which favour the whole history.
"""
BESIDE = "the whole history"
REPLIES = {
    False: "Dạ, em đã ghi nhận thông tin của mình rồi ạ. Em sẽ kiểm tra kỹ và báo lại ngay khi có kết quả.",
    True: "Thank you, I have made a note of that. I will look into it and let you know as soon as I hear more.",
}


class ScriptedModel(SimpleChatModel):
    """Tells ghinho's three tasks apart by the keys of their JSON."""

    prompt_tokens: list[int] = Field(default_factory=list)
    summaries: int = 0

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _call(self, messages: list[BaseMessage], *_: Any, **__: Any) -> str:
        self.prompt_tokens.append(sum(tokens.count(message.text) for message in messages))
        task = json.loads(messages[-1].text)
        if "fields" in task:
            return json.dumps({"values": {}, "notes": []})
        if "previous" in task:
            self.summaries += 1
            said = dict.fromkeys(text for author, text in task["messages"] if author == "human")
            return " ".join(" ".join(said).split()[: task["words"]])
        return REPLIES[task["language"] == "English"]


@dataclass
class Cost:
    """Prompt tokens by turn, on each side."""

    ours: list[float] = field(default_factory=list)
    whole: list[float] = field(default_factory=list)
    calls: int = 0
    summaries: int = 0


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, turns=120, summarize_over=1_500) if setup.quick else measure(folder, turns=500)


def measure(folder: Path, turns: int, summarize_over: int | None = None) -> Result:
    joining = _converse(folder, "onboarding", workload.onboarding(), None)
    support = _converse(folder, "support", workload.support(turns), summarize_over)
    if support.summaries < 2:
        raise Invalid("the support thread was too short to be summarized twice")
    figures = []
    for name, cost in ((f"an onboarding of {len(joining.ours)} turns", joining), (f"{turns} support turns", support)):
        figures.append(Figure(f"Prompt tokens, {name}", "", sum(cost.ours), BESIDE, sum(cost.whole)))
        figures.append(Figure(f"Model calls, {name}", "", cost.calls, BESIDE, len(cost.whole)))
    first, second = max(support.ours[: turns // 2]), max(support.ours[turns // 2 :])
    figures.append(Figure("Prompt tokens of the costliest turn, second half", "", second, "the first half", first, 1.1))
    series = {"ghinho": support.ours, "whole history": support.whole}
    return Result(
        figures,
        [f"The support thread was summarized {support.summaries} times."],
        [Chart("Prompt tokens a turn", "turn", list(range(1, turns + 1)), series)],
    )


def _converse(folder: Path, flow: str, texts: list[str], summarize_over: int | None) -> Cost:
    model, cost, history = ScriptedModel(), Cost(), 0
    db = folder / f"{flow}.db"
    with Agent(flow, db=db, model=model, embeddings=InstantEmbeddings(), summarize_over=summarize_over) as agent:
        agent.ingest(workload.POLICIES)
        for text in texts:
            earlier_calls = len(model.prompt_tokens)
            turn = agent.send("thread", text, customer_id="lan")
            if turn.usage.fell_back or turn.status != "answered":
                raise Invalid(f"a {flow} turn was not answered by the scripted model: {turn.usage.failure}")
            cost.ours.append(sum(model.prompt_tokens[earlier_calls:]))
            history += tokens.count(turn.text)
            cost.whole.append(history + sum(tokens.count(hit.text) for hit in turn.documents))
            history += tokens.count(turn.reply)
        if turn.state.missing:
            raise Invalid("the onboarding did not collect every field")
        system = agent.graph.get_state({"configurable": {"thread_id": "thread"}}).values["messages"][0]
    cost.whole = [each + tokens.count(system.text) for each in cost.whole]
    cost.calls, cost.summaries = len(model.prompt_tokens), model.summaries
    return cost
