"""A Zalo Official Account."""

import hmac
import json
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from math import inf
from time import monotonic, sleep
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, HttpUrl, PrivateAttr, SecretStr

from ghinho.channels.calling import call, download, json_of, retry_after
from ghinho.channels.interface import Channel, ChannelContext, Incoming, Request
from ghinho.channels.zalo_tokens import THROTTLED, Refused, Tokens, code_of
from ghinho.errors import InvalidInput, TryLater, Undeliverable
from ghinho.inputs import Media

API, TOKEN_HOST = "https://openapi.zalo.me", "https://oauth.zaloapp.com"
FILE_DOMAINS = ("zdn.vn", "zadn.vn", "zalo.me", "zaloapp.com", "dlfl.vn")
LOOK_SECONDS = 30.0  # between looks at the token's age
CHECK_SECONDS = 5.0  # for the account's profile at start-up
WARN_SECONDS = 60.0  # between warnings of one kind, which anyone can cause
_KINDS: dict[str, Literal["file", "sticker", "voice", "other"]] = {
    "user_send_image": "file",
    "user_send_file": "file",
    "user_send_sticker": "sticker",
    "user_send_audio": "voice",
}
_BAD_TOKEN = (-216, -220)
_PASSING: dict[tuple[int, ...], str] = {
    (THROTTLED,): "Zalo is limiting the rate of calls",
    _BAD_TOKEN: "Zalo refused a new access token; check that the app is still linked to the account",
    (-242,): "Zalo refused the proof of app_secret; correct it in the channels file",
}
_FINAL: dict[tuple[int, ...], str] = {
    (-230, -232): "the customer has not written for 7 days, so the window is closed; reach them another way",
    (-213,): "the customer does not follow the account; reach them another way",
    (-227, -244): "the customer's Zalo account cannot receive this message; reach them another way",
    (-211, -218): "the quota of messages is used up; retry once it is renewed",
    (-224,): "the account's package does not include this; upgrade it, then retry",
    (-320, -321): "the Zalo Cloud Account is not linked or cannot pay; link it or top it up, then retry",
    (-209, -212, -219, -223): "the app is off or may not send messages; mend that at developers.zalo.me, then retry",
    (-204, -205, -221, -235): "the account is disabled, unverified or of a kind that cannot send; ask Zalo",
    (-234,): "Zalo does not take this message at night; retry in the morning",
    (-201, -210, -233): "Zalo found the message or the customer's id invalid",
    (-248,): "Zalo found the message against its policy; reword it",
}
log = logging.getLogger("ghinho.channels")


def _one_word(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", secret.get_secret_value()):
        raise ValueError("this must be as Zalo shows it: not empty, and with no spaces or accents")
    return secret


_Id = Annotated[str, Field(min_length=1)]
_Secret = Annotated[SecretStr, AfterValidator(_one_word)]


class Zalo(Channel):
    text_limit = 2000
    window = timedelta(days=7)

    app_id: _Id
    oa_id: _Id
    app_secret: _Secret
    oa_secret: _Secret  # signs the webhooks
    refresh_token: _Secret  # the first one; its successors are in the database
    api: HttpUrl | None = None

    _tokens: Tokens = PrivateAttr()
    _warned_at: dict[str, float] = PrivateAttr(default_factory=dict)

    def start(self, context: ChannelContext) -> None:
        self._tokens = Tokens(context.values, self._host(TOKEN_HOST), self.app_id, self.app_secret, self.refresh_token)
        try:
            self._tokens.check()
            self._check_account()
        except Refused as error:
            raise InvalidInput(str(error)) from None

    def receive(self, request: Request) -> Sequence[Incoming]:
        """What is not signed gets 200 too: so may the test that saving the URL sends, and Zalo drops a failing hook."""
        if request.method != "POST":
            return ()
        if (event := self._verified(request)) is None:
            self._warn("its signature is wrong; if customers get no replies, check app_id and oa_secret")
            return ()
        name = event.get("event_name", "")
        if not name.startswith("user_send_") or name.startswith("user_send_group"):
            return ()
        if (str(event.get("app_id", self.app_id)), str(event["recipient"]["id"])) != (self.app_id, self.oa_id):
            self._warn("it is for another account; if customers get no replies, check oa_id")
            return ()
        message = event["message"]
        text = message.get("text") or ""
        return [Incoming(_id(event["sender"]["id"]), _id(message["msg_id"]), text, _media(name, message))]

    def send(self, to: str, text: str, options: Sequence[str]) -> None:
        body = {"recipient": {"user_id": to}, "message": {"text": text}}
        self._call("POST", "/v3.0/oa/message/cs", json=body)

    def fetch(self, reference: str, most_bytes: int) -> bytes:
        if not (self.api and reference.startswith(f"{self.api.scheme}://{self.api.host}")):
            reference = re.sub(r"^http://", "https://", reference)  # a photo of a card never travels in the clear
        return download(reference, most_bytes, FILE_DOMAINS, self._host(API))

    def listen(self) -> Iterator[Sequence[Incoming]]:
        """Messages come by webhook. This only keeps the tokens alive."""
        while True:
            yield ()
            sleep(LOOK_SECONDS)
            self._tokens.keep_fresh()

    def _host(self, usual: str) -> str:
        return str(self.api or usual).rstrip("/")

    def _check_account(self) -> None:
        """An app may lack the right to read the profile, so only a clear answer counts."""
        try:
            profile = self._call("GET", "/v2.0/oa/getoa", seconds=CHECK_SECONDS).get("data")
        except Refused:
            raise
        except (TryLater, Undeliverable):
            return
        if isinstance(profile, dict) and str(profile.get("oa_id", self.oa_id)) != self.oa_id:
            raise InvalidInput("oa_id is not the account that refresh_token was given for")

    def _verified(self, request: Request) -> dict[str, Any] | None:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            event: dict[str, Any] = json.loads(request.body)
            ending = f"{event['timestamp']}{self.oa_secret.get_secret_value()}"
            expected = sha256(self.app_id.encode() + request.body + ending.encode()).hexdigest()
            given = request.headers["x-zevent-signature"].lower().replace(" ", "").removeprefix("mac=")
            if hmac.compare_digest(given.encode(), expected.encode()):
                return event
        return None

    def _warn(self, cause: str) -> None:
        if monotonic() - self._warned_at.get(cause, -inf) > WARN_SECONDS:
            self._warned_at[cause] = monotonic()
            log.warning("a request to Zalo's webhook was ignored, as %s", cause)

    def _call(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        token = None
        for _ in range(2):
            token = self._tokens.access(rejected=token)
            proof = hmac.new(self.app_secret.get_secret_value().encode(), token.encode(), sha256).hexdigest()
            headers = {"access_token": token, "appsecret_proof": proof}
            response = call(method, self._host(API) + path, headers=headers, **options)
            if (code := code_of(answer := json_of(response))) not in _BAD_TOKEN:
                break
        if code == 0 and response.is_success:
            return answer
        if reason := _reason(_FINAL, code):
            raise Undeliverable(reason)
        unknown = f"Zalo answered HTTP {response.status_code} with error {code}"
        raise TryLater(_reason(_PASSING, code) or unknown, retry_after(response))


def _reason(reasons: dict[tuple[int, ...], str], code: int | None) -> str | None:
    return next((f"{words} (error {code})" for codes, words in reasons.items() if code in codes), None)


def _id(given: object) -> str:
    if type(given) not in (str, int):
        raise TypeError("an id is a string or a number")
    return str(given)


def _media(event_name: str, message: dict[str, Any]) -> tuple[Media, ...]:
    if event_name == "user_send_text" or (event_name == "user_send_link" and message.get("text")):
        return ()
    if (kind := _KINDS.get(event_name, "other")) != "file":
        return (Media(kind),)
    payloads = [each.get("payload") or {} for each in message.get("attachments") or ()]
    files = [Media("file", str(each["url"]), str(each.get("name") or "")) for each in payloads if each.get("url")]
    return tuple(files) or (Media("other"),)
