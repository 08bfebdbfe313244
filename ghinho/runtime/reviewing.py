"""Checking a reviewer's decision against the case as it stands, and making it a staff turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from ghinho.errors import Conflict, InvalidInput, NotFound, because
from ghinho.flow import Flow
from ghinho.flow.cases import changeable_cases
from ghinho.flow.checks import objection
from ghinho.flow.progress import Progress, derive, derived_from, state_of
from ghinho.flow.yamlfile import unknown
from ghinho.guard import follow
from ghinho.inputs import Action, Review
from ghinho.language.text import clean
from ghinho.limits import check_count, check_id, check_text
from ghinho.profile import Profile
from ghinho.runtime.attending import unconfirmed
from ghinho.runtime.desk import Desk
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry


@dataclass(frozen=True)
class Seen:
    """What a reviewer was looking at. Each part is optional."""

    case_id: int | None
    version: int | None
    values: Mapping[str, str]


@dataclass(frozen=True)
class Decision:
    """A reviewer's approval or rejection, as the console's case page sends it."""

    id: str  # the same when it is sent again
    case_id: int
    version: int
    approve: bool
    reason: str = ""
    fields: Sequence[str] = ()
    guarded: str | None = None  # the reason as the guard leaves it, once the reviewer has been shown that
    offered: Mapping[str, str] = field(default_factory=dict)  # the unconfirmed values that the reviewer was shown


class _Repeated(Exception):
    def __init__(self, entry: Entry) -> None:
        self.entry = entry


class Reviewer:
    def __init__(self, flow: Flow, stores: Stores, desk: Desk) -> None:
        self._flow, self._stores, self._desk = flow, stores, desk

    def review(
        self, thread_id: str, approve: bool, reason: str, fields: Sequence[str], seen: Seen, by: str | None
    ) -> Entry:
        _check(approve, reason, fields)
        for number, what in ((seen.case_id, "case_id"), (seen.version, "version")):
            if number is not None:
                check_count(number, what)
        names = [fields] if isinstance(fields, str) else fields
        return self._desk.act(thread_id, partial(self._decide, thread_id, approve, reason, names, seen), by)

    def decide(self, decision: Decision, by: str | None) -> Entry:
        """As `review`, in the chat where the customer waits. Sent again, it returns the turn that it made before."""
        approve, reason, fields = decision.approve, decision.reason, decision.fields
        _check(approve, reason, fields)
        message_id = check_id(f"decision-{decision.id}", "decision's id")
        thread_id = self.thread_for(owner_of(self._stores, decision.case_id))
        if thread_id is None:
            raise because(Conflict(f"the customer of case {decision.case_id} has no thread here"), "case_no_chat")

        def action(profile: Profile) -> Action:
            if earlier := self._stores.inbox.of_customer(profile.customer_id, message_id):
                raise _Repeated(earlier)
            seen = Seen(decision.case_id, decision.version, {})
            review = self._decide(thread_id, approve, reason, fields, seen, profile)
            flow = self._under_review(thread_id, profile, decision.case_id)
            if approve and unconfirmed(self._flow, flow, self._stores, profile) != decision.offered:
                raise _changed("the values that wait for the customer's yes are not those that the reviewer saw")
            thread = self._stores.threads.binding(thread_id)
            guarded = follow(review.reason, self._flow.languages, thread.expecting if thread else None)
            if guarded.found and guarded.text != decision.guarded:
                raise because(Conflict("the guard would change the reason"), "reason_guarded", text=guarded.text)
            return review

        try:
            entry = self._desk.act(thread_id, action, by, message_id)
        except _Repeated as repeated:
            entry = repeated.entry
            if not self._is_same(decision, entry):
                raise because(Conflict("another decision was made under this id"), "case_changed") from None
        if entry.status == "set_aside":
            raise because(Conflict("the decision's turn failed, and was set aside"), "decision_failed")
        if entry.status != "answered":
            raise because(Conflict("the case closed before the decision's turn"), "case_changed")
        return entry

    def thread_for(self, customer_id: str) -> str | None:
        """Where the customer is told: where they last wrote, or else their latest thread of the served flow."""
        stores, flow = self._stores, self._flow.name
        if thread_id := stores.inbox.awaited_in(customer_id, flow):
            return thread_id
        threads = stores.threads.find({"customer_id": customer_id, "flow": flow}, None, None, None, 1, 0)
        return threads[0].thread_id if threads else None

    def _decide(
        self, thread_id: str, approve: bool, reason: str, names: Sequence[str], seen: Seen, profile: Profile
    ) -> Review:
        flow = self._under_review(thread_id, profile, seen.case_id)
        case, progress = profile.cases[flow.name], derive(flow, profile)
        if seen.version not in (None, case.version):
            raise _changed(f"case {case.id} has changed since version {seen.version}; look at it again")
        if changed := [name for name, value in seen.values.items() if progress.values.get(name) != value]:
            raise _changed(f"{', '.join(changed)} changed after the reviewer saw it; look at the case again")
        if approve and (found := objection(flow, progress)):
            refusal = Conflict(f"case {case.id} cannot be approved: {found.field} fails one of the flow's checks")
            raise because(refusal, "case_fails_check", field=found.field)
        reopened = list(dict.fromkeys(each for name in names for each in asked_for(flow, clean(name), progress)))
        return Review(progress.stage.name, progress.covered, approve, reason.strip(), reopened, case.id)

    def _is_same(self, decision: Decision, entry: Entry) -> bool:
        """Whether the turn holds this very decision, and not one that was edited before it was sent again."""
        made = entry.action
        if not isinstance(made, Review) or (made.case_id, made.approve) != (decision.case_id, decision.approve):
            return False
        case = next(each for each in self._stores.cases.of(entry.customer_id) if each.id == made.case_id)
        flow, reason = self._flow.served[case.flow], decision.reason.strip()
        sources = (derived_from(flow, name, made.values) or name for name in map(clean, decision.fields))
        asked = {each for name in sources for each in [it for it in made.fields if it.startswith(f"{name}.")] or [name]}
        return asked == set(made.fields) and made.reason == follow(reason, self._flow.languages, entry.expecting).text

    def _under_review(self, thread_id: str, profile: Profile, case_id: int | None) -> Flow:
        """The flow of the one case that a decision can mean. One that waits comes before one already rejected."""
        cases = changeable_cases(self._flow.forms, profile)
        statuses = {flow: derive(flow, profile).status for flow, case in cases.items() if case_id in (None, case.id)}
        for status in ("waiting", "rejected"):
            meant = [flow for flow in statuses if statuses[flow] == status]
            if len(meant) > 1:
                listed = " or ".join(f"{cases[flow].id} ({flow.name})" for flow in meant)
                raise Conflict(f"this review could mean case {listed}; say which with its case id")
            if meant:
                return meant[0]
        if case_id is None:
            stage = state_of(self._flow, profile).stage
            closed = "; a closed case of its flow never changes" if not cases and profile.cases else ""
            raise Conflict(f"thread {thread_id!r} is not waiting for review; its stage is {stage}{closed}")
        case = next((each for each in self._stores.cases.of(profile.customer_id) if each.id == case_id), None)
        if case is None:
            raise NotFound(f"the customer of thread {thread_id!r} has no case {case_id}")
        if case.flow not in self._flow.served:
            raise Conflict(
                f"case {case_id} belongs to the flow '{case.flow}', which '{self._flow.name}' does not offer"
            )
        raise _changed(f"case {case_id} is not waiting for review; it is {case.status}")


def owner_of(stores: Stores, case_id: int) -> str:
    if customer_id := stores.cases.owner(case_id):
        return customer_id
    raise case_gone(case_id)


def case_gone(case_id: int) -> NotFound:
    return because(NotFound(f"there is no case {case_id}"), "case_gone")


def _changed(message: str) -> Conflict:
    return because(Conflict(message), "case_changed")


def _check(approve: bool, reason: str, fields: Sequence[str]) -> None:
    if not isinstance(approve, bool):
        raise InvalidInput("approve must be True or False")
    if approve and fields:
        raise InvalidInput("only a rejection reopens fields")
    if reason or not approve:
        check_text(reason, "reason")


def asked_for(flow: Flow, name: str, progress: Progress) -> list[str]:
    """The fields that the customer must give again: for a derived one its source, and for a group or item all."""
    open_to_review = [each for each in flow.fields if each in progress.covered or each not in progress.unwanted]
    members = [each for each in open_to_review if flow.fields[each].member and each.startswith(f"{name}.")]
    if name not in open_to_review and not members:
        raise InvalidInput(unknown("a field of this case", name, open_to_review))
    return [progress.asked_as(flow, each) for each in members or [name]]
