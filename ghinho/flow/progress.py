"""Where a customer stands. It is derived afresh from the flow and the profile, so editing a flow strands nobody."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass

from ghinho.fields import Invalid
from ghinho.flow import Flow
from ghinho.flow.spec import Condition, Stage, variants
from ghinho.profile import NAME, Case, Profile
from ghinho.state import State

log = logging.getLogger("ghinho")


@dataclass(frozen=True)
class Progress:
    stage: Stage
    values: dict[str, str]  # of the fields that apply, in flow order, the name among them
    missing: tuple[str, ...]
    askable: tuple[str, ...]  # the missing fields that may be asked for now
    unwanted: frozenset[str]  # fields that do not apply, or are derived
    behind_consent: frozenset[str]  # fields that may not be stored yet
    covered: dict[str, str]  # the values that the stage reads back or has reviewed
    rejection: str | None  # why staff refused these very values
    handed_over: bool

    @property
    def state(self) -> State:
        values = {name: value for name, value in self.values.items() if name != NAME}
        missing = tuple(name for name in self.missing if name != NAME)
        return State(self.values.get(NAME), self.stage.name, tuple(values), missing, values)

    @property
    def waiting(self) -> str | None:
        """What staff must do."""
        if self.handed_over:
            return "handover"
        return "review" if self.stage.kind == "review" and self.rejection is None else None


def derive(flow: Flow, profile: Profile) -> Progress:
    values, missing, blocked = _settle_fields(flow, profile)
    case, stages = profile.case, flow.spec.stages
    trusted = _vouched_for(flow, profile, values)
    covered: dict[str, str] = {}
    for position, stage in enumerate(stages):  # noqa: B007 - the stage that ends the loop is the current one
        if not _passed(stage, case, missing, {name: value for name, value in covered.items() if name not in trusted}):
            break
        covered |= {name: values[name] for name in stage.collect if name in values}

    askable: list[str] = []
    behind_consent: list[str] = []
    collecting, consented = True, True
    for later in stages[position:]:
        collecting &= later.kind == "collect"
        consented &= later.kind != "consent" or has_consent(later, case)
        askable += [name for name in later.collect if collecting and name in missing and name not in blocked]
        behind_consent += [] if consented else later.collect

    review = case.reviews.get(stage.name)
    if NAME not in flow.fields and NAME in profile.values:
        values[NAME] = profile.values[NAME]
    return Progress(
        stage=stage,
        values=values,
        missing=tuple(missing),
        askable=tuple(askable),
        unwanted=frozenset(name for name in flow.fields if _unwanted(flow, name, values)),
        behind_consent=frozenset(behind_consent),
        covered=covered,
        rejection=review["reason"] if review and stage.review and review["values"] == covered else None,
        handed_over=case.handover is not None,
    )


def has_consent(stage: Stage, case: Case) -> bool:
    """Consent is to a wording: reword it, and customers are asked again."""
    answers = [each["given"] for each in case.consents if each["wording"] in variants(stage.consent)]
    return bool(answers and answers[-1])


def _passed(stage: Stage, case: Case, missing: list[str], to_check: dict[str, str]) -> bool:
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


def _vouched_for(flow: Flow, profile: Profile, values: Mapping[str, str]) -> set[str]:
    """Once a case has been checked, the company's own edits, and what derives from them, do not reopen it."""
    if not (profile.case.confirmed or profile.case.reviews):
        return set()
    rules = {name: spec.derive for name, spec in flow.spec.fields.items() if spec.derive}
    derived = {
        name for name, rule in rules.items() if rule.source in profile.from_company and _holds(rule.when, values)
    }
    return profile.from_company | derived


def _settle_fields(flow: Flow, profile: Profile) -> tuple[dict[str, str], list[str], set[str]]:
    """The values that count, the missing fields, and those among them that wait on another field."""
    values: dict[str, str] = {}
    missing: list[str] = []
    blocked: set[str] = set()
    for name in flow.fields:
        spec = flow.spec.fields[name]
        if not _holds(spec.when, values):
            continue
        if rule := spec.derive:
            if any(each in missing for each in rule.when) or (_holds(rule.when, values) and rule.source in missing):
                missing.append(name)
                blocked.add(name)
                continue
            if (derived := _derived(flow, name, values)) is not None:
                values[name] = derived
                continue
        if name in profile.values and _still_valid(flow, name, profile.values[name]):
            values[name] = profile.values[name]
        elif not (spec.optional and name in profile.case.skipped):
            missing.append(name)
    return values, missing, blocked


def _holds(condition: Condition, values: Mapping[str, str]) -> bool:
    return all(values.get(name) in wanted for name, wanted in condition.items())


def _unwanted(flow: Flow, name: str, values: Mapping[str, str]) -> bool:
    spec = flow.spec.fields[name]
    ruled_out = any(each in values and values[each] not in wanted for each, wanted in spec.when.items())
    return ruled_out or _derived(flow, name, values) is not None


def _derived(flow: Flow, name: str, values: Mapping[str, str]) -> str | None:
    """A value worked out from another. When that gives nothing valid, the customer is asked instead."""
    rule = flow.spec.fields[name].derive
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


def _still_valid(flow: Flow, name: str, value: str) -> bool:
    """A stored value may predate an edit of the flow. A Python validator may be slow, so it runs only on entry."""
    try:
        return bool(flow.fields[name].validator or flow.fields[name].check(value, flow.languages))
    except Invalid:
        return False
