"""Telegram's Bot API, by webhook or by polling.

Options are a reply keyboard. Its tap arrives as the button's text, so there is no callback data to limit or to keep.
"""

import hmac
import json
import logging
import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from time import monotonic, sleep
from typing import Any, Literal, Self
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator

from ghinho.channels.calling import LACKING, call, download, is_busy, json_of, retry_after
from ghinho.channels.interface import GREETING, Channel, ChannelContext, Forged, Incoming, Request
from ghinho.errors import InvalidInput, TryLater, Undeliverable
from ghinho.inputs import Media
from ghinho.limits import MAX_FILE_BYTES

API = HttpUrl("https://api.telegram.org")
POLL_SECONDS, IDLE_SECONDS = 25, 0.25
MOST_POLLED_BYTES = 32_000_000  # a lot that was cut off could never be confirmed
MOST_OPTIONS, LONGEST_OPTION = 24, 80
_START = re.compile(r"/start(@\w+)?(\s.*)?", re.DOTALL)
_KINDS: dict[str, Literal["sticker", "voice", "other"]] = {
    **dict.fromkeys(("sticker", "animation", "dice"), "sticker"),
    "voice": "voice",
    **dict.fromkeys(("audio", "video", "video_note", "location", "poll", "story", "game", "checklist"), "other"),
}
_WRONG_TOKEN = "Telegram refused the bot's token; put the one that @BotFather gives in `token`"
log = logging.getLogger("ghinho.channels")


class _Peer(BaseModel):
    id: int = Field(gt=-(2**63), lt=2**63)
    type: str = "private"
    is_bot: bool = False


class _File(BaseModel):
    file_id: str = Field(pattern=r"^[!-~]{1,1000}$")
    file_name: str | None = None
    file_size: int | None = None
    width: int = 0


class _Contact(BaseModel):
    phone_number: str
    user_id: int | None = None


class _Message(BaseModel):
    model_config = ConfigDict(extra="allow")

    chat: _Peer
    sender: _Peer | None = Field(None, alias="from")
    text: str | None = None
    caption: str | None = None
    photo: list[_File] | None = None
    document: _File | None = None
    contact: _Contact | None = None

    def content(self) -> tuple[str, Media | None]:
        text = GREETING if _START.fullmatch(self.text or "") else self.text or self.caption or ""
        if kind := next((kind for key, kind in _KINDS.items() if (self.model_extra or {}).get(key)), None):
            return text, Media(kind)  # first, since an animation comes with a `document` too
        if self.photo:
            fitting = [each for each in self.photo if (each.file_size or 0) <= MAX_FILE_BYTES] or self.photo
            return text, Media("file", max(fitting, key=lambda each: (each.width, each.file_size or 0)).file_id)
        if self.document:
            return text, Media("file", self.document.file_id, self.document.file_name or "")
        if self.contact and self.contact.user_id == self.chat.id:
            return re.sub(r"^(?=[1-9])", "+", self.contact.phone_number), None  # some apps leave the plus out
        return text, Media("other") if self.contact else None


class _Answer(BaseModel):
    ok: bool = False
    result: Any = None
    error_code: int = 0
    description: str = ""
    parameters: dict[str, float] | None = None


class Telegram(Channel):
    text_limit = 4096

    token: SecretStr
    secret: SecretStr | None = None
    poll: bool = False
    api: HttpUrl = API

    @field_validator("token")
    @classmethod
    def _fits_a_path(cls, token: SecretStr) -> SecretStr:
        if not re.fullmatch(r"[\w:.-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("this must be the bot's token alone, as @BotFather gives it")
        return token

    @field_validator("secret")
    @classmethod
    def _fits_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
            raise ValueError("Telegram takes up to 256 letters, digits, - and _, as from: openssl rand -hex 32")
        return secret

    @model_validator(mode="after")
    def _can_hear(self) -> Self:
        if not (self.secret or self.poll):
            raise ValueError("give a `secret` for the webhook, or `poll: true`")
        return self

    def start(self, context: ChannelContext) -> None:
        self._prepare("getMe")
        if self.poll:
            self._prepare("deleteWebhook", drop_pending_updates=False)
        elif context.webhook_url and self.secret:
            secret = self.secret.get_secret_value()
            self._prepare("setWebhook", url=context.webhook_url, secret_token=secret, allowed_updates=["message"])

    def receive(self, request: Request) -> Sequence[Incoming]:
        given = request.headers.get("x-telegram-bot-api-secret-token", "")
        if not (self.secret and hmac.compare_digest(given.encode(), self.secret.get_secret_value().encode())):
            raise Forged
        if not _is_update(update := json.loads(request.body)):
            raise InvalidInput("this is not an update")
        return _messages(update)

    def listen(self) -> Iterator[Sequence[Incoming]]:
        """An offset confirms what lies before it. It is sent once only, since ids start anew after a quiet week."""
        confirming: dict[str, int] = {}
        while self.poll:
            began, asked = monotonic(), {"timeout": POLL_SECONDS, "allowed_updates": ["message"], **confirming}
            answer = self._call("getUpdates", asked, seconds=POLL_SECONDS + 10, most_bytes=MOST_POLLED_BYTES)
            updates = [each for each in self._result(answer) if _is_update(each)]
            yield [message for update in updates for message in _messages(update)]
            confirming = {"offset": updates[-1]["update_id"] + 1} if updates else {}
            if not updates:
                sleep(max(0, began + IDLE_SECONDS - monotonic()))

    def shows(self, options: Sequence[str]) -> bool:
        return len(options) <= MOST_OPTIONS and all(len(each) <= LONGEST_OPTION for each in options)

    def send(self, to: str, text: str, options: Sequence[str]) -> None:
        keyboard = {"keyboard": [[{"text": x}] for x in options], "resize_keyboard": True, "one_time_keyboard": True}
        markup = keyboard if options else {"remove_keyboard": True}
        self._result(self._call("sendMessage", {"chat_id": to, "text": text, "reply_markup": markup}))

    def fetch(self, reference: str, most_bytes: int) -> bytes:
        answer = self._call("getFile", {"file_id": reference})
        if "file is too big" in answer.description:  # bots get none over 20 MB, and a length is how `fetch` says so
            return bytes(most_bytes + 1)
        path = self._result(answer).get("file_path")
        if not path or ".." in path.split("/"):
            raise Undeliverable("Telegram gave no path to the file")
        return download(self._url("file/", quote(path)), most_bytes, (), str(self.api))

    def _url(self, folder: str, path: str) -> str:
        return f"{str(self.api).rstrip('/')}/{folder}bot{self.token.get_secret_value()}/{path}"

    def _call(self, method: str, arguments: dict[str, Any], **limits: Any) -> _Answer:
        response = call("POST", self._url("", method), json=arguments, **limits)
        try:
            answer = _Answer.model_validate(json_of(response))
        except (TryLater, ValidationError):  # a proxy's page, which says nothing of the token or the chat
            answer = _Answer(description=f"the answer was HTTP {response.status_code}, and not the Bot API's")
            is_lacking = response.status_code in LACKING
            answer.error_code = HTTPStatus.NOT_IMPLEMENTED if is_lacking else HTTPStatus.BAD_GATEWAY
        answer.error_code = answer.error_code or response.status_code
        answer.parameters = {"retry_after": retry_after(response), **(answer.parameters or {})}
        for secret in filter(None, (self.token, self.secret)):
            answer.description = answer.description.replace(secret.get_secret_value().split(":")[-1], "…")
        return answer

    def _prepare(self, method: str, **arguments: object) -> None:
        """A call at start-up. Telegram's 404 means a misshapen token, and another server's a call that it lacks."""
        answer = self._call(method, arguments)
        code = answer.error_code
        if code == HTTPStatus.UNAUTHORIZED or (code == HTTPStatus.NOT_FOUND and self.api == API):
            raise InvalidInput(_WRONG_TOKEN)
        if "bad webhook" in answer.description:  # as when the name is not yet in the DNS
            raise TryLater(f"Telegram did not take the file's `url` ({answer.description[:200]})")
        if code not in LACKING and is_busy(code):
            self._result(answer)
        if not answer.ok:
            log.warning("Telegram's %s was left out (%s)", method, answer.description[:200])

    def _result(self, answer: _Answer) -> Any:
        if answer.ok:
            return answer.result
        said, seconds = f"({answer.error_code}, {answer.description[:200]})", (answer.parameters or {})["retry_after"]
        match answer.error_code:
            case HTTPStatus.UNAUTHORIZED:
                raise TryLater(_WRONG_TOKEN)
            case HTTPStatus.FORBIDDEN:
                raise Undeliverable(f"the customer has blocked the bot or left Telegram; reach them another way {said}")
            case HTTPStatus.BAD_REQUEST:
                raise Undeliverable(f"Telegram refused it {said}")
            case HTTPStatus.CONFLICT:
                raise TryLater(f"another server polls this bot, or has since registered a webhook {said}")
            case HTTPStatus.TOO_MANY_REQUESTS:
                raise TryLater("Telegram is throttling the bot", seconds)
        raise TryLater(f"Telegram failed {said}", seconds)


def _is_update(update: object) -> bool:
    return isinstance(update, dict) and isinstance(update.get("update_id"), int)


def _messages(update: dict[str, Any]) -> list[Incoming]:
    """None or one. An update that cannot be read is dropped: refused, it would come back ahead of the later ones."""
    if not update.get("message"):
        return []
    try:
        message = _Message.model_validate(update["message"])
    except ValidationError:
        log.warning("Telegram's update %d could not be read, and was dropped", update["update_id"])
        return []
    text, media = message.content()
    if message.chat.type != "private" or (message.sender and message.sender.is_bot) or not (text or media):
        return []
    return [Incoming(str(message.chat.id), str(update["update_id"]), text, (media,) if media else ())]
