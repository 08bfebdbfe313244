"""Running a flow's `checks`: functions that see a case's values together, and name a field to ask for again."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from ghinho.flow import Flow
from ghinho.flow.progress import Progress
from ghinho.flow.spec import ANY_LANGUAGE, Wording


class Objection(NamedTuple):
    field: str
    reason: Wording  # empty when the check gave none


class _NotYet(BaseException):
    """A check read a value that is still to come. Not an Exception, so that the check cannot swallow it."""


class _Values(Mapping[str, str]):
    """Puts a check off until what it reads is there, so that it never judges half a form."""

    def __init__(self, progress: Progress) -> None:
        self._values, self._missing = progress.values, progress.missing

    def __getitem__(self, name: str) -> str:
        if name in self._missing:
            raise _NotYet
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        if self._missing:
            raise _NotYet
        return iter(self._values)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def objection(flow: Flow, progress: Progress) -> Objection | None:
    """The first check that fails. Raises FlowError for one that names no field."""
    for place, check in flow.checks.items():
        try:
            verdict = check(_Values(progress))
        except _NotYet:
            continue
        except ValueError as error:
            raise flow.error(place, "this check raised ValueError; return the field to ask for again") from error
        except KeyError as error:
            raise flow.error(place, _missing_key(flow, str(error.args[0] if error.args else ""))) from error
        if verdict is None:
            continue
        name, reason = verdict if isinstance(verdict, tuple) and len(verdict) == 2 else (verdict, {})
        if not isinstance(name, str) or name not in flow.fields:  # not quoted, as it may be a customer's value
            raise flow.error(place, f"this check named no field; return None or one of: {', '.join(flow.fields)}")
        if name in progress.values:
            reasons = reason if isinstance(reason, dict) else {ANY_LANGUAGE: reason}
            return Objection(progress.asked_as(flow, name), {code: [str(text)] for code, text in reasons.items()})
    return None


def _missing_key(flow: Flow, key: str) -> str:
    """The key is quoted only if it is a field's name, as it may be a customer's value."""
    if key in flow.fields:
        return f"this check read '{key}', which was skipped or does not apply; use values.get('{key}')"
    close = get_close_matches(key, flow.fields, n=1)
    return "this check read a key that is not a field" + (f"; did you mean '{close[0]}'?" if close else "")
