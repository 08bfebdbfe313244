"""What is on record of a customer: their values, their cases, and their standing with the flow being served.

Nothing here is ever changed in place. A turn makes a new `Profile`, and the store writes the difference.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ghinho.state import CaseStatus

NAME = "customer"  # the field that holds the customer's name
TIER = "tier"  # set by the company, never by the customer

Origin = Literal["customer", "company"]


class Fact(NamedTuple):
    """A value, and where it came from."""

    value: str
    origin: Origin = "customer"
    source: str | None = None  # the message's id, or the imported file
    id: int | None = None  # once it is stored
    at: str | None = None  # and when


class Consent(TypedDict):
    wording: str
    given: bool
    at: str
    thread_id: str
    message_id: str


class Ruling(TypedDict):
    approved: bool
    reason: str
    values: dict[str, str] | None  # what the decision holds for; None when it only reopened fields
    by: NotRequired[str | None]
    at: NotRequired[str]


class Handover(TypedDict):
    at: str
    summary: str | None


@dataclass(frozen=True)
class CaseRecord:
    """One application. `status`, `stage` and `values` are derived by `flow.cases`, and stored for listings."""

    flow: str
    host: str  # the served flow, in whose threads the case last moved
    opened: str
    id: int | None = None  # once it is stored
    status: CaseStatus = "open"
    stage: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    version: int = 0
    closed: str | None = None
    final: bool = False  # it never changes again
    facts: Mapping[str, Fact] = field(default_factory=dict)  # values of this case alone, which hide the profile's
    consents: tuple[Consent, ...] = ()
    confirmed: Mapping[str, str] = field(default_factory=dict)  # the values read back and agreed to
    vouched: Mapping[str, str] = field(default_factory=dict)  # the company's edits of values already checked
    declined: Mapping[str, str] = field(default_factory=dict)  # values on record that one of its checks refused
    reviews: Mapping[str, Ruling] = field(default_factory=dict)  # the last decision of each review stage
    skipped: tuple[str, ...] = ()  # optional fields that the customer passed over
    completed_at: str | None = None  # when completion was announced
    announced_stage: str | None = None  # where the events have said that the case stands
    announced_status: str | None = None

    @property
    def is_undecided(self) -> bool:
        return self.status in ("open", "waiting")


@dataclass(frozen=True)
class Standing:
    """What a customer's threads of one served flow share."""

    stage: str | None = None  # the served flow's own, once announced; it shows while no case is active
    active: str | None = None  # the flow of the case that `state` follows
    handover: Handover | None = None


@dataclass(frozen=True)
class Profile:
    customer_id: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    language: str | None = None
    address_form: str | None = None
    standing: Standing = Standing()
    cases: Mapping[str, CaseRecord] = field(default_factory=dict)  # the current one of each flow
    offered: Mapping[str, str] = field(default_factory=dict)  # given to staff, and not yet confirmed; loaded for a turn

    @cached_property
    def values(self) -> dict[str, str]:
        return {name: fact.value for name, fact in self.facts.items()}

    def with_case(self, case: CaseRecord) -> "Profile":
        return replace(self, cases={**self.cases, case.flow: case})
