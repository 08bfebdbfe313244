"""The errors that callers can act on. Their messages name the cause and never quote a customer."""

from typing import TypeVar

E = TypeVar("E", bound=Exception)


class GhinhoError(Exception):
    """The base of every error that ghinho raises on purpose."""


class InvalidInput(GhinhoError, ValueError):
    """An argument or a file cannot be used as given."""


class FlowError(InvalidInput):
    """A flow is broken."""


class NotFound(GhinhoError, LookupError):
    """No thread, customer, note, document or lesson has that id."""


class Conflict(GhinhoError):
    """The request contradicts what is already stored."""


class StorageError(GhinhoError):
    """The database cannot be opened, reached or written. What was acknowledged before is kept."""


class Undeliverable(GhinhoError):
    """Trying again would not help. Staff read the reason, so it holds no token and no customer's words."""


class TryLater(GhinhoError):
    """The provider is down or busy, or wants a token that the owner can mend. `retry_after` is in seconds."""

    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


def because(error: E, reason: str, **places: object) -> E:
    """Name the cause for the console, which words it as `error.<reason>` in its own language."""
    vars(error)["_reason"] = {"reason": reason, "places": places}
    return error


def reason_of(error: Exception) -> dict[str, object]:
    reason: dict[str, object] = vars(error).get("_reason", {})
    return reason


def missing_extra(feature: str, extra: str) -> GhinhoError:
    commands = f"pip install '.[{extra}]' in a clone of ghinho, or pip install 'ghinho[{extra}] @ git+URL'"
    return GhinhoError(f"{feature} needs the '{extra}' extra. Run {commands}")
