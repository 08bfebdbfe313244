"""What the QR code of a CCCD or a thẻ căn cước says. It is unsigned, so it saves typing and proves nothing."""

import re
from contextlib import suppress
from datetime import datetime

from ghinho.language.text import clean

# The number, an old CMND, the name, the birth date, the sex, the residence and the day of issue. More may follow.
_LAYOUT = re.compile(r"(\d{12})\|\d*\|([^|\d]+)\|(\d{8})\|[^|\d]*\|([^|]*)\|\d{8}(\|.*)?", re.ASCII | re.DOTALL)


def card_in(code: bytes) -> dict[str, str] | None:
    """Its `name`, `number`, `birth` and `address`, or None for any other code."""
    try:
        found = _LAYOUT.fullmatch(" ".join(clean(code.decode("utf-8-sig")).split()))
    except UnicodeDecodeError:
        return None
    if not found:
        return None
    card = {"name": found[2].strip(), "number": found[1], "address": found[4].strip()}
    with suppress(ValueError):  # some people's day of birth is not on record
        card["birth"] = datetime.strptime(found[3], "%d%m%Y").date().isoformat()
    return {part: value for part, value in card.items() if value}
