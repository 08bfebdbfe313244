"""What is known of a customer: their values, and how far their case has come in a flow."""

from dataclasses import dataclass, field
from typing import Literal, TypedDict

NAME = "customer"  # the field that holds the customer's name
TIER = "tier"  # set by the company, never by the customer

Origin = Literal["customer", "company"]


class Consent(TypedDict):
    wording: str
    given: bool
    at: str
    thread_id: str
    message_id: str


class Review(TypedDict):
    approved: bool
    reason: str
    values: dict[str, str] | None  # what the decision holds for; None when it only reopened fields


class Handover(TypedDict):
    at: str
    summary: str | None


@dataclass
class Case:
    """A customer's dealings with one flow, shared by all their threads. Stored as JSON."""

    consents: list[Consent] = field(default_factory=list)
    confirmed: dict[str, str] = field(default_factory=dict)  # the values read back and agreed to
    reviews: dict[str, Review] = field(default_factory=dict)  # the last decision of each review stage
    skipped: list[str] = field(default_factory=list)  # optional fields that the customer passed over
    handover: Handover | None = None
    completed_at: str | None = None
    announced_stage: str | None = None  # where the events have said that the case stands
    announced_waiting: str | None = None


@dataclass
class Profile:
    """A working copy: `change` notes what must be written back."""

    customer_id: str
    values: dict[str, str] = field(default_factory=dict)
    fact_ids: dict[str, int] = field(default_factory=dict)
    from_company: set[str] = field(default_factory=set)  # the fields whose values the company set
    language: str | None = None
    address_form: str | None = None
    case: Case = field(default_factory=Case)
    changes: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)  # new value, and its source

    def change(self, name: str, value: str | None, source: str | None = None) -> None:
        """Set a value, or with None reopen the field."""
        if self.values.get(name) == value:
            return
        self.changes[name] = value, source
        self.from_company.discard(name)
        if value is None:
            del self.values[name]
        else:
            self.values[name] = value
