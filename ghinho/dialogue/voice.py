"""Putting things into words, in the customer's language and form of address."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from ghinho.fields import FILE_TYPES, Member
from ghinho.flow import Flow
from ghinho.flow.spec import ANY_LANGUAGE, Wording
from ghinho.language.analysis import analyze
from ghinho.profile import NAME, Profile
from ghinho.records import FILE_ID

_SLOT = re.compile(r"\{(\w+)\}")
_LAST_RESORT = "en"
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")
LONGEST_UNGROUPED = 4  # digits, as in a year


def ended(text: str) -> str:
    """Someone else's words, closed as a sentence."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Voice:
    """`variant` picks among the ways to say a thing, so that a repeated question is put differently."""

    def __init__(self, flow: Flow, profile: Profile, variant: int = 0) -> None:
        self.flow, self._profile, self._variant = flow, profile, variant
        spoken = profile.language and flow.languages.section(profile.language, "replies")
        self.language = profile.language if profile.language and spoken else flow.spec.language
        self._replies = [flow.languages.section(code, "replies") for code in (self.language, _LAST_RESORT)]
        self.language_name: str = self._replies[0].get("language_name", self.language)
        self.form: dict[str, str] = self._replies[0].get("forms", {}).get(profile.address_form) or self._look_up(
            "forms", "default"
        )
        self.name = profile.values.get(NAME, "")

    def say(self, key: str, **slots: str) -> str:
        """One of the language file's sentences."""
        return self._fill(self._look_up("say", key), slots)

    def wordings(self, key: str, **slots: str) -> list[str]:
        """Every variant of one of those."""
        listed = self._look_up("say", key)
        return [self._fill(each, slots) for each in ([listed] if isinstance(listed, str) else listed)]

    def own(self, wording: Wording, /, **slots: str) -> str:
        """One of the flow's sentences; empty when the flow has none."""
        return self._fill(self.variants(wording), slots) if wording else ""

    def variants(self, wording: Wording) -> list[str]:
        codes = (self.language, ANY_LANGUAGE, self.flow.spec.language, *wording)
        return next(wording[code] for code in codes if code in wording)

    def label(self, name: str) -> str:
        spec, member = self.flow.specs[name], self.flow.fields[name].member
        if member:
            own = self.variants(spec.label)[0] if spec.label else self._look_up("labels", spec.type)
            return self.say("member", label=own or member.key.replace("_", " "), item=self.item(member))
        if spec.label:
            return self.variants(spec.label)[0]
        alone = sum(each.type == spec.type for each in self.flow.spec.fields.values()) == 1
        by_type = self._look_up("labels", spec.type) if alone or name in (NAME, spec.type) else None
        return by_type or name.replace("_", " ")

    def labels(self, names: Iterable[str]) -> str:
        """Several fields of a group's item go by the item's name."""
        members = {name: self.flow.fields[name].member for name in names}
        items = Counter(member[:2] for member in members.values() if member)
        labels = (self.item(m) if m and items[m[:2]] > 1 else self.label(name) for name, m in members.items())
        return self.join(list(dict.fromkeys(labels)))

    def item(self, member: Member) -> str:
        label = self.flow.spec.fields[member.group].label
        return f"{self.variants(label)[0] if label else member.group.replace('_', ' ')} {member.number}"

    def title(self, flow: Flow) -> str:
        """What a flow is called in an option or a question."""
        if flow.spec.label:
            return self.variants(flow.spec.label)[0]
        spoken = [each for each in flow.spec.starts_with if analyze(each, flow.languages).language == self.language]
        return next(iter(spoken or flow.spec.starts_with), flow.name.replace("_", " "))

    def bounds(self, name: str, details: Mapping[str, Any]) -> dict[str, Any]:
        """A refusal's details, with the field's bounds as people write them."""
        return {key: self.value(name, str(it)) if key in ("minimum", "maximum") else it for key, it in details.items()}

    def value(self, name: str, value: str) -> str:
        """A stored value as the customer would write it."""
        spec = self.flow.specs[name]
        if spec.type in FILE_TYPES:
            return self.say("file")
        if value in spec.choices:
            return self.variants(spec.choices[value])[0].replace("_", " ")
        if spec.type == "yes_no" and value in ("yes", "no"):
            return self.say(value)
        if spec.type == "date" and (date := re.fullmatch(r"(?P<year>\d+)-(?P<month>\d+)-(?P<day>\d+)", value)):
            months = self.flow.languages.section(self.language, "dates").get("months", {})
            month_name = capital(months.get(str(int(date["month"])), [date["month"]])[0])
            return self.say("date", **date.groupdict(), number=date["day"].lstrip("0"), month_name=month_name)
        if spec.type == "number":
            return self.number(value, self.variants(spec.unit)[0] if spec.unit else "")
        return value

    def labelled(self, name: str, value: str) -> str:
        """A value with its label, which for a field of another flow is that flow's, or else the field's name."""
        if flow := next((each for each in (self.flow, *self.flow.served.values()) if name in each.specs), None):
            voice = Voice(flow, self._profile, self._variant)
            return self.say("labelled_value", label=voice.label(name), value=voice.value(name, value))
        label = self._look_up("labels", "name" if name == NAME else name) or name.replace("_", " ")
        return self.say("labelled_value", label=label, value=self.say("file") if FILE_ID.fullmatch(value) else value)

    def join(self, items: list[str], conjunction: str = "and") -> str:
        return f"{', '.join(items[:-1])} {self.say(conjunction)} {items[-1]}" if len(items) > 1 else "".join(items)

    def number(self, value: str, unit: str = "") -> str:
        whole, _, fraction = value.partition(".")
        if unit or len(whole) > LONGEST_UNGROUPED:
            whole = _THOUSANDS.sub(self.say("thousands"), whole)
        number = f"{whole}{self.say('decimals')}{fraction}" if fraction else whole
        return f"{number} {unit}" if len(unit) > 1 else number + unit

    def _look_up(self, group: str, key: str) -> Any:
        return next((found for replies in self._replies if (found := replies.get(group, {}).get(key))), None)

    def _fill(self, template: str | list[str], slots: dict[str, str]) -> str:
        """One pass, so that braces in a customer's words stay as they are."""
        slots = {**self.form, "name": self.name, **slots}

        def fill(slot: re.Match[str]) -> str:
            text = slots.get(slot[1].lower(), slot[0])
            return capital(text) if slot[1][0].isupper() else text

        return _SLOT.sub(fill, template if isinstance(template, str) else template[self._variant % len(template)])
