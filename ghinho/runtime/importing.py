"""What the company already knows of its customers' values."""

from collections.abc import Mapping
from pathlib import Path

from ghinho.errors import Conflict, InvalidInput
from ghinho.fields import Field, Invalid
from ghinho.flow import Flow
from ghinho.flow.cases import Flows, changeable, with_value
from ghinho.flow.yamlfile import unknown
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.limits import check_id, check_text
from ghinho.profile import NAME, TIER, Fact, Profile
from ghinho.readers.customers import read_customers
from ghinho.readers.documents import MAX_BYTES
from ghinho.readers.problem import Problem, listed
from ghinho.runtime.ledger import Ledger
from ghinho.state import Report
from ghinho.stores.bundle import Stores
from ghinho.stores.events import Happening

BATCH = 256


class Importer:
    def __init__(self, flow: Flow, stores: Stores, ledger: Ledger) -> None:
        self._flow, self._stores, self._ledger = flow, stores, ledger
        self._owners: dict[str, Flow] = {}  # where two served flows have a field, the first one's counts
        for served in flow.served.values():
            self._owners |= {name: served for name in served.fields if name not in self._owners}
        fields = {name: owner.fields[name] for name, owner in self._owners.items()}
        self._fields = {NAME: Field(NAME, "name"), **fields, TIER: Field(TIER, "text")}
        self._of_a_case = {name for name, owner in self._owners.items() if owner.specs[name].scope == "case"}

    def update(self, customer_id: str, values: Mapping[str, str | None]) -> None:
        checked = {clean(name): self._checked(clean(name), value) for name, value in values.items()}
        with self._stores.db.lock(check_id(customer_id, "customer id")), self._stores.db.transaction():
            profile, flows = self._held(customer_id)
            for name in self._of_a_case & checked.keys():
                if not changeable(self._owners[name], profile):
                    raise Conflict(f"{name} belongs to a case, and the customer has none that can still change")
            self._stores.events.add(self._set(profile, flows, checked, None))

    def customers(self, path: Path) -> Report:
        """A file fills gaps and replaces the company's own values. What a customer told us since is newer."""
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            fields = [field for name, field in self._fields.items() if name not in self._of_a_case]
            sheet = read_customers(path.name, data, fields, self._flow.languages)
        except (InvalidInput, OSError) as error:
            raise InvalidInput(f"{path}: {getattr(error, 'strerror', None) or error}") from error
        problems, stored = list(sheet.problems), 0
        for start in range(0, len(sheet.rows), BATCH):
            with self._stores.db.transaction():
                happenings = []
                for row in sheet.rows[start : start + BATCH]:
                    try:
                        check_id(row.customer_id, "customer id")
                        for name, value in row.values.items():
                            self._refuse_secret(name, value)
                    except InvalidInput as error:
                        problems.append(Problem(row.line, str(error)))
                        continue
                    held, flows = self._held(row.customer_id)
                    theirs = {name: fact.value for name, fact in held.facts.items() if fact.origin == "customer"}
                    if differing := [name for name, value in row.values.items() if theirs.get(name, value) != value]:
                        cause = f"not replaced, as the customer gave another value in chat: {', '.join(differing)}"
                        problems.append(Problem(row.line, cause))
                    fresh = {name: value for name, value in row.values.items() if name not in theirs}
                    try:
                        happenings += self._set(held, flows, fresh, path.name)
                        stored += 1
                    except InvalidInput as error:
                        problems.append(Problem(row.line, str(error)))
                self._stores.events.add(happenings)
        return Report(stored, listed(problems), (*sheet.ignored_columns, *sheet.ignored_sheets))

    def _checked(self, name: str, value: str | None) -> str | None:
        if name not in self._fields:
            raise InvalidInput(unknown("a field", name, list(self._fields)))
        if value is None:
            return None
        self._refuse_secret(name, check_text(value, name))
        try:
            return self._fields[name].check(clean(value), self._flow.languages)
        except Invalid as error:
            raise InvalidInput(f"{name}: {error.explain('en', self._flow.languages)}") from error

    def _refuse_secret(self, name: str, value: str) -> None:
        if found := guard(value, self._flow.languages).found:
            raise InvalidInput(f"{name} holds a secret ({found[0]}), which is never stored")

    def _held(self, customer_id: str) -> tuple[Profile, Flows]:
        """The customer's record, created if they are new, and held until the transaction ends."""
        self._stores.profiles.touch(customer_id)
        return self._ledger.load(customer_id)

    def _set(
        self, before: Profile, flows: Flows, values: Mapping[str, str | None], source: str | None
    ) -> list[Happening]:
        after = before
        for name, value in values.items():
            fact = None if value is None else Fact(value, "company", source and clean(source))
            after = with_value(flows, self._owners.get(name, self._flow), after, name, fact)
        return self._ledger.save_edit(flows, before, after)
