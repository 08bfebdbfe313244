"""Putting things into words, in the customer's language and form of address."""

import re
from collections.abc import Iterable
from typing import Any

from ghinho.flow import Flow
from ghinho.flow.spec import ANY_LANGUAGE, Wording
from ghinho.profile import NAME, Profile

_SLOT = re.compile(r"\{(\w+)\}")
_LAST_RESORT = "en"


def ended(text: str) -> str:
    """Someone else's words, closed as a sentence."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


class Voice:
    """`variant` picks among the ways to say a thing, so that a repeated question is put differently."""

    def __init__(self, flow: Flow, profile: Profile, variant: int = 0) -> None:
        self._flow, self._variant = flow, variant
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

    def own(self, wording: Wording) -> str:
        """One of the flow's sentences; empty when the flow has none."""
        return self._fill(self.variants(wording), {}) if wording else ""

    def variants(self, wording: Wording) -> list[str]:
        codes = (self.language, ANY_LANGUAGE, self._flow.spec.language, *wording)
        return next(wording[code] for code in codes if code in wording)

    def label(self, name: str) -> str:
        spec = self._flow.spec.fields[name]
        if spec.label:
            return self.variants(spec.label)[0]
        alone = sum(each.type == spec.type for each in self._flow.spec.fields.values()) == 1
        by_type = self._look_up("labels", spec.type) if alone or name in (NAME, spec.type) else None
        return by_type or name.replace("_", " ")

    def labels(self, names: Iterable[str]) -> str:
        return self.join([self.label(name) for name in names])

    def value(self, name: str, value: str) -> str:
        """A stored value as the customer would write it."""
        spec = self._flow.spec.fields[name]
        if value in spec.choices:
            return self.variants(spec.choices[value])[0].replace("_", " ")
        if spec.type == "yes_no" and value in ("yes", "no"):
            return self.say(value)
        if spec.type == "date" and (date := re.fullmatch(r"(?P<year>\d+)-(?P<month>\d+)-(?P<day>\d+)", value)):
            return self.say("date", **date.groupdict())
        return value

    def join(self, items: list[str], conjunction: str = "and") -> str:
        return f"{', '.join(items[:-1])} {self.say(conjunction)} {items[-1]}" if len(items) > 1 else "".join(items)

    def _look_up(self, group: str, key: str) -> Any:
        return next((found for replies in self._replies if (found := replies.get(group, {}).get(key))), None)

    def _fill(self, template: str | list[str], slots: dict[str, str]) -> str:
        """One pass, so that braces in a customer's words stay as they are."""
        slots = {**self.form, "name": self.name, **slots}

        def fill(slot: re.Match[str]) -> str:
            text = slots.get(slot[1].lower(), slot[0])
            return text[:1].upper() + text[1:] if slot[1][0].isupper() else text

        return _SLOT.sub(fill, template if isinstance(template, str) else template[self._variant % len(template)])
