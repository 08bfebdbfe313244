"""Writes markers in place of the spans that were found."""

from ghinho.guard.message import Span


def merged(spans: list[Span]) -> list[Span]:
    """In order. Spans that overlap become one, of the first one's kind."""
    found: list[Span] = []
    for span in sorted(spans):
        if found and span.start < found[-1].end:
            found[-1] = found[-1]._replace(end=max(found[-1].end, span.end))
        else:
            found.append(span)
    return found


def with_markers(text: str, spans: list[Span], *, by_line: bool = False) -> str:
    """`by_line` keeps the line breaks in a span, with a marker for its part of each line."""
    pieces, done = [], 0
    for start, end, kind in merged(spans):
        parts = text[start:end].split("\n") if by_line else [text[start:end]]
        pieces += [text[done:start], "\n".join(part and f"[{kind}]" for part in parts)]
        done = end
    return "".join(pieces) + text[done:]
