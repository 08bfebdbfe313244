"""Keeping a customer's cases in step with their values, and saying what became of each. All of it is pure."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ghinho.flow import Flow
from ghinho.flow.progress import Progress, accepts, derive, is_final
from ghinho.profile import NAME, CaseRecord, Fact, Profile
from ghinho.state import EventType

Flows = Mapping[str, Flow]  # by name: those that the agent serves, and the others in which the customer has a case


@dataclass(frozen=True)
class Announce:
    """An event. One about a case gains its `flow` and `case_id` when it is stored, as a new case has no id before."""

    type: EventType
    data: Mapping[str, Any]
    flow: str | None = None  # of the case that it is about
    host: str | None = None  # the served flow whose threads the case belongs with


def changeable(flow: Flow, profile: Profile) -> CaseRecord | None:
    """The customer's current case of the flow, unless it is final."""
    case = profile.cases.get(flow.name)
    return case if case and not is_final(flow, case) else None


def changeable_cases(flows: Iterable[Flow], profile: Profile) -> dict[Flow, CaseRecord]:
    return {flow: case for flow in flows if (case := changeable(flow, profile))}


def with_value(flows: Flows, flow: Flow, profile: Profile, name: str, fact: Fact | None) -> Profile:
    """Set or clear a field of the flow: in the profile, or in its case when the value is that case's alone."""
    case = changeable(flow, profile)
    if case and name in case.declined:
        case = replace(case, declined={key: value for key, value in case.declined.items() if key != name})
        profile = profile.with_case(case)
    if case and name in flow.specs and _is_the_cases_own(flows, flow, profile, name, fact):
        return profile.with_case(replace(case, facts=_with(case.facts, name, fact)))
    return replace(profile, facts=_with(profile.facts, name, fact))


def vouch(flows: Flows, before: Profile, after: Profile) -> Profile:
    """Let the company's edit pass the read-backs and reviews that the old values had passed.

    A read-back that is pending vouches for nothing, so the customer sees every value that they agree to.
    """
    for flow, case in changeable_cases(flows.values(), after).items():
        if (then := derive(flow, before)).stage.kind != "confirm":
            checked = _checked(flow, case, then)
            edits = {k: v for k, v in derive(flow, after).values.items() if k in checked and then.values.get(k) != v}
            after = after.with_case(replace(case, vouched={**case.vouched, **edits}))
    return after


def settle(flows: Flows, before: Profile, after: Profile, now: str) -> Profile:
    """Bring each case's status, stage and values up to date. One that changed gets the customer's next version."""
    version = max((case.version for case in before.cases.values()), default=0)
    for name, case in after.cases.items():
        if name not in flows or (after.facts is before.facts and case is before.cases.get(name) and case.version):
            continue
        case = _restated(flows[name], case, derive(flows[name], after), now)
        if case != before.cases.get(name) or not case.version:
            version += 1
            after = after.with_case(replace(case, version=version))
    return after


def announce(case: CaseRecord, now: str) -> tuple[CaseRecord, list[Announce]]:
    """The events that the case owes, but for `rejected`, which goes with a ruling.

    It notes what has been announced, so that nothing is announced twice.
    """
    if (case.stage, case.status) == (case.announced_stage, case.announced_status):
        return case, []
    events = []
    if case.stage != case.announced_stage:
        offered = case.flow if case.flow != case.host else None
        events.append(Announce("stage", {"from": case.announced_stage, "to": case.stage}, offered))
    match case.status:
        case "completed" if not case.completed_at:
            case = replace(case, completed_at=now)
            events.append(Announce("completed", {"values": dict(case.values)}, case.flow))
        case "waiting":
            events.append(Announce("review", {"stage": case.stage}, case.flow))
        case "withdrawn":
            events.append(Announce("withdrawn", {}, case.flow))
    case = replace(case, announced_stage=case.stage, announced_status=case.status)
    return case, [replace(event, host=case.host) for event in events]


def _restated(flow: Flow, case: CaseRecord, progress: Progress, now: str) -> CaseRecord:
    """A case that stays closed keeps its values as decided, whatever the company edits."""
    values, stays_closed = progress.values, not case.is_undecided and progress.status == case.status
    vouched = {name: value for name, value in case.vouched.items() if values.get(name) == value}
    if stays_closed:
        decided = {*vouched, *([] if NAME in flow.fields else [NAME])}
        values = {name: kept for name in values if (kept := (case.values if name in decided else values).get(name))}
    closed = None if progress.status in ("open", "waiting") else (stays_closed and case.closed) or now
    case = replace(case, status=progress.status, stage=progress.stage.name, closed=closed)
    return replace(case, values=values, vouched=vouched, final=is_final(flow, case))


def _is_the_cases_own(flows: Flows, flow: Flow, profile: Profile, name: str, fact: Fact | None) -> bool:
    """Besides `scope: case`: two flows can mean different things by one name, and neither may overwrite the other."""
    if flow.specs[name].scope == "case" or name in profile.cases[flow.name].facts:
        return True
    if fact is None or (held := profile.facts.get(name)) is None:
        return False
    others = [
        other
        for other, case in changeable_cases(flows.values(), profile).items()
        if other is not flow and name in other.specs and name not in case.facts and case.values.get(name) == held.value
    ]
    if profile.cases[flow.name].values.get(name) != held.value and not accepts(flow, name, held.value):
        return bool(others) or (held.origin == "company" and fact.origin == "customer")
    return any(not accepts(other, name, fact.value) for other in others)


def _with(facts: Mapping[str, Fact], name: str, fact: Fact | None) -> Mapping[str, Fact]:
    if fact is None:
        return {key: each for key, each in facts.items() if key != name} if name in facts else facts
    return facts if name in facts and facts[name].value == fact.value else {**facts, name: fact}


def _checked(flow: Flow, case: CaseRecord, progress: Progress) -> set[str]:
    """The fields that a read-back or a review has been through."""
    passed = flow.stages[: flow.stages.index(progress.stage)]
    last = max((i for i, stage in enumerate(passed) if stage.confirm or stage.review), default=0)
    ahead = passed if progress.status == "completed" else passed[:last]
    reviewed = (name for each in case.reviews.values() if each["approved"] for name in each["values"] or ())
    return {*case.confirmed, *reviewed, *(name for stage in ahead for name in stage.collect)}
