"""The one error format. No message repeats what the caller sent as text."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ghinho.errors import Conflict, GhinhoError, InvalidInput, NotFound, StorageError, reason_of
from ghinho.server.logs import log
from ghinho.server.responses import Json

RETRY_SECONDS = 2
CODES = {
    400: "invalid",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    408: "timeout",
    409: "conflict",
    413: "too_large",
    422: "invalid",
    429: "busy",
    500: "internal",
    503: "unavailable",
}
_STATUSES = {InvalidInput: 422, NotFound: 404, Conflict: 409}
_PROBLEMS_SHOWN = 5


def failure(status: int, message: str, headers: Mapping[str, str] | None = None, **more: object) -> Response:
    response = Json({"error": {"code": CODES.get(status, "invalid"), "message": message, **more}}, status, headers)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def outage(error: StorageError) -> Response:
    log.warning("%s", error)  # it names paths and hosts, which are not the caller's business
    return failure(503, "the database cannot be used right now; repeat the request. The server's log says why")


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        return failure(error.status_code, error.detail, error.headers, **_for_the_console(request, error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return failure(422, "; ".join(_describe(problem) for problem in error.errors()[:_PROBLEMS_SHOWN]))

    @app.exception_handler(StorageError)
    async def unavailable(_: Request, error: StorageError) -> Response:
        return outage(error)

    @app.exception_handler(GhinhoError)
    async def rejected(request: Request, error: GhinhoError) -> Response:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
        return failure(status, str(error), None, **_for_the_console(request, error))


def _for_the_console(request: Request, error: Exception) -> dict[str, object]:
    return reason_of(error) if "ghinho-console" in request.headers else {}


def _describe(problem: Mapping[str, Any]) -> str:
    """Where and what, without pydantic's copy of the input."""
    place, *path = problem["loc"]
    if problem["type"] == "json_invalid":
        return f"the body is not valid JSON at character {path[0]}; it must be a JSON object"
    if place == "body" and not path:
        return "the body must be a JSON object, sent as Content-Type: application/json"
    name = str(path[0])  # an unknown field's name is the caller's own text, so only a plain word is repeated
    return f"{name if len(name) <= 30 and name.replace('_', '').isalpha() else place}: {problem['msg']}"
