"""Deciding a case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ghinho.errors import Conflict, InvalidInput, NotFound
from ghinho.flow import Flow
from ghinho.flow.cases import changeable_cases
from ghinho.flow.checks import objection
from ghinho.flow.progress import Progress, derive, state_of
from ghinho.flow.yamlfile import unknown
from ghinho.inputs import Action, Review
from ghinho.language.text import clean
from ghinho.limits import check_count, check_text
from ghinho.profile import Profile
from ghinho.runtime.desk import Desk
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry


@dataclass(frozen=True)
class Seen:
    """What a reviewer was looking at. Each part is optional."""

    case_id: int | None
    version: int | None
    values: Mapping[str, str]


class Reviewer:
    def __init__(self, flow: Flow, stores: Stores, desk: Desk) -> None:
        self._flow, self._stores, self._desk = flow, stores, desk

    def review(
        self, thread_id: str, approve: bool, reason: str, fields: Sequence[str], seen: Seen, by: str | None
    ) -> Entry:
        if not isinstance(approve, bool):
            raise InvalidInput("approve must be True or False")
        if approve and fields:
            raise InvalidInput("only a rejection reopens fields")
        if reason or not approve:
            check_text(reason, "reason")
        for number, what in ((seen.case_id, "case_id"), (seen.version, "version")):
            if number is not None:
                check_count(number, what)
        names = [clean(name) for name in ([fields] if isinstance(fields, str) else fields)]
        reason = reason.strip()

        def action(profile: Profile) -> Action:
            flow = self._under_review(thread_id, profile, seen.case_id)
            case, progress = profile.cases[flow.name], derive(flow, profile)
            if seen.version not in (None, case.version):
                raise Conflict(f"case {case.id} has changed since version {seen.version}; look at it again")
            if changed := [name for name, value in seen.values.items() if progress.values.get(name) != value]:
                raise Conflict(f"{', '.join(changed)} changed after the reviewer saw it; look at the case again")
            if approve and (found := objection(flow, progress)):
                raise Conflict(f"case {case.id} cannot be approved: {found.field} fails one of the flow's checks")
            reopened = list(dict.fromkeys(each for name in names for each in _asked_for(flow, name, progress)))
            return Review(progress.stage.name, progress.covered, approve, reason, reopened, case.id)

        return self._desk.act(thread_id, action, by)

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
        raise Conflict(f"case {case_id} is not waiting for review; it is {case.status}")


def _asked_for(flow: Flow, name: str, progress: Progress) -> list[str]:
    """The fields that the customer must give again: for a derived one its source, and for a group or item all."""
    open_to_review = [each for each in flow.fields if each in progress.covered or each not in progress.unwanted]
    members = [each for each in open_to_review if flow.fields[each].member and each.startswith(f"{name}.")]
    if name not in open_to_review and not members:
        raise InvalidInput(unknown("a field of this case", name, open_to_review))
    return [progress.asked_as(flow, each) for each in members or [name]]
