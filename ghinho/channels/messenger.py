"""Messenger, for one Facebook Page."""

import hmac
import json
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Annotated, Any

import httpx
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError

from ghinho.channels.calling import LACKING, call, download, json_of, retry_after
from ghinho.channels.interface import GREETING, Channel, ChannelContext, Forged, Incoming, Request
from ghinho.channels.parts import cut
from ghinho.errors import InvalidInput, TryLater, Undeliverable
from ghinho.inputs import Media

FILE_DOMAINS = ("fbcdn.net", "fbsbx.com")
MOST_OPTIONS, LONGEST_TITLE, LONGEST_PAYLOAD = 13, 20, 1000
_GET_STARTED = re.compile(r"get[\W_]?started([\W_]payload)?", re.IGNORECASE)
_BAD_TOKEN, _THROTTLED, _PASSING = (102, 190), (4, 17, 32, 613, 80006), (1, 2, 1200)
_REFUSALS = {  # by subcode, or else by code
    (2018278, 2018065): "the 24-hour window is closed; the customer must write first",
    (551, 1545041, 2018108): "the customer has blocked the Page or cannot be reached; reach them another way",
    (2018001,): "the Page does not know this customer; check that `page_token` is of the Page that they wrote to",
    (2018300,): "another app holds this conversation; check the Page's conversation routing",
    (10, 200, 230): "the app may not write to this customer; check that it is live and has pages_messaging",
}
_Id = Annotated[str, Field(pattern=r"^[!-~]{1,200}$")]
_Secret = Annotated[SecretStr, Field(min_length=1)]
log = logging.getLogger("ghinho.channels")


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Peer(_Part):
    id: str = Field(pattern=r"^[!-~]{1,64}$")


class _Button(_Part):
    mid: _Id | None = None
    title: str | None = None
    payload: str | None = None


class _Attachment(_Part):
    type: str = ""
    payload: dict[str, Any] | None = None

    def media(self) -> Media:
        payload = self.payload or {}
        if self.type == "sticker" or payload.get("sticker_id"):
            return Media("sticker")
        if self.type in ("image", "file") and isinstance(url := payload.get("url"), str):
            return Media("file", url)
        return Media("voice" if self.type == "audio" else "other")


class _Message(_Part):
    mid: _Id
    text: str | None = None
    is_echo: bool = False
    quick_reply: _Button | None = None
    attachments: list[_Attachment] | None = None

    def content(self) -> tuple[str, tuple[Media, ...]]:
        """Our quick replies carry the whole option. Those of an advert carry a code, so their title stands."""
        text, payload = self.text or "", self.quick_reply and self.quick_reply.payload
        if payload and payload.startswith(text.removesuffix("…")):
            text = payload
        attached = [each for each in self.attachments or () if not (text and each.type == "fallback")]  # link previews
        return text, tuple(dict.fromkeys(each.media() for each in attached))


class _Event(_Part):
    sender: _Peer
    recipient: _Peer | None = None
    timestamp: float = 0
    message: _Message | None = None
    postback: _Button | None = None

    def incoming(self) -> Incoming | None:
        if self.message and not self.message.is_echo:
            return Incoming(self.sender.id, self.message.mid, *self.message.content())
        if (button := self.postback) and (words := [each for each in (button.title, button.payload) if each]):
            text = GREETING if any(map(_GET_STARTED.fullmatch, words)) else words[0]
            return Incoming(self.sender.id, button.mid or f"postback-{self.timestamp:.0f}", text)
        return None


class _Error(_Part):
    code: int = 0
    error_subcode: int | None = None
    is_transient: bool = False
    message: str = ""  # never passed on: it can quote the token


class _WrongSecret(TryLater):
    """It stops the server at start-up. Later, replies wait for the owner to mend it."""


class Messenger(Channel):
    window = timedelta(hours=24)

    page_token: _Secret
    app_secret: _Secret
    verify_token: _Secret
    page_id: str | None = Field(None, pattern=r"^\d+$")
    version: str = Field("v25.0", pattern=r"^v\d+\.\d+$")
    api: HttpUrl = HttpUrl("https://graph.facebook.com")

    def start(self, context: ChannelContext) -> None:
        """A token that may send need not be allowed these calls, so only a refusal of the token itself counts."""
        self._prepare("GET", "me", {"fields": "id"})
        fields = "messages,messaging_postbacks"
        if context.webhook_url and not self._prepare("POST", "me/subscribed_apps", {"subscribed_fields": fields}):
            log.warning("the Page could not be subscribed; choose %s in Meta's dashboard", fields)

    def receive(self, request: Request) -> Sequence[Incoming] | str:
        if request.method == "GET":
            _verify(request.query.get("hub.verify_token", ""), self.verify_token.get_secret_value())
            _verify(request.query.get("hub.mode", ""), "subscribe")
            return request.query["hub.challenge"]
        _verify(request.headers.get("x-hub-signature-256", ""), f"sha256={self._sign(request.body)}")
        body = json.loads(request.body)
        if body["object"] != "page":
            return []
        events = sorted(_events(body["entry"]), key=lambda each: each.timestamp)
        ours = [each for each in events if not self.page_id or (each.recipient and each.recipient.id == self.page_id)]
        return [message for each in ours if (message := each.incoming())]

    def shows(self, options: Sequence[str]) -> bool:
        """Not when two would look the same once shortened."""
        are_distinct = len({_title(each) for each in options}) == len(options)
        return are_distinct and len(options) <= MOST_OPTIONS and all(len(each) <= LONGEST_PAYLOAD for each in options)

    def send(self, to: str, text: str, options: Sequence[str]) -> None:
        buttons = [{"content_type": "text", "title": _title(each), "payload": each} for each in options]
        message = {"text": text, "quick_replies": buttons} if buttons else {"text": text}
        body = {"recipient": {"id": to}, "messaging_type": "RESPONSE", "message": message}
        _check(self._call("POST", "me/messages", {}, body))

    def fetch(self, reference: str, most_bytes: int) -> bytes:
        return download(reference, most_bytes, FILE_DOMAINS, str(self.api))

    def _sign(self, data: bytes) -> str:
        return hmac.new(self.app_secret.get_secret_value().encode(), data, "sha256").hexdigest()

    def _call(self, method: str, path: str, query: dict[str, str], body: object = None) -> httpx.Response:
        token = self.page_token.get_secret_value()
        query = {**query, "access_token": token, "appsecret_proof": self._sign(token.encode())}
        return call(method, f"{str(self.api).rstrip('/')}/{self.version}/{path}", params=query, json=body)

    def _prepare(self, method: str, path: str, query: dict[str, str]) -> bool:
        """Whether a call at start-up was taken."""
        response = self._call(method, path, query)
        if response.status_code in LACKING:
            return False
        try:
            _check(response)
        except _WrongSecret as error:
            raise InvalidInput(str(error)) from None
        except Undeliverable:
            return False
        return True


def _verify(given: str, expected: str) -> None:
    if not hmac.compare_digest(given.encode(), expected.encode()):
        raise Forged


def _events(entries: object) -> Iterator[_Event]:
    """One that cannot be read is dropped alone. Meta unsubscribes an app that keeps refusing a batch."""
    if not isinstance(entries, list):
        raise InvalidInput("`entry` is not a list")
    for entry in entries:
        events = entry.get("messaging") if isinstance(entry, dict) else None
        for event in events if isinstance(events, list) else ():
            try:
                yield _Event.model_validate(event)
            except ValidationError:
                log.warning("an event from Messenger could not be read, and was dropped")


def _title(option: str) -> str:
    return option if cut(option, LONGEST_TITLE) == option else cut(option, LONGEST_TITLE - 1).rstrip() + "…"


def _check(response: httpx.Response) -> None:
    if (error := json_of(response).get("error")) or not response.is_success:
        raise _failure(response, error)


def _failure(response: httpx.Response, given: object) -> TryLater | Undeliverable:
    error, status = _Error(), response.status_code
    with suppress(ValidationError):
        error = _Error.model_validate(given)
    codes = "/".join(str(each) for each in (error.code, error.error_subcode) if each)
    said = f"(Meta's error {codes})" if codes else f"(HTTP {status})"
    if error.code in _BAD_TOKEN or status == HTTPStatus.UNAUTHORIZED:
        return _WrongSecret(f"Meta refused the Page's token; generate a new one and put it in `page_token` {said}")
    if "appsecret_proof" in error.message:
        return _WrongSecret(f"`app_secret` is not that of the app which made `page_token` {said}")
    if error.code in _THROTTLED or status == HTTPStatus.TOO_MANY_REQUESTS:
        return TryLater(f"Meta is throttling the Page {said}", _pause(response))
    known = (why for code in (error.error_subcode, error.code) for keys, why in _REFUSALS.items() if code in keys)
    if reason := next(known, None):
        return Undeliverable(f"{reason} {said}")
    if error.code in _PASSING or error.is_transient or response.is_server_error or not error.code:
        return TryLater(f"Messenger failed {said}", _pause(response))
    return Undeliverable(f"Messenger refused it {said}")


def _pause(response: httpx.Response) -> float:
    """In seconds. Meta gives its own estimate in minutes."""
    usage = response.headers.get("x-business-use-case-usage", "")
    minutes = re.findall(r'"estimated_time_to_regain_access"\s*:\s*(\d+)', usage)
    return max([retry_after(response), *(60 * float(each) for each in minutes)])
