"""Which column of a customer list holds which field."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ghinho.errors import InvalidInput
from ghinho.fields import Field
from ghinho.language.files import Languages
from ghinho.readers.cells import Row
from ghinho.readers.sheets import header_key, header_keys

ID, NAME = "customer_id", "customer"
Rank = tuple[int, ...]  # how well a header names a field: lower is better


class Columns(NamedTuple):
    header: Row
    places: dict[str, list[int]]  # field name, or ID -> its column; a name can take two
    repeated: list[str]  # the fields that two columns name equally well

    def check(self) -> None:
        if self.repeated:
            raise InvalidInput(f"line {self.header.line}: two columns hold {self.repeated[0]}; rename or remove one")

    def ignored(self) -> list[str]:
        used = {column for columns in self.places.values() for column in columns}
        return [" ".join(cell.split()) for at, cell in enumerate(self.header.cells) if cell and at not in used]


class Headers:
    """A header names a field by the field's name, else by one of its labels, else by its type's usual words."""

    def __init__(self, fields: Sequence[Field], languages: Languages) -> None:
        self._languages, self._names = languages, {field.name for field in fields}
        self._remarks = {header_key(remark) for remark in languages.merged("readers").get("remarks", ())}
        self._meanings: dict[str, list[tuple[Rank, str]]] = defaultdict(list)
        usual = languages.merged("readers", "columns")
        types = Counter(field.type for field in fields)
        self._learn(ID, (), usual.get(ID, ()))
        for field in fields:
            # With two addresses in a flow, "Address" names neither.
            typical = field.name == NAME or types[field.type] == 1
            words = usual.get("tier" if field.name == "tier" else field.type if typical else "", [])
            self._learn(field.name, field.cues, [*words, field.type] if words and field.type != "text" else words)

    def _learn(self, name: str, labels: Sequence[str], usual: Sequence[str]) -> None:
        for kind, words in enumerate(([name], labels, usual)):
            for order, word in enumerate(words):
                self._meanings[header_key(word)].append(((kind, order), name))

    def match(self, header: Row) -> Columns:
        claims: dict[str, list[tuple[Rank, int]]] = defaultdict(list)
        for column, cell in enumerate(header.cells):
            if found := self._meaning(cell):
                claims[found[1]].append((found[0], column))
        places = {name: [min(ranked)[1]] for name, ranked in claims.items()}
        repeated = [name for name, ranked in claims.items() if [r for r, _ in ranked].count(min(ranked)[0]) > 1]
        if NAME in self._names and (parts := self._name_parts(header)) and set(places.get(NAME, ())) <= set(parts):
            places[NAME] = parts
        return Columns(header, places, repeated)

    def _meaning(self, cell: str) -> tuple[Rank, str] | None:
        if cell in self._names:
            return (-1,), cell
        for reading, key in enumerate(header_keys(cell)):
            if meanings := self._meanings.get(key):
                rank, name = min(meanings)
                shared = any(other != name and other_rank[0] == rank[0] for other_rank, other in meanings)
                return None if shared or (reading and self._is_qualified(cell, name)) else ((reading, *rank), name)
        return None

    def _is_qualified(self, cell: str, name: str) -> bool:
        """Whether a remark may make it another value, as in "Phone (spouse)". A format or a translation does not."""
        for remark in re.findall(r"[(\[]([^)\]]*)", cell[:200]):
            key = header_key(remark)
            translated = any(other == name for _, other in self._meanings.get(key, ()))
            if key and key not in self._remarks and not translated and not re.search(r"\d|(?i:yy)", remark):
                return True
        return False

    def _name_parts(self, header: Row) -> list[int]:
        """The columns of a name that is split in two, in the order of the header's language."""
        keys = [header_key(cell) for cell in header.cells]
        for code in self._languages.codes:
            section = self._languages.section(code, "readers")
            parts = [
                next((keys.index(key) for word in words if (key := header_key(word)) in keys), None)
                for words in (section.get("columns", {}).get(part, ()) for part in section.get("name_order", ()))
            ]
            if parts and None not in parts:
                return [part for part in parts if part is not None]
        return []
