"""Results as JSON, in the same form that the CLI prints, and lists a page at a time."""

from collections.abc import Sequence

from fastapi import Response
from fastapi.responses import JSONResponse

from ghinho.state import to_json


class Json(JSONResponse):
    def render(self, content: object) -> bytes:
        return to_json(content).encode(errors="backslashreplace")  # a lone surrogate becomes its JSON escape


def page(items: Sequence[object], cursor: str | None = None) -> Response:
    return Json({"items": items, "next": cursor})


def page_at(offset: int, limit: int, rest: Sequence[object]) -> Response:
    """`rest` starts at `offset`, and is longer than `limit` if there is another page."""
    return page(rest[:limit], str(offset + limit) if len(rest) > limit else None)


def done() -> Response:
    return Response(status_code=204)
