"""The typed state that passes through the graph."""

from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from langchain_core.messages import BaseMessage
from langgraph.channels import UntrackedValue

from ghinho.dialogue.parts import Effect
from ghinho.dialogue.policy import Outcome
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.wording import Worded
from ghinho.flow.cases import Flows
from ghinho.inputs import Input
from ghinho.language.cues import DialogueCue
from ghinho.profile import Profile
from ghinho.records import Finding, Found
from ghinho.retrieval.notes import Embedded
from ghinho.understanding import Reading
from ghinho.understanding.commands import Command

FORMAT = 2  # of the checkpoint. The first lacks some keys of `dialogue`, whose defaults fit it.


@dataclass(frozen=True)
class Loaded:
    """The record as the turn found it."""

    profile: Profile
    flows: Flows
    scene: Scene
    had_a_card: bool = False  # on offer, even if the scene has since left that case


@dataclass(frozen=True)
class Query:
    """What is left of the message to search for and answer."""

    reading: Reading
    cues: frozenset[DialogueCue] = frozenset()
    text: str = ""  # with the order number that it goes on about


@dataclass(frozen=True)
class Writes:
    """What the turn commits, beside its checkpoint and its reply."""

    before: Profile
    after: Profile
    effects: tuple[Effect, ...]
    notes: list[Embedded]


class GraphInput(TypedDict):
    input: Annotated[Input, UntrackedValue]


class GraphState(TypedDict, total=False):
    # Checkpointed: plain JSON and messages only.
    format: int
    customer: str | None
    stage: str
    collected: list[str]
    missing: list[str]
    values: dict[str, str]
    messages: list[BaseMessage]  # the system message, perhaps a summary, then the recent ones
    tokens: int  # of the messages, each counted once
    dialogue: dict[str, Any]
    # For one turn only, in the order that the nodes add them.
    input: Annotated[Input, UntrackedValue]
    loaded: Annotated[Loaded, UntrackedValue]
    commands: Annotated[list[Command], UntrackedValue]
    query: Annotated[Query, UntrackedValue]
    finding: Annotated[Finding, UntrackedValue]
    memories: Annotated[list[Found], UntrackedValue]
    outcome: Annotated[Outcome, UntrackedValue]
    reply: Annotated[Worded, UntrackedValue]
    documents: Annotated[list[Found], UntrackedValue]  # those that it cites
    gap: Annotated[str, UntrackedValue]  # what was asked, and not answered at once
    failures: Annotated[list[str], UntrackedValue]  # of the user's own steps
    writes: Annotated[Writes, UntrackedValue]
