"""A field of a flow, and the check that every value passes before it is stored."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from ghinho.errors import FlowError
from ghinho.fields import bounds, identifiers, wording
from ghinho.fields.calendar import Tense, calendar
from ghinho.fields.invalid import Invalid
from ghinho.fields.numerals import numerals
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import FILE_ID

FILE_TYPES = ("file", "id_card")  # the value is a stored file's id
TYPES = (
    "name", "cccd", "tax_code", "address", "phone", "email", "date", "number", "choice", "yes_no", "pattern", "text",
    *FILE_TYPES,
)  # fmt: skip
LONGEST_TEXT = 2000
LONGEST_VALUE = 300
MARKER = re.compile(r"\[[a-z][a-z_ ]{1,20}\]")  # what the guard leaves in place of a secret


class Member(NamedTuple):
    """A field's place in a group: `references.2.phone` is the `phone` of item 2 of `references`."""

    group: str
    number: int
    key: str
    extra: bool  # the group is complete without this item
    cues: tuple[str, ...]  # what the group is called


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    cues: tuple[str, ...] = ()  # the flow's words for this field; its type's are in the language files
    choices: tuple[tuple[str, tuple[str, ...]], ...] = ()  # (stored value, words that mean it)
    pattern: str | None = None
    minimum: float | None = None
    maximum: float | None = None
    earliest: str | None = None  # of a date; see `bounds`
    latest: str | None = None
    units: tuple[str, ...] = ()  # of a number, in each language
    member: Member | None = None
    validator: Callable[[str], str | None] | None = None  # may return a replacement, or raise ValueError
    timezone: str | None = None  # whose day "today" is; the machine's by default

    def __post_init__(self) -> None:
        if self.type not in TYPES:
            raise FlowError(f"the field {self.name} has the unknown type {self.type}; the types are {', '.join(TYPES)}")

    def check(self, raw: str, languages: Languages, since: date | None = None) -> str:
        """The value in its normal form. Raises `Invalid`. A date may have been in range on any day from `since`."""
        value, longest = " ".join(clean(raw).split()), LONGEST_TEXT if self.type == "text" else LONGEST_VALUE
        if not value:
            raise Invalid("empty")
        if len(value) > longest:
            raise Invalid("too_long", longest=longest)
        if self.type != "choice" and MARKER.search(value):
            raise Invalid("holds_a_secret")
        value = self._normalize(value, languages)
        if self.type == "date":
            bounds.check_range(value, self.earliest, self.latest, self.today(), since)
        if self.pattern and self.type != "pattern" and not re.fullmatch(self.pattern, value):
            raise Invalid("wrong_format")
        if self.validator is None:
            return value
        try:
            return self.validator(value) or value
        except Invalid:
            raise
        except ValueError as error:
            message = str(error).strip().rstrip(".")
            raise (Invalid("refused_by_validator", message=message) if message else Invalid("wrong_format")) from error

    def today(self) -> date:
        return datetime.now(ZoneInfo(self.timezone)).date() if self.timezone else date.today()

    def is_money(self, languages: Languages) -> bool:
        return numerals(languages).is_money(self.units, (*self.cues, self.name))

    def _tense(self, languages: Languages) -> Tense:
        today = self.today()
        if self.earliest and self.earliest.startswith("today") and bounds.day_of(self.earliest, today) >= today:
            return "future"
        ended = self.latest is not None and bounds.day_of(self.latest, today) <= today
        return "past" if ended or calendar(languages).is_birth((self.name, *self.cues)) else "any"

    def _normalize(self, value: str, languages: Languages) -> str:
        match self.type:
            case "cccd":
                return identifiers.cccd(value)
            case "tax_code":
                return identifiers.tax_code(value)
            case "phone":
                return identifiers.phone(value)
            case "email":
                return identifiers.email(value)
            case "pattern":
                return identifiers.patterned(value, self.pattern or ".+")
            case "date":
                return calendar(languages).read(value, self.today(), self._tense(languages))
            case "number":
                unit = next((unit for unit in self.units if value.lower().endswith(unit.lower())), "")
                amount = value[: len(value) - len(unit)].rstrip()
                return numerals(languages).read(amount, self.minimum, self.maximum, self.is_money(languages))
            case "name":
                return wording.name(value)
            case "address":
                return wording.address(value, languages)
            case "choice":
                return wording.choice(value, self.choices)
            case "yes_no":
                return wording.yes_no(value, languages)
            case "file" | "id_card" if not FILE_ID.fullmatch(value):
                raise Invalid("wrong_format")
        return value
