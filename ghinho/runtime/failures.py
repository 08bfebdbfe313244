"""The kind of a failure whose cause was stored in English, so that the console can word it in its own language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_SET_ASIDE = {"died": "the process died", "fault": r"^\w+ in \S+, line \d+$", "flow": ""}
_UNDELIVERED = {
    "window": "window is closed",
    "blocked": "blocked|reach them another way",
    "removed": "removed from the channels file",
    "quota": "quota|package does not|cannot pay",
    "night": "at night",
    "throttled": "throttling|limiting the rate|HTTP 429",
    "unreachable": r"no answer came|connection failed|not JSON|HTTP 5\d\d|\w failed \(|gave no new token",
    "settings": "token|app_secret|another (app|server)|the app |account is disabled",
    "refused": "refused it|found the message|receiver answered",
    "other": "",
}
_FELL_BACK = {
    "key": "API key|no model of that name",
    "quota": "rate limit",
    "slow": "did not answer in time",
    "unreachable": "cannot be reached|refused the request|it raised",
    "cut_off": "overran|stopped or refused",
    "unfounded": "no source has",
    "unfit": "",
}
_CODE = re.compile(r"(?:HTTP|error) (-?\d+(?:/\d+)?)")


@dataclass(frozen=True)
class Failure:
    kind: str
    code: str | None = None  # the provider's, or the place in the code, for whoever looks into it
    destination: str | None = None
    still_trying: bool = False


def set_aside(cause: str | None) -> Failure:
    kind = _kind(_SET_ASIDE, cause or "")
    return Failure(kind, re.sub(" in (.*), line ", r" \1:", cause or "") if kind == "fault" else None)


def undelivered(reason: str | None) -> Failure | None:
    if not reason:
        return None
    destination, _, cause = reason.partition(": ") if ": " in reason else (None, "", reason)
    return Failure(_kind(_UNDELIVERED, cause), _code(cause), destination, cause.endswith("; still trying"))


def fell_back(cause: str | None) -> Failure | None:
    return Failure(_kind(_FELL_BACK, cause), _code(cause)) if cause else None


def _kind(patterns: Mapping[str, str], cause: str) -> str:
    return next(kind for kind, pattern in patterns.items() if re.search(pattern, cause))


def _code(cause: str) -> str | None:
    found = _CODE.search(cause)
    return found[1] if found else None
