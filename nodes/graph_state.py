"""The typed state that passes through the graph."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypedDict

from langchain_core.messages import BaseMessage
from langgraph.channels import UntrackedValue

from ghinho.fields import Invalid
from ghinho.flow.progress import Progress
from ghinho.profile import Profile
from ghinho.records import Found, Note
from ghinho.understanding import Reading, Situation

FORMAT = 1  # of the checkpoint
Pending = Literal["field", "change", "consent", "confirm", "which", "person"]


@dataclass
class Dialogue:
    """What is true only of this thread, just now. Checkpointed as plain JSON."""

    replies: int = 0
    pending: Pending | None = None  # what the last reply asked for
    asked: str | None = None  # the field last asked for
    shown: dict[str, str] = field(default_factory=dict)  # the values read back, or the consent's wording
    shown_at: str = ""
    changing: list[str] = field(default_factory=list)  # known fields to be replaced; they keep their values till then
    deferred: list[str] = field(default_factory=list)
    recent: list[str] = field(default_factory=list)  # the fields last given or refused, newest first
    held: dict[str, list[str]] = field(default_factory=dict)  # value and message id, waiting for consent
    failures: int = 0  # answers in a row that could not be used
    subject: str = ""  # what "it" means: the last order number or the like


@dataclass
class Recalled:
    """What `recall` found for this message. Later nodes work on its `profile` and `dialogue`."""

    profile: Profile
    before: Progress
    dialogue: Dialogue
    situation: Situation
    reading: Reading
    cues: frozenset[str]  # see `subject.cues_in`
    about: str  # the message, with the subject that it goes on about
    documents: list[Found]
    memories: list[Found]


@dataclass
class Outcome:
    """What `collect` made of the message."""

    progress: Progress
    taken: list[str] = field(default_factory=list)
    corrected: list[str] = field(default_factory=list)
    refused: dict[str, Invalid] = field(default_factory=dict)
    deferred: list[str] = field(default_factory=list)
    reopened: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    consent: bool | None = None  # given or refused just now
    denied: bool = False  # the read-back was called wrong, without saying where
    unchanged: list[str] = field(default_factory=list)  # were to be replaced, but no new value came
    unclear: bool = False  # meant as an answer, but held none
    keeps_failing: bool = False
    asks_status: bool = False  # of the application


@dataclass(frozen=True)
class Reply:
    text: str
    asked: str | None = None
    gap: bool = False  # a question that nothing covered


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
    # For one turn only.
    recalled: Annotated[Recalled, UntrackedValue]
    outcome: Annotated[Outcome, UntrackedValue]
    reply: Annotated[Reply, UntrackedValue]
