"""Ids that machines make. A few of their digits can pass for a card or a code, and are none."""

import re
from bisect import bisect_right

from ghinho.guard.message import Span

_ID = re.compile(
    r"""(?<![a-z\d]) (?:
        [\da-f]{8} (?:-[\da-f]{4}){3} -[\da-f]{12}                      # a UUID
      | (?=[\da-f-]{0,128}\d-?[a-f]{1,8}-?\d) [\da-f][\da-f-]{23,127}+  # a hash, an object id, a trace id
      | (?-i: [0-7] (?=\d{0,24}[A-Z]{1,8}\d{1,24}[A-Z]) [\dA-HJKMNP-TV-Z]{25} )  # a ULID
    ) (?![a-z\d])""",
    re.VERBOSE | re.IGNORECASE,
)
_PRINTED_CARD = re.compile(r"\d{4}(?:-\d{4}){3}(?!\d)")


def outside_ids(text: str, spans: list[Span]) -> list[Span]:
    """Without the spans that would cut an id. A whole one can still be a key or a password."""
    ids = [each.span() for each in _ID.finditer(text) if not _PRINTED_CARD.match(each[0])]
    ends = [end for _, end in ids]

    def cuts(position: int) -> bool:
        at = bisect_right(ends, position)
        return at < len(ids) and ids[at][0] < position

    return [span for span in spans if span.kind in ("key", "password") or not (cuts(span.start) or cuts(span.end))]
