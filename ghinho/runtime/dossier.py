"""All that a reviewer needs to know of one case, ready for JSON."""

from collections.abc import Mapping
from typing import Any

from ghinho.dialogue.voice import capital
from ghinho.flow import Flow
from ghinho.flow.cards import card_field
from ghinho.flow.progress import Progress, derive, derived_from, is_final
from ghinho.inputs import Review
from ghinho.profile import NAME, CaseRecord
from ghinho.runtime.attending import unconfirmed
from ghinho.runtime.logbook import outcome_of
from ghinho.runtime.quotations import MARKER
from ghinho.runtime.reviewing import Reviewer, asked_for, case_gone, owner_of
from ghinho.stores.bundle import Stores
from ghinho.stores.decisions import Decisions
from ghinho.stores.inbox import Entry

Json = dict[str, Any]


class Dossiers:
    """Puts together what the console shows on a case's page. It writes nothing."""

    def __init__(self, host: Flow, stores: Stores, reviewer: Reviewer) -> None:
        self._host, self._stores, self._reviewer, self._decisions = host, stores, reviewer, Decisions(stores)

    def of(self, case_id: int) -> Json:
        """The case is read before its values, so its `version` is never newer than what is shown."""
        stores, customer_id = self._stores, owner_of(self._stores, case_id)
        cases, profile = stores.cases.of(customer_id), stores.profiles.load(customer_id, self._host.name)
        if not (case := next((each for each in cases if each.id == case_id), None)):
            raise case_gone(case_id)
        flow, current = self._host.served.get(case.flow), profile.cases.get(case.flow)
        is_live = flow and current and current.id == case_id and not is_final(flow, current)
        progress = derive(flow, profile) if flow and is_live else None
        status = progress.status if progress else case.status
        values = progress.values if progress and status != "completed" else case.values
        thread_id = self._reviewer.thread_for(customer_id)
        may_decide = bool(thread_id and progress and status in ("waiting", "rejected"))
        decisions = self._history(customer_id, case, cases, flow)
        return {
            **_summary(case),
            "status": status,
            "stage": progress.stage.name if progress else case.stage,
            "version": case.version,
            "customer_id": customer_id,
            "name": values.get(NAME) or profile.values.get(NAME),
            "thread_id": thread_id,
            "is_served": flow is not None,
            "is_final": is_final(flow, case) if flow else case.final,
            "is_repeatable": bool(flow and flow.spec.repeatable),
            "may_decide": may_decide,
            "values": self._values(customer_id, case, flow, values),
            "offered": unconfirmed(self._host, flow, stores, profile) if flow and progress else {},
            "missing": list(progress.missing) if progress and status == "open" else [],
            "choices": _choices(flow, case, progress) if flow and progress and may_decide else [],
            "decisions": decisions,
            "changes": _changes(flow, decisions[-1], values, progress) if flow and progress and decisions else [],
            "files": [each for each in stores.files.of(customer_id, with_data=False) if each["for_staff"]],
            "other_cases": [_summary(each) for each in reversed(cases) if each.id != case_id and each.version],
        }

    def _values(self, customer_id: str, case: CaseRecord, flow: Flow | None, values: Mapping[str, str]) -> list[Json]:
        """A row for each value: where it came from, and what the ID card's code says where that differs."""
        held = self._stores.profiles.of(customer_id) or {"value_history": []}
        facts = [each for each in held["value_history"] if each["case_id"] in (None, case.id)]
        facts.sort(key=lambda each: each["at"] <= (case.closed or each["at"]))  # later ones only where no other is left
        given = {(each["field"], each["value"]): each for each in facts}
        photo = flow and card_field(flow)
        cards = self._decisions.cards(customer_id) if photo and photo in values else []
        card = next((each for each in cards if photo and each.get(photo) == values[photo]), {})
        agreed_in = given.get((photo, card.get(photo or "")), {}).get("source")
        rows = []
        for name, value in values.items():
            fact, source = given.get((name, value), {}), flow and derived_from(flow, name, values)
            is_cards = name != photo and card.get(name) == value and fact.get("source") == agreed_in
            rows.append(
                {
                    "field": name,
                    "value": value,
                    "origin": "derived" if source else "card" if is_cards else fact.get("origin"),
                    "source": source,
                    "on_card": card[name] if card.get(name, value) != value and MARKER not in card[name] else None,
                }
            )
        return rows

    def _history(self, customer_id: str, case: CaseRecord, cases: list[CaseRecord], flow: Flow | None) -> list[Json]:
        """The case's decisions, oldest first. Each stage's last one is kept in the case when its turn is purged."""
        decisions = [
            _decision(entry, entry.action)
            for entry in self._decisions.of(customer_id)
            if isinstance(entry.action, Review) and _is_of(entry.action, entry.at, case, cases, flow)
        ]
        stages = {each["stage"] for each in decisions}
        kept = [
            {"id": stage, "stage": stage, "at": None, "by": None, **ruling, "fields": []}
            | {"outcome": outcome_of(ruling["approved"], ruling["values"] is None)}
            for stage, ruling in case.reviews.items()
            if stage not in stages
        ]
        return sorted([*kept, *decisions], key=lambda each: each["at"] or "")


def _summary(case: CaseRecord) -> Json:
    return {key: getattr(case, key) for key in ("id", "flow", "status", "opened", "closed")}


def _decision(entry: Entry, review: Review) -> Json:
    return {
        **{key: getattr(review, key) for key in ("stage", "reason", "fields", "values")},
        "id": entry.message_id,
        "at": entry.at,
        "by": entry.by,
        "outcome": outcome_of(review.approve, bool(review.fields)),
        "is_undelivered": entry.undelivered is not None,
    }


def _is_of(review: Review, at: str, case: CaseRecord, cases: list[CaseRecord], flow: Flow | None) -> bool:
    """Whether the review decided this case.

    Its `case_id` may not tell: one of the first format has none, and a visitor's case may have been merged since.
    """
    if any(each.id == review.case_id for each in cases):
        return review.case_id == case.id
    has_stage = review.stage in case.reviews or (flow and any(each.name == review.stage for each in flow.stages))
    live = (each for each in cases if each.flow == case.flow and not (each.final and (each.closed or at) < at))
    return bool(has_stage) and next(live, None) is case


def _changes(flow: Flow, last: Json, values: Mapping[str, str], progress: Progress) -> list[Json]:
    """What differs from the last decision's values, and what it asked for that came back the same or was skipped."""
    if (old := last["values"]) is None:
        return []
    before_it = flow.stages[: next((i for i, each in enumerate(flow.stages) if each.name == last["stage"]), None)]
    changes = []
    for name in (name for stage in before_it for name in stage.collect):
        was_asked = (derived_from(flow, name, old) or name) in last["fields"] and name in old
        is_withheld = name in last["fields"] and name not in values and name not in progress.unwanted
        if (was_asked or is_withheld or old.get(name) != values.get(name)) and name not in progress.missing:
            change = {"field": name, "old": old.get(name), "new": values.get(name)}
            changes.append(change | {"is_withheld": True} if is_withheld else change)
    return changes


def _choices(flow: Flow, case: CaseRecord, progress: Progress) -> list[Json]:
    """What a rejection can name, and the fields that each would ask for. A group comes before its members."""
    reviewed = (name for stage in flow.stages[: flow.stages.index(progress.stage)] for name in stage.collect)
    names = [it for it in reviewed if it in progress.covered or (it in case.skipped and it not in progress.unwanted)]
    choices: dict[str, Json] = {}
    for name in names:
        group = member.group if (member := flow.fields[name].member) else None
        if group and group not in choices:
            labels = {code: capital(each[0]) for code, each in flow.spec.fields[group].label.items()}
            choices[group] = {"field": group, "is_group": True, "labels": labels}
        choices[name] = {"field": name, "asks": asked_for(flow, name, progress), "group": group}
    return list(choices.values())
