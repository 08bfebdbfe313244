"""The limits on what callers pass in, checked before anything is stored."""

import re

from ghinho.errors import InvalidInput

MAX_TEXT = 32_000
MAX_ID = 256
MAX_FILE_BYTES = 10 * 2**20
MAX_FILES = 10  # in one message
_CONTROL = re.compile("[\0-\x1f\x7f\ud800-\udfff]")


def check_id(value: str, what: str) -> str:
    """Ids are opaque: nothing is trimmed, folded or normalized."""
    if not isinstance(value, str):
        raise InvalidInput(f"the {what} must be a string, not {type(value).__name__}")
    if not value.strip():
        raise InvalidInput(f"the {what} is empty")
    if len(value) > MAX_ID:
        raise InvalidInput(f"the {what} has {len(value):,} characters; the limit is {MAX_ID}")
    if _CONTROL.search(value):
        raise InvalidInput(f"the {what} holds a control character")
    return value


def check_text(value: str, what: str = "message", *, may_be_empty: bool = False) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"the {what} must be a string, not {type(value).__name__}")
    if len(value) > MAX_TEXT:
        raise InvalidInput(f"the {what} has {len(value):,} characters; the limit is {MAX_TEXT:,}")
    if not (value.strip() or may_be_empty):
        raise InvalidInput(f"the {what} is empty")
    return value


def check_count(value: int, what: str, least: int = 1) -> int:
    if not isinstance(value, int) or not least <= value < 2**63:
        raise InvalidInput(f"{what} must be a whole number, {least} or more")
    return value
