"""Reading and writing a customer's record, so that every case of theirs stays in step, whichever flow it follows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ghinho.errors import InvalidInput
from ghinho.flow import Flow
from ghinho.flow.cases import Announce, Flows, announce, changeable_cases, settle, vouch
from ghinho.flow.checks import objection
from ghinho.flow.progress import derive
from ghinho.profile import CaseRecord, Fact, Profile
from ghinho.records import stamp
from ghinho.runtime.finding import index_new_fields, reindex
from ghinho.runtime.sweeping import files_in, sweep
from ghinho.stores.bundle import Stores
from ghinho.stores.events import Happening
from ghinho.stores.inbox import Entry

BATCH = 256


class Ledger:
    def __init__(self, host: Flow, stores: Stores) -> None:
        self._host, self._stores = host, stores
        self._forms = {flow.name: flow for flow in host.forms}

    def open(self) -> None:
        """Finish upgrading the served flows' cases, and tell other agents what those flows now look like."""
        cases, served = self._stores.cases, self._host.served
        recorded = cases.definitions(served)
        for name, flow in served.items():
            last = 0
            while batch := cases.upgraded(name, last, BATCH):
                self._stores.db.write_each((customer_id for _, customer_id in batch), partial(self._upgrade, flow))
                last = batch[-1][0]
            if (flow.has_form or name in recorded) and recorded.get(name) != flow.definition:
                cases.define(name, flow.definition)
        index_new_fields(self._stores, served.values())

    def load(self, customer_id: str) -> tuple[Profile, Flows]:
        profile = self._stores.profiles.load(customer_id, self._host.name)
        others = self._stores.cases.definitions(profile.cases.keys() - self._host.served.keys())
        recorded = (Flow.recorded(definition) for definition in others.values())
        return profile, self._forms | {flow.name: flow for flow in recorded if flow.has_form}

    def save(self, before: Profile, after: Profile, events: Sequence[Announce], entry: Entry | None) -> list[Happening]:
        """Write the record. Returns the events to add, last in the same transaction.

        An event goes on the turn's own thread, unless its case belongs with the threads of another flow.
        """
        ids = self._stores.profiles.save(before, after, self._host.name, entry.thread_id if entry else None)
        if _facts(before) != _facts(after):
            reindex(self._stores, after.customer_id)
        if entry:
            self._show_staff(entry)
        if files_in(before) - files_in(after):
            sweep(self._stores, after.customer_id)
        happenings = []
        for event in events:
            is_ours = entry and event.host in (None, self._host.name)
            place = entry if is_ours else self._stores.inbox.latest(after.customer_id, event.host or "")
            assert place
            case = {"flow": event.flow, "case_id": ids[event.flow]} if event.flow else {}
            happenings.append(Happening(event.type, place.thread_id, place.message_id, {**case, **event.data}))
        return happenings

    def check_edit(self, before: Profile, after: Profile) -> None:
        """Raises InvalidInput if the company's edit makes an undecided case of ours fail a check.

        Checks are users' code and may be slow, so call it outside a transaction.
        """
        for flow, case in changeable_cases(self._forms.values(), after).items():
            found = objection(flow, derive(flow, after)) if flow.checks and case.is_undecided else None
            if found and found != objection(flow, derive(flow, before)):
                raise InvalidInput(f"with these values, {found.field} would fail a check of the flow '{flow.name}'")

    def save_edit(self, flows: Flows, before: Profile, after: Profile) -> list[Happening]:
        return self._save_between_turns(flows, before, vouch(flows, before, after))

    def refresh(self, customer_id: str) -> list[Happening]:
        """Bring every case in step with values that were moved in SQL."""
        profile, flows = self.load(customer_id)
        happenings = self._save_between_turns(flows, profile, replace(profile, facts=dict(profile.facts)))
        sweep(self._stores, customer_id)
        reindex(self._stores, customer_id)
        return happenings

    def _show_staff(self, entry: Entry) -> None:
        """A turn that changes no record, and causes no event, is still news to staff."""
        stores = self._stores
        if stores.roster.is_attended(entry.customer_id, self._host.name):
            stores.profiles.hold(entry.customer_id)
            stores.roster.restate(entry.customer_id)
        else:
            stores.changes.note()

    def _save_between_turns(self, flows: Flows, before: Profile, after: Profile) -> list[Happening]:
        """With no thread to announce them on, a case's events wait for its next turn."""
        now, events = stamp(), list[Announce]()
        after = settle(flows, before, after, now)
        for name, case in after.cases.items():
            if case != before.cases[name] and self._stores.inbox.latest(after.customer_id, case.host):
                case, owed = announce(case, now)
                after, events = after.with_case(case), events + owed
        return self.save(before, after, events, None)

    def _upgrade(self, flow: Flow, customer_id: str) -> None:
        """Give a case of the first format its status and values. It announces nothing that was not owed before."""
        stores = self._stores
        stores.profiles.hold(customer_id)
        before = stores.profiles.load(customer_id, flow.name)
        if not (case := before.cases.get(flow.name)) or case.version:  # another replica got there first
            return
        if not flow.has_form:
            if not (case.consents or case.confirmed or case.reviews):
                stores.cases.delete(case)
                stores.profiles.save_standing(customer_id, flow.name, replace(before.standing, active=None))
                stores.threads.restate(customer_id)
            return
        after = before.with_case(replace(case, vouched=_trusted(flow, before, case)))
        case = settle({flow.name: flow}, before, after, stamp()).cases[flow.name]
        is_told = case.stage == case.announced_stage and case.status != "waiting"
        if is_told and (case.completed_at or case.status != "completed"):
            case = replace(case, announced_status=case.status)
        if case.status == "completed":
            case = replace(case, closed=case.completed_at or case.closed)
        stores.cases.update(case, 0)
        stores.threads.restate(customer_id)


def _facts(profile: Profile) -> list[Mapping[str, Fact]]:
    return [profile.facts, *(case.facts for case in profile.cases.values() if case.facts)]


def _trusted(flow: Flow, profile: Profile, case: CaseRecord) -> Mapping[str, str]:
    """The first format let every value of the company's pass a case that had been checked."""
    if not (case.confirmed or case.reviews):
        return {}
    progress = derive(flow, profile)
    sources = {name: profile.facts.get(progress.asked_as(flow, name)) for name in progress.values.keys() & flow.fields}
    return {name: progress.values[name] for name, fact in sources.items() if fact and fact.origin == "company"}
