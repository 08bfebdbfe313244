"""Where a turn takes place: which case it is about, and what its thread last asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from ghinho.flow import Flow
from ghinho.flow.cases import changeable, with_value
from ghinho.flow.progress import Progress, accepts, active_flow, derive
from ghinho.profile import CaseRecord, Fact, Profile
from ghinho.understanding import Situation
from ghinho.understanding.requests import Elsewhere

Pending = Literal[
    "field", "change", "value", "place", "consent", "confirm", "which", "person", "withdraw", "restart", "start",
    "card", "flow", "tool", "open",  # a tool's confirmation, and a chat model's own question
]  # fmt: skip
_YES_OR_NO = ("value", "card", "confirm", "person", "withdraw", "restart", "start", "tool", "open")
_UNMISTAKABLE = ("cccd", "tax_code")  # put off and sent later with no label, such a value is still meant as the answer


@dataclass(frozen=True)
class Dialogue:
    """What is true only of this thread, just now. Checkpointed as plain JSON."""

    replies: int = 0
    subject: str = ""  # what "it" means: the last order number or the like
    flow: str | None = None  # of the case that the rest is about
    pending: Pending | None = None  # what the last reply asked for
    asked: str | None = None  # the field last asked for
    shown: Mapping[str, str] = field(default_factory=dict)  # the values read back, the consent's wording, or a flow
    shown_at: str = ""
    brief: bool = False  # the read-back was only referred to, as something came in between
    options: Mapping[str, dict[str, Any]] = field(default_factory=dict)  # the command behind each one's text
    changing: Sequence[str] = field(default_factory=list)  # known fields to be replaced; they stay till then
    deferred: Sequence[str] = field(default_factory=list)
    recent: Sequence[str] = field(default_factory=list)  # the fields last given or refused, newest first
    held: Mapping[str, list[str]] = field(default_factory=dict)  # value and message id, waiting for consent
    card: Mapping[str, str] = field(default_factory=dict)  # an ID card's values and photo, waiting for a yes
    failures: int = 0  # answers in a row that could not be used
    asides: int = 0  # questions in a row, in place of an answer
    unreported: Mapping[str, str] = field(default_factory=dict)  # the journal's entry for a tool that was started
    requested: Sequence[str] = field(default_factory=list)  # the fields whose values staff are waiting for
    elsewhere: Elsewhere | None = None  # what they asked about, if it is not the customer's own details

    @property
    def awaited(self) -> Sequence[str]:
        """The fields that a message to staff may answer. The agent's last question stands until they ask another."""
        return [self.asked] if self.asked and self.pending in ("field", "change") else self.requested

    def unasked(self) -> "Dialogue":
        """Once staff have spoken, a yes or a bare value is for them."""
        return replace(self, requested=list(self.awaited), pending=None, asked=None, shown={}, options={}, brief=False)


@dataclass(frozen=True)
class Scene:
    host: Flow  # the flow being served
    flow: Flow  # that of the case in hand; with no case, the host
    profile: Profile
    dialogue: Dialogue
    progress: Progress  # derived from `profile`, so change that through `with_profile`

    @property
    def case(self) -> CaseRecord | None:
        """The case in hand, if it can still change."""
        return changeable(self.flow, self.profile) if self.flow.has_form else None

    @property
    def is_final(self) -> bool:
        """The case in hand is final."""
        return self.flow.has_form and self.flow.name in self.profile.cases and not self.case

    @property
    def handed_over(self) -> bool:
        return self.profile.standing.handover is not None

    @property
    def on_request(self) -> bool:
        """The form runs because the customer asked for it, and so yields when they turn to something else."""
        return self.flow is not self.host or bool(self.flow.spec.starts_with)

    @property
    def known(self) -> dict[str, str]:
        """The values on file. Beside a final case, the profile's may have moved on."""
        values = self.progress.values
        if not self.is_final:
            return values
        return {name: self.profile.values[name] if self.is_profiles(name) else value for name, value in values.items()}

    @property
    def on_file(self) -> dict[str, str]:
        """The case's values, then what else the customer has given. The company's other data is not read out."""
        given = {name: fact.value for name, fact in self.profile.facts.items() if fact.origin == "customer"}
        return self.known | {name: value for name, value in given.items() if name not in self.flow.fields}

    @cached_property
    def as_offered(self) -> "Scene":
        """As after a yes to all that was given to staff. In flow order, as one value can rule out another."""
        scene, flow = self, self.flow
        for name in (name for name in flow.fields if name in self.profile.offered):
            value, may_change = self.profile.offered[name], not self.is_final or self.is_profiles(name)
            if may_change and name not in scene.progress.unwanted and accepts(flow, name, value):
                scene = scene.with_profile(with_value({flow.name: flow}, flow, scene.profile, name, Fact(value)))
        return scene

    @property
    def to_confirm(self) -> dict[str, str]:
        """What was given to staff and is news to the form."""
        offered = self.profile.offered
        taken = self.as_offered.known if offered else {}
        return {name: value for name, value in taken.items() if offered.get(name) == value != self.known.get(name)}

    @property
    def offer(self) -> dict[str, str]:
        """The part of that which can be read back now: the form has begun, and any consent is given."""
        closed = self.progress.behind_consent
        return {k: v for k, v in self.to_confirm.items() if k not in closed} if self.case or self.is_final else {}

    @property
    def is_offering(self) -> bool:
        """Whether the pending question is that read-back."""
        return self.dialogue.pending == "value" and self.is_on_offer(self.dialogue.shown)

    def is_on_offer(self, values: Mapping[str, str]) -> bool:
        return values.items() <= self.profile.offered.items()

    @property
    def next_field(self) -> str | None:
        return next((name for name in self.progress.askable if name not in self.dialogue.deferred), None)

    @property
    def asked(self) -> str | None:
        """The field that a bare value would be for."""
        candidates = [*self.dialogue.changing, self.next_field, *self.progress.askable]
        is_reading_back = self.dialogue.card or self.is_offering
        return None if self.handed_over or is_reading_back else next(filter(None, candidates), None)

    @property
    def is_prompted(self) -> bool:
        """Whether a reply has asked for that field."""
        asked = self.asked
        awaited = asked in self.dialogue.deferred and asked and self.flow.fields[asked].type in _UNMISTAKABLE
        return bool(asked and (asked == self.dialogue.asked or awaited))

    def situation(self, text: str) -> Situation:
        """What the text is read against. A field being replaced reads as missing, so that a bare value can answer.

        A form that has been left expects nothing, unless the whole text is a value for its next field.
        """
        asked, dialogue = self.asked, self.dialogue
        if asked and self.on_request and not dialogue.pending and not accepts(self.flow, asked, text):
            asked = None
        return Situation(
            fields=tuple(self.flow.fields.values()),
            known={name: value for name, value in self.known.items() if name not in dialogue.changing}
            | dict(dialogue.shown if self.is_offering else dialogue.card),
            asked=asked,
            prompted=bool(asked) and self.is_prompted,
            recent=tuple(dialogue.recent),
            confirming=dialogue.pending in _YES_OR_NO or self.progress.stage.kind == "consent",
        )

    def is_profiles(self, name: str) -> bool:
        """Whether the case in hand took the field's value from the profile."""
        is_shared = name in self.flow.specs and self.flow.specs[name].scope == "customer"
        return is_shared and name in self.profile.values and name not in self.profile.cases[self.flow.name].facts

    def with_profile(self, profile: Profile) -> "Scene":
        is_same = profile.facts is self.profile.facts and profile.cases is self.profile.cases
        return replace(self, profile=profile, progress=self.progress if is_same else derive(self.flow, profile))

    def turned_to(self, flow: Flow, at: str | None = None) -> "Scene":
        """With that flow's case in hand. Given a time, a case is opened then, unless there is one to go on with."""
        return _with_case_in_hand(self.host, flow, self.profile, self.dialogue, at)


def set_scene(host: Flow, profile: Profile, dialogue: Dialogue, at: str) -> Scene:
    """A thread stays with the case that it is asking about, and otherwise follows the customer's active one."""
    own = host.served.get(dialogue.flow or "") if dialogue.pending else None
    flow = own if own and changeable(own, profile) else active_flow(host, profile)
    starts_by_itself = flow is host and host.has_form and not host.spec.starts_with and host.name not in profile.cases
    return _with_case_in_hand(host, flow, profile, dialogue, at if starts_by_itself else None)


def _with_case_in_hand(host: Flow, flow: Flow, profile: Profile, dialogue: Dialogue, open_at: str | None) -> Scene:
    """What the thread was asking is dropped when it was about another case."""
    case = changeable(flow, profile)
    if case and case.host != host.name:
        profile = profile.with_case(replace(case, host=host.name))
    elif open_at and not case:
        profile = profile.with_case(CaseRecord(flow.name, host.name, open_at))
    current = profile.cases.get(flow.name) if flow.has_form else None
    is_newer = current and dialogue.flow and (current.opened > dialogue.shown_at or not (case or current.id))
    if is_newer or (dialogue.flow or host.name) != flow.name:
        dialogue = Dialogue(
            dialogue.replies, dialogue.subject, shown_at=dialogue.shown_at, unreported=dialogue.unreported
        )
    profile = replace(profile, standing=replace(profile.standing, active=flow.name if current else None))
    scene = Scene(host, flow, profile, dialogue, derive(flow, profile))
    changing = [name for name in dialogue.changing if name in scene.known and not scene.handed_over]
    return replace(scene, dialogue=replace(dialogue, flow=flow.name, changing=changing))
