"""Who may use a web chat, from which pages and how often. All of it is settled before a body is read."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Scope

from ghinho.channels import Forged
from ghinho.channels.web import Web
from ghinho.limits import MAX_FILE_BYTES
from ghinho.server.capacity import Capacity
from ghinho.server.rates import Places, Rate, address_of

_FOR_ASSETS = {
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Cache-Control": "no-cache",
}
_FOR_CALLS = {
    "Access-Control-Allow-Headers": "Content-Type, Ghinho-Identity, Ghinho-Visitor",
    "Access-Control-Max-Age": "7200",
}
_CALLS = ("visitors", "messages", "files")


class Caller(NamedTuple):
    """What a request has proved."""

    sender: str | None  # by a visitor's token
    customer_id: str | None  # by the site's signature


class Door:
    def __init__(self, web: Web, url: str | None, capacity: Capacity) -> None:
        self._web, self._capacity, limits = web, capacity, capacity.chat
        self._origins = {*web.origins, *(["/".join(url.split("/")[:3])] if url else [])}
        self._newcomers = Rate(limits.visitors, "new visitors from your network")
        self._rates = {
            call: (Rate(most, what), Rate(most * limits.sharing, f"{what} from your network"))
            for call, most, what in (
                ("POST messages", limits.messages, "messages"),
                ("POST files", limits.files, "files"),
                ("GET messages", limits.polls, "requests"),
            )
        }
        self._places = {
            call: (Places(each, what), Places(address, f"{what} from your network"), Places(total, f"{what} here"))
            for call, (each, address, total), what in (
                ("POST files", limits.open_files, "uploads at once"),
                ("GET messages", limits.open_polls, "open chats"),
            )
        }

    def headers(self, scope: Scope) -> dict[str, str]:
        """For any response, so that a page can read a refusal too."""
        if _last_part(scope) not in _CALLS:
            return _FOR_ASSETS
        origin = Headers(scope=scope).get("origin", "")
        allowed = {"Access-Control-Allow-Origin": origin, **_FOR_CALLS} if origin in self._origins else {}
        return {"Vary": "Origin", **allowed}

    @contextmanager
    def admitting(self, scope: Scope) -> Iterator[int]:
        """Sets the scope's `caller` and yields the limit of its body, or raises an HTTPException."""
        headers, call, address = Headers(scope=scope), f"{scope['method']} {_last_part(scope)}", address_of(scope)
        if _last_part(scope) in _CALLS and not self._is_from_our_pages(headers):
            raise HTTPException(403, "this page's origin is not among the web chat's `origins` in the channels file")
        if call == "POST visitors":
            self._newcomers.spend(address)
        if call not in self._rates:
            yield 0
            return
        scope["caller"] = caller = self._caller(headers)
        who = f"customer {caller.customer_id}" if caller.customer_id else f"visitor {caller.sender}"
        for rate, key in zip(self._rates[call], (who, address), strict=True):
            rate.spend(key)
        with ExitStack() as held:
            for places, key in zip(self._places.get(call, ()), (who, address, ""), strict=False):
                held.enter_context(places.one(key))
            yield {"POST files": MAX_FILE_BYTES, "POST messages": self._capacity.body_bytes}.get(call, 0)

    def _is_from_our_pages(self, headers: Headers) -> bool:
        """A request with no origin is not from another site's page."""
        origin = headers.get("origin")
        if origin is None or origin in self._origins or headers.get("sec-fetch-site") == "same-origin":
            return True
        return origin.partition("://")[2] == headers.get("host")

    def _caller(self, headers: Headers) -> Caller:
        token, identity = headers.get("ghinho-visitor"), headers.get("ghinho-identity")
        try:
            customer_id = self._web.customer_of(identity) if identity else None
        except Forged as error:
            raise HTTPException(403, str(error)) from None
        try:
            return Caller(self._web.sender_of(token or "") if token or not identity else None, customer_id)
        except Forged:
            raise HTTPException(401, "the visitor's token is missing or wrong; send it as Ghinho-Visitor") from None


def _last_part(scope: Scope) -> str:
    return str(scope["path"]).split("/", 3)[3]
