"""Playing a conversation through the agent, and keeping what the tests and the report look at."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml
from langchain_core.embeddings import DeterministicFakeEmbedding
from samples import checkpoint

from ghinho import Agent, Turn

HERE = Path(__file__).parent
SCRIPT = yaml.safe_load((HERE / "conversations.yaml").read_bytes())


@dataclass
class Played:
    turns: list[Turn] = field(default_factory=list)  # read back from the transcript
    summaries: list[str] = field(default_factory=list)
    looked_up: list[str] = field(default_factory=list)  # the order numbers that the tool was given


def play(name, db, model=None):
    conversation, played = SCRIPT["conversations"][name], Played()

    def order_status(number: str) -> str:
        """Where an order is."""
        played.looked_up.append(number)
        return SCRIPT["orders"][number]

    is_shop = conversation["flow"] == "shop"
    with Agent(
        HERE / "shop.yaml" if is_shop else conversation["flow"],
        db=db,
        model=model,
        embeddings=DeterministicFakeEmbedding(size=384),  # keywords find these documents
        tools=[order_status] if is_shop else [],
        summarize_over=conversation.get("summarize_over"),
    ) as agent:
        for document, text in SCRIPT["documents"].items():
            agent.add_document(document, text.encode())
        messages = conversation["messages"]
        threads = [f"t{i}" if conversation.get("a_thread_each") else "t" for i in range(len(messages))]
        for thread, text in zip(threads, messages, strict=True):
            agent.send(thread, text, customer_id=thread)
            second = checkpoint(agent, thread)["messages"][1]
            if second.type == "system" and second.text not in played.summaries:
                played.summaries.append(second.text)
        played.turns = [turn for thread in dict.fromkeys(threads) for turn in agent.history(thread)]
    return played
