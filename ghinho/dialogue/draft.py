"""A decision in the making. Only `policy.decide` creates one, so its patterns change nothing outside it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ghinho.dialogue.parts import Effect, Prompt
from ghinho.dialogue.scene import Dialogue, Scene
from ghinho.flow import Flow
from ghinho.flow.cases import Flows, with_value
from ghinho.flow.progress import Progress
from ghinho.inputs import Input
from ghinho.profile import Fact, Profile
from ghinho.records import Note
from ghinho.understanding.commands import BadValue, Command

C = TypeVar("C", bound=Command)


@dataclass(frozen=True)
class Recalled:
    """What was found for the message outside the record."""

    documents: bool = False  # a passage or lesson answers it
    topics: bool = False  # some may, and can be offered
    look_up: bool = False  # one of the flow's tools will be called for it
    has_tools: bool = False
    has_model: bool = False  # a chat model, which may answer where nothing surely does
    notes: Sequence[str] = ()  # all that the customer has told us, when they ask and no one note answers
    recollected: bool = False  # a note answers it
    last_reply: str = ""  # when they ask for it again
    gist: str = ""  # of the thread, when the customer asks for a person


@dataclass
class Draft:
    flows: Flows
    input: Input
    commands: Sequence[Command]
    recalled: Recalled
    before: Scene  # once the case in hand is chosen
    now: Scene
    effects: list[Effect] = field(default_factory=list)
    question: Prompt | None = None  # one that must come before the form's
    # What became of the message.
    opened: bool = False  # a case, at the customer's request
    taken: list[str] = field(default_factory=list)
    corrected: list[str] = field(default_factory=list)
    refused: dict[str, BadValue] = field(default_factory=dict)
    deferred: list[str] = field(default_factory=list)
    removed: str | None = None  # a field of the item that was taken out
    reopened: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)  # were to be replaced, but no new value came
    card_dropped: bool = False
    offer_dropped: bool = False  # it says no to the values that were given to staff
    too_late: bool = False  # it would change a final case
    consent: bool | None = None  # given or refused just now
    denied: bool = False  # the read-back was called wrong, without saying where
    withdrawn: bool = False
    restarted: bool = False
    kept: bool = False  # it says no to withdrawing or restarting
    unclear: bool = False  # meant as an answer, but held none
    keeps_failing: bool = False
    notes: list[Note] = field(default_factory=list)

    @property
    def flow(self) -> Flow:
        return self.now.flow

    @property
    def progress(self) -> Progress:
        return self.now.progress

    @property
    def dialogue(self) -> Dialogue:
        return self.now.dialogue

    @property
    def moved_on(self) -> bool:
        return bool(self.taken or self.corrected or self.deferred or self.reopened or self.removed)

    def all(self, kind: type[C]) -> list[C]:
        return [command for command in self.commands if isinstance(command, kind)]

    def has(self, *kinds: type[Command]) -> bool:
        return any(isinstance(command, kinds) for command in self.commands)

    def answers(self, kind: str) -> bool:
        """Whether the message follows that question. In a burst, an "ok" can be typed before it is shown."""
        return self.dialogue.pending == kind and self.dialogue.shown_at < self.input.at

    def set_profile(self, profile: Profile) -> None:
        self.now = self.now.with_profile(profile)

    def set_dialogue(self, **changes: Any) -> None:
        if any(getattr(self.dialogue, key) != value for key, value in changes.items()):
            self.now = replace(self.now, dialogue=replace(self.dialogue, **changes))

    def set_case(self, **changes: Any) -> None:
        self.set_profile(self.now.profile.with_case(replace(self.now.profile.cases[self.flow.name], **changes)))

    def set_standing(self, **changes: Any) -> None:
        self.set_profile(replace(self.now.profile, standing=replace(self.now.profile.standing, **changes)))

    def set_value(self, name: str, fact: Fact | None) -> None:
        self.set_profile(with_value(self.flows, self.flow, self.now.profile, name, fact))
