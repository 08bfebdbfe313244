"""A customer's record as staff see it, and their edits of one value."""

from collections.abc import Mapping
from typing import Any

from ghinho.dialogue.voice import Voice
from ghinho.errors import Conflict, InvalidInput, because
from ghinho.fields import FILE_TYPES, Invalid
from ghinho.flow import Flow
from ghinho.flow.cases import Flows, changeable
from ghinho.flow.progress import state_of
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.limits import check_id
from ghinho.profile import NAME, TIER, Fact, Profile
from ghinho.runtime.importing import Edit, Importer
from ghinho.runtime.ledger import Ledger
from ghinho.stores.bundle import Stores
from ghinho.stores.cases import public
from ghinho.stores.customer_pages import CustomerPages, erased

BY = "staff:"  # starts the source of a value that a named staff member set


class Editor(Importer):
    """Shows a record and changes one value, unless it has changed since staff saw it. Make one for each request."""

    def __init__(self, flow: Flow, stores: Stores, ledger: Ledger, by: str | None = None) -> None:
        super().__init__(flow, stores, ledger)
        self._pages, self._by = CustomerPages(stores.db), by
        self._seen: str | None = None

    def record(self, customer_id: str) -> dict[str, Any]:
        if (held := self._stores.profiles.of(check_id(customer_id, "customer id"))) is None:
            raise erased(customer_id)
        profile, cases = self._ledger.load(customer_id)[0], self._stores.cases.of(customer_id)
        history = [_with_author(each) for each in reversed(held["value_history"])]
        given = {each["field"] for each in history}
        wanted = {NAME, TIER, *given, *state_of(self._flow, profile).missing}
        names = [name for name in dict.fromkeys([*self._fields, *sorted(given)]) if name in wanted]
        return {
            "customer_id": customer_id,
            "name": profile.values.get(NAME),
            "active_at": held["active_at"],
            "fields": [self._field(profile, name, [it for it in history if it["field"] == name]) for name in names],
            "cases": [public(customer_id, case) for case in reversed(cases) if case.version],
            "consents": sorted((it for case in cases for it in case.consents), key=lambda it: it["at"], reverse=True),
            "counts": self._pages.counts(customer_id),
        }

    def set(self, customer_id: str, name: str, value: str | None, seen: str | None, language: str) -> str | None:
        """Returns the value as it is stored. A refusal is explained in that language."""
        name, self._seen = clean(name), seen
        self._pages.require(check_id(customer_id, "customer id"))
        if not self._is_editable(self._ledger.load(customer_id)[0], name):
            raise because(Conflict("that value can no longer be changed"), "value_final")
        if value and (secrets := guard(value, self._flow.languages).found):
            raise because(InvalidInput(f"the value holds a secret ({secrets[0]})"), "value_secret")
        try:
            stored = self._checked(name, value)
        except InvalidInput as error:
            if isinstance(cause := error.__cause__, Invalid):
                because(error, "value_invalid", why=self._explain(name, cause, language))
            raise
        if stored != seen:
            self.update(customer_id, {name: value})
        elif changed := self._changed(self._ledger.load(customer_id)[0], name):
            raise changed
        return stored

    def _explain(self, name: str, refusal: Invalid, language: str) -> str:
        voice = Voice(self._owners.get(name, self._flow), Profile("", language=language))
        return Invalid(refusal.reason, **voice.bounds(name, refusal.details)).explain(language, self._flow.languages)

    def _edit(self, before: Profile, flows: Flows, values: Mapping[str, str | None], source: str | None) -> Edit:
        self._pages.require(before.customer_id)
        if changed := self._changed(before, next(iter(values))):
            raise changed
        try:
            return super()._edit(before, flows, values, self._by and BY + self._by)
        except InvalidInput as error:
            raise because(error, "value_fails_check") from None

    def _changed(self, profile: Profile, name: str) -> Conflict | None:
        fact = self._fact(profile, name)
        if (now := fact.value if fact else None) == self._seen:
            return None
        return because(Conflict(f"{name} has changed meanwhile"), "value_changed", now=now)

    def _fact(self, profile: Profile, name: str) -> Fact | None:
        """The stored value that an edit would replace: a case's own hides the profile's."""
        case = changeable(self._owners[name], profile) if name in self._owners else None
        return (case.facts.get(name) if case else None) or profile.facts.get(name)

    def _is_editable(self, profile: Profile, name: str) -> bool:
        return name in self._fields and (name not in self._of_a_case or bool(changeable(self._owners[name], profile)))

    def _field(self, profile: Profile, name: str, history: list[dict[str, Any]]) -> dict[str, Any]:
        """With no value in the profile or an open case, the latest closed case's is shown."""
        fact, field = self._fact(profile, name), self._fields.get(name)
        is_editable = self._is_editable(profile, name)
        standing = (it for it in history if it["current"] and (it["at"] == fact.at if fact else not is_editable))
        current, kind = next(standing, None), field.type if field else None
        return {
            "name": name,
            "current": current,
            "earlier": [each for each in history if each is not current],
            "editable": is_editable,
            "is_file": kind in FILE_TYPES,
            "choices": ["yes", "no"] if kind == "yes_no" else [stored for stored, _ in field.choices] if field else [],
        }


def _with_author(fact: dict[str, Any]) -> dict[str, Any]:
    source = fact["source"] or ""
    is_staffs = fact["origin"] == "company" and source.startswith(BY)
    return fact | {"by": source.removeprefix(BY) if is_staffs else None}
