"""HTTP calls to a provider. A URL can hold a token, so none reaches a log or an error."""

import logging
from collections.abc import Collection
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from time import monotonic
from typing import Any

import httpx

from ghinho.errors import TryLater, Undeliverable

SECONDS = 15.0
MOST_BYTES = 4_000_000  # of an answer
REDIRECTS = 3
LACKING = (404, 405, 501)  # a server that stands in for the provider has no such call
_OF_THE_WIRE = (b"content-encoding", b"content-length", b"transfer-encoding")  # untrue of the body once it is read
_calling = ContextVar("calling", default=False)


@cache
def _client() -> httpx.Client:
    for name in ("httpx", "httpcore.http11"):
        logging.getLogger(name).addFilter(lambda _: not _calling.get())
    return httpx.Client(limits=httpx.Limits(max_connections=None, max_keepalive_connections=32))


def call(method: str, url: str, *, seconds: float = 0, most_bytes: int = MOST_BYTES, **options: Any) -> httpx.Response:
    """Raises TryLater unless an answer comes in time. Its body is cut off soon after `most_bytes`."""
    seconds, token, body = seconds or SECONDS, _calling.set(True), bytearray()
    deadline, headers = monotonic() + seconds, {"Accept-Encoding": "identity", **options.pop("headers", {})}
    try:
        with _client().stream(method, url, timeout=seconds, headers=headers, **options) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > most_bytes:
                    break
                if monotonic() > deadline:
                    raise httpx.ReadTimeout("")
    except httpx.TimeoutException:
        raise TryLater(f"no answer came in {seconds:g} seconds") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise TryLater(f"the connection failed ({type(error).__name__})") from None
    finally:
        _calling.reset(token)
    kept = [(name, value) for name, value in response.headers.raw if name.lower() not in _OF_THE_WIRE]
    return httpx.Response(response.status_code, headers=kept, content=bytes(body))


def json_of(response: httpx.Response) -> dict[str, Any]:
    """Raises TryLater for anything but a JSON object, such as a proxy's page."""
    with suppress(ValueError):
        if isinstance(data := response.json(), dict):
            return data
    raise TryLater(f"the answer was HTTP {response.status_code}, and not JSON", retry_after(response))


def is_busy(status: int) -> bool:
    return status >= httpx.codes.INTERNAL_SERVER_ERROR or status == httpx.codes.TOO_MANY_REQUESTS


def retry_after(response: httpx.Response) -> float:
    """In seconds, or 0."""
    value = response.headers.get("retry-after", "")
    with suppress(ValueError, TypeError):
        if value.isdecimal():
            return float(value)
        return max(0.0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    return 0.0


def download(url: str, most_bytes: int, domains: Collection[str], api: str) -> bytes:
    """A file from one of these domains over HTTPS, or from the API's own origin. So is each redirect."""
    for _ in range(REDIRECTS + 1):
        response = call("GET", str(allowed := _allowed(url, domains, api)), most_bytes=most_bytes)
        if not response.has_redirect_location:
            break
        url = str(allowed.join(response.headers["location"]))
    if response.status_code == httpx.codes.OK:
        return response.content
    failure = TryLater if is_busy(response.status_code) else Undeliverable
    raise failure(f"the file's host answered HTTP {response.status_code}")


def _allowed(url: str, domains: Collection[str], api: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, UnicodeError):
        given, own = httpx.URL(url), httpx.URL(api)
        is_theirs = any(f".{given.host}".endswith(f".{domain}") for domain in domains)
        is_plain = given.scheme == "https" and given.port is None
        if not given.userinfo and (
            (is_theirs and is_plain) or (given.scheme, given.netloc) == (own.scheme, own.netloc)
        ):
            return given
    raise Undeliverable("the file is not on one of the provider's own hosts")
