"""What the company already knows of its customers' values."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ghinho.errors import Conflict, InvalidInput
from ghinho.fields import FILE_TYPES, Field, Invalid
from ghinho.flow import Flow
from ghinho.flow.cases import Flows, changeable, with_value
from ghinho.flow.yamlfile import unknown
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.limits import check_id, check_text
from ghinho.pacing import paced
from ghinho.profile import NAME, TIER, Fact, Profile
from ghinho.readers.customers import CustomerRow, read_customers
from ghinho.readers.documents import MAX_BYTES
from ghinho.readers.problem import Problem, listed
from ghinho.runtime.ledger import Ledger
from ghinho.state import Report
from ghinho.stores.bundle import Stores


class Edit(NamedTuple):
    """Worked out and checked outside a transaction. It holds while the record is still `before`."""

    flows: Flows
    before: Profile
    after: Profile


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
        db, is_saved = self._stores.db, False
        with db.lock(check_id(customer_id, "customer id")):
            while not is_saved:
                profile, flows = self._ledger.load(customer_id)
                for name in self._of_a_case & checked.keys():
                    if not changeable(self._owners[name], profile):
                        raise Conflict(f"{name} belongs to a case, and the customer has none that can still change")
                edit = self._edit(profile, flows, checked, None)
                with db.transaction():
                    is_saved = self._save(edit)

    def customers(self, path: Path) -> Report:
        """A file fills gaps and replaces the company's own values. What a customer told us since is newer."""
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            fields = [it for name, it in self._fields.items() if not (name in self._of_a_case or it.type in FILE_TYPES)]
            sheet = read_customers(path.name, data, fields, self._flow.languages)
        except (InvalidInput, OSError) as error:
            raise InvalidInput(f"{path}: {getattr(error, 'strerror', None) or error}") from error
        source, rows, stored = guard(path.name, self._flow.languages).text, sheet.rows, 0
        problems = list(sheet.problems)
        while rows:  # again for those whose record changed between its check and its write
            causes: dict[int, list[str]] = {}
            edits = self._edits(rows, source, causes)
            written = self._stores.db.write_each(edits, lambda each: (each[0], self._save(each[1])))
            rows = [row for row, is_saved in written if not is_saved]
            stored += len(written) - len(rows)
            for row in rows:
                causes.pop(row.line, None)
            problems += (Problem(line, cause) for line, each in causes.items() for cause in each)
        return Report(stored, listed(problems), (*sheet.ignored_columns, *sheet.ignored_sheets))

    def _edits(
        self, rows: Iterable[CustomerRow], source: str, causes: dict[int, list[str]]
    ) -> Iterator[tuple[CustomerRow, Edit]]:
        """Those of the rows that can go in. Each problem is added to `causes`, under its line."""
        for row in paced(rows):
            try:
                check_id(row.customer_id, "customer id")
                for name, value in row.values.items():
                    self._refuse_secret(name, value)
                held, flows = self._ledger.load(row.customer_id)
                theirs = {name: fact.value for name, fact in held.facts.items() if fact.origin == "customer"}
                if differing := [name for name, value in row.values.items() if theirs.get(name, value) != value]:
                    cause = f"not replaced, as the customer gave another value in chat: {', '.join(differing)}"
                    causes[row.line] = [cause]
                fresh = {name: value for name, value in row.values.items() if name not in theirs}
                yield row, self._edit(held, flows, fresh, source)
            except InvalidInput as error:
                causes.setdefault(row.line, []).append(str(error))

    def _checked(self, name: str, value: str | None) -> str | None:
        if name not in self._fields:
            raise InvalidInput(unknown("a field", name, list(self._fields)))
        if value is None:
            return None
        if self._fields[name].type in FILE_TYPES:
            raise InvalidInput(f"{name} holds a file, which only the customer can send; it can be cleared")
        self._refuse_secret(name, check_text(value, name))
        try:
            return self._fields[name].check(clean(value), self._flow.languages)
        except Invalid as error:
            raise InvalidInput(f"{name}: {error.explain('en', self._flow.languages)}") from error

    def _refuse_secret(self, name: str, value: str) -> None:
        if found := guard(value, self._flow.languages).found:
            raise InvalidInput(f"{name} holds a secret ({found[0]}), which is never stored")

    def _edit(self, before: Profile, flows: Flows, values: Mapping[str, str | None], source: str | None) -> Edit:
        after = before
        for name, value in values.items():
            fact = None if value is None else Fact(value, "company", source)
            after = with_value(flows, self._owners.get(name, self._flow), after, name, fact)
        self._ledger.check_edit(before, after)
        return Edit(flows, before, after)

    def _save(self, edit: Edit) -> bool:
        """False when the record has changed since. The customer is created if they are new."""
        stores, customer_id = self._stores, edit.before.customer_id
        stores.profiles.touch(customer_id)
        if self._ledger.load(customer_id)[0] != edit.before:
            return False
        stores.events.add(self._ledger.save_edit(*edit))
        return True
