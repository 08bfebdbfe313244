"""A flow's own functions can reach systems that hold secrets, so what they write passes the guard."""

from collections.abc import Callable
from typing import Any

from ghinho.fields import Invalid
from ghinho.guard import guard
from ghinho.language.files import Languages

Function = Callable[[Any], Any]


def giving_a_value(function: Function, languages: Languages) -> Function:
    """For a validator or a `derive` function. A value with a secret is refused, and a refusal's message is guarded."""

    def guarded(given: str) -> Any:
        try:
            value = function(given)
        except Invalid:
            raise
        except ValueError as error:
            raise ValueError(guard(str(error), languages).text) from None
        if value and value != given and guard(str(value), languages).found:
            raise Invalid("holds_a_secret")
        return value

    return guarded


def giving_a_reason(function: Function, languages: Languages) -> Function:
    """For a check, which may name a field and say why."""

    def guarded(values: Any) -> Any:
        match verdict := function(values):
            case (name, dict(reasons)) if isinstance(verdict, tuple):
                return name, {code: guard(str(text), languages).text for code, text in reasons.items()}
            case (name, reason) if isinstance(verdict, tuple):
                return name, guard(str(reason), languages).text
        return verdict

    return guarded
