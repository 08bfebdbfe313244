"""Where a case stands. It is derived afresh from the flow and the profile, so editing a flow strands nobody."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from ghinho.fields import Invalid, Member
from ghinho.flow import Flow
from ghinho.flow.spec import Condition, Stage, variants
from ghinho.profile import NAME, CaseRecord, Fact, Profile
from ghinho.state import CaseStatus, State

log = logging.getLogger("ghinho")
_UNOPENED = CaseRecord("", "", "")


@dataclass(frozen=True)
class Progress:
    stage: Stage
    status: CaseStatus
    values: dict[str, str]  # of the fields that apply, in flow order, the name among them
    missing: tuple[str, ...] = ()
    askable: tuple[str, ...] = ()  # the missing fields that may be asked for now
    optional: frozenset[str] = frozenset()  # the missing fields that may be skipped
    unwanted: frozenset[str] = frozenset()  # fields that do not apply, or are derived
    behind_consent: frozenset[str] = frozenset()  # fields that may not be stored yet
    covered: dict[str, str] = field(default_factory=dict)  # the values that the stage reads back or has reviewed
    rejection: str | None = None  # why staff refused these very values

    @property
    def state(self) -> State:
        values = {name: value for name, value in self.values.items() if name != NAME}
        missing = tuple(name for name in self.missing if name != NAME)
        return State(self.values.get(NAME), self.stage.name, tuple(values), missing, values)

    def asked_as(self, flow: Flow, name: str) -> str:
        """The field that the customer must give to change this one: for a derived field, its source."""
        rule = flow.specs[name].derive
        return self.asked_as(flow, rule.source) if rule and name in self.unwanted else name


def active_flow(host: Flow, profile: Profile) -> Flow:
    """The flow that the customer's state follows: that of the active case, or else the served one."""
    return host.served.get(profile.standing.active or "", host) if profile.standing.active in profile.cases else host


def state_of(host: Flow, profile: Profile) -> State:
    return derive(active_flow(host, profile), profile).state


def is_final(flow: Flow, case: CaseRecord) -> bool:
    """Whether the case never changes again. A flow may have become repeatable since it closed."""
    return case.final or (flow.spec.repeatable and not case.is_undecided)


def derive(flow: Flow, profile: Profile) -> Progress:
    """Where the customer's current case of the flow stands, or with none, where one would start."""
    case = profile.cases.get(flow.name, _UNOPENED)
    if is_final(flow, case):
        return _as_closed(flow, case)
    values, missing, blocked, optional = _settle_fields(flow, _stored(flow, profile, case), case)
    covered: dict[str, str] = {}
    for position, stage in enumerate(flow.stages):  # noqa: B007 - the stage that ends the loop is the current one
        if not _passed(stage, case, missing, dict(covered.items() - case.vouched.items())):
            break
        covered |= {name: values[name] for name in stage.collect if name in values}

    askable: list[str] = []
    behind_consent: list[str] = []
    collecting, consented = True, True
    for later in flow.stages[position:]:
        collecting &= later.kind == "collect"
        consented &= later.kind != "consent" or has_consent(later, case)
        askable += [name for name in later.collect if collecting and name in missing and name not in blocked]
        behind_consent += [] if consented else later.collect

    review = case.reviews.get(stage.name)
    rejection = review["reason"] if review and stage.review and review["values"] == covered else None
    statuses: dict[str, CaseStatus] = {"end": "completed", "review": "waiting" if rejection is None else "rejected"}
    if NAME not in flow.fields and NAME in profile.values:
        values[NAME] = profile.values[NAME]
    return Progress(
        stage=stage,
        status=statuses.get(stage.kind, "open"),
        values=values,
        missing=tuple(missing),
        askable=tuple(askable),
        optional=frozenset(optional),
        unwanted=frozenset(name for name in flow.fields if _unwanted(flow, name, values)),
        behind_consent=frozenset(behind_consent),
        covered=covered,
        rejection=rejection,
    )


def first_missing(flow: Flow, case: CaseRecord) -> str | None:
    """The field that an open case waits for, by its stored values alone."""
    _, missing, blocked, _ = _settle_fields(flow, case.values, case)
    return next((name for name in missing if name not in blocked), None)


def derived_from(flow: Flow, name: str, values: Mapping[str, str]) -> str | None:
    """The field that the customer gives, when this one's value is worked out from it."""
    rule = flow.specs[name].derive if name in flow.specs else None
    if rule and _derived(flow, name, values) is not None:
        return derived_from(flow, rule.source, values) or rule.source
    return None


def has_consent(stage: Stage, case: CaseRecord) -> bool:
    """Consent is to a wording: reword it, and customers are asked again."""
    answers = [each["given"] for each in case.consents if each["wording"] in variants(stage.consent)]
    return bool(answers and answers[-1])


def accepts(flow: Flow, name: str, value: str, since: date | None = None) -> bool:
    """Whether a value fits the field's type and range. A Python validator may be slow, so it runs only on entry."""
    target = flow.fields[name]
    try:
        return bool(
            (replace(target, validator=None) if target.validator else target).check(value, flow.languages, since)
        )
    except Invalid:
        return False


def _as_closed(flow: Flow, case: CaseRecord) -> Progress:
    stage = next((each for each in flow.stages if each.name == case.stage), None) or Stage(name=case.stage)
    rejection = case.reviews[case.stage]["reason"] if case.status == "rejected" else None
    return Progress(stage, case.status, dict(case.values), rejection=rejection)


def _passed(stage: Stage, case: CaseRecord, missing: list[str], to_check: dict[str, str]) -> bool:
    match stage.kind:
        case "collect":
            return not any(name in missing for name in stage.collect)
        case "consent":
            return has_consent(stage, case)
        case "confirm":
            return to_check.items() <= case.confirmed.items()
        case "review":
            review = case.reviews.get(stage.name)
            return bool(review and review["approved"] and to_check.items() <= (review["values"] or {}).items())
    return False


def _settle_fields(
    flow: Flow, stored: Mapping[str, str], case: CaseRecord
) -> tuple[dict[str, str], list[str], set[str], set[str]]:
    """The values that count, the missing fields, those that wait on another field, and those that may be skipped."""
    begun = {(member.group, member.number) for name in stored if (member := flow.fields[name].member)}
    values: dict[str, str] = {}
    missing: list[str] = []
    blocked: set[str] = set()
    optional: set[str] = set()
    for name, spec in flow.specs.items():
        member = flow.fields[name].member
        is_spare = bool(member and member.extra and (member.group, member.number) not in begun)
        if not _holds(spec.when, values) or (member and is_spare and not _invites(flow, member, begun)):
            continue
        if rule := spec.derive:
            if any(each in missing for each in rule.when) or (_holds(rule.when, values) and rule.source in missing):
                missing.append(name)
                blocked.add(name)
                continue
            if rule.using and not flow.runs_code and _holds(rule.when, values):  # only its own agent can work it out
                unchanged = name in case.values and case.values.get(rule.source) == values.get(rule.source)
                values |= {name: case.values[name]} if unchanged else {}
                continue
            if (derived := _derived(flow, name, values)) is not None:
                values[name] = derived
                continue
        if name in stored:
            values[name] = stored[name]
        elif spec.type == "id_card" and name in case.skipped:  # even a required one, once its number is typed
            continue
        elif not (spec.optional or is_spare):
            missing.append(name)
        elif name not in case.skipped:
            missing.append(name)
            optional.add(name)
    return values, missing, blocked, optional


def _stored(flow: Flow, profile: Profile, case: CaseRecord) -> dict[str, str]:
    """The valid values on record: the case's own, and the profile's for fields that are not asked anew."""
    since = datetime.fromisoformat(case.opened).astimezone().date() if case.opened else None
    facts = {
        name: case.facts.get(name) or (profile.facts.get(name) if spec.scope == "customer" else None)
        for name, spec in flow.specs.items()
    }
    return {
        name: fact.value
        for name, fact in facts.items()
        if fact and case.declined.get(name) != fact.value
        if _was_validated(flow, case, name, fact) or accepts(flow, name, fact.value, since)
    }


def _was_validated(flow: Flow, case: CaseRecord, name: str, fact: Fact) -> bool:
    """A validator may return what the field's type would refuse. That stands, unless it came through another flow."""
    is_upgraded = case.id is not None and not case.version
    is_ours = fact.id is None or fact.origin == "company" or name in case.facts or case.values.get(name) == fact.value
    return bool(flow.specs[name].validator) and (is_ours or is_upgraded)


def _invites(flow: Flow, member: Member, begun: set[tuple[str, int]]) -> bool:
    """Whether to ask this field of an item that the group can do without: the first, once the item before is begun."""
    first = next(iter(flow.spec.fields[member.group].fields))
    return member.key == first and (member.number == 1 or (member.group, member.number - 1) in begun)


def _holds(condition: Condition, values: Mapping[str, str]) -> bool:
    return all(values.get(name) in wanted for name, wanted in condition.items())


def _unwanted(flow: Flow, name: str, values: Mapping[str, str]) -> bool:
    ruled_out = any(each in values and values[each] not in wanted for each, wanted in flow.specs[name].when.items())
    return ruled_out or _derived(flow, name, values) is not None


def _derived(flow: Flow, name: str, values: Mapping[str, str]) -> str | None:
    """A value worked out from another. When that gives nothing valid, the customer is asked instead."""
    rule = flow.specs[name].derive
    if not rule or not _holds(rule.when, values) or rule.source not in values:
        return None
    try:
        raw = flow.derivers.get(name, str)(values[rule.source])
        return None if raw is None else flow.fields[name].check(str(raw), flow.languages)
    except Invalid:
        return None
    except Exception as error:  # noqa: BLE001 - the user's function; every read of this customer would fail with it
        log.warning("deriving %s raised %s, so the customer is asked for it", name, type(error).__name__)
        return None
