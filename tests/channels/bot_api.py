"""A stand-in for Telegram. aiogram's types check each request and build each update."""

import re
import threading
from itertools import count

from aiogram import methods
from aiogram.types import Update
from channels.loopback import Loopback, units
from pydantic import BaseModel, ValidationError

TOKEN, SECRET = "7000001:AAtoken-for-tests_only", "webhook-secret-for-tests"
METHODS = {
    each.__api_method__: each
    for each in (
        methods.GetMe,
        methods.SetWebhook,
        methods.DeleteWebhook,
        methods.GetUpdates,
        methods.SendMessage,
        methods.GetFile,
    )
}
_ids = count(1000)


def refusal(code, description, **parameters):
    more = {"parameters": parameters} if parameters else {}
    return code, {"ok": False, "error_code": code, "description": description, **more}


def message(text=None, sender=7, chat=None, is_bot=False, **content):
    author = {"id": sender, "is_bot": is_bot, "first_name": "Lan"}
    chat = chat or {"id": sender, "type": "private"}
    return {"message_id": 1, "date": 1_790_000_000, "chat": chat, "from": author, "text": text, **content}


def update(text=None, kind="message", **content):
    return update_of(**{kind: message(text, **content)})


def update_of(**content):
    built = Update.model_validate({"update_id": next(_ids), **content})
    assert not _unknown_keys(built)
    return built.model_dump(mode="json", by_alias=True, exclude_none=True, exclude_unset=True)


def file(name, **more):
    return {"file_id": name, "file_unique_id": f"unique-{name}", **more}


def _unknown_keys(value):
    """aiogram keeps the keys that it does not know, where a misspelt one should fail a test."""
    if isinstance(value, BaseModel):
        return [*(value.model_extra or ()), *_unknown_keys(list(vars(value).values()))]
    return [key for each in value for key in _unknown_keys(each)] if isinstance(value, list) else []


class BotApi(Loopback):
    def __init__(self):
        super().__init__()
        self.token, self.webhook, self.blocked, self.pending, self.conflicts = TOKEN, None, set(), [], 0
        self._changed, self._poller = threading.Condition(), None

    def push(self, *updates):
        with self._changed:
            self.pending += updates
            self._changed.notify_all()

    def answer(self, method, path, query, body):
        found = re.fullmatch(r"/(file/)?bot(\d+:[\w-]+)/(.+)", path)
        if not found:
            return refusal(404, "Not Found")
        if found[2] != self.token:
            return refusal(401, "Unauthorized")
        if found[1]:
            return 200, self.files[found[3].removeprefix("photos/")]
        try:
            request = METHODS[found[3]].model_validate(body)
            assert not _unknown_keys(request), _unknown_keys(request)
        except (KeyError, ValidationError, AssertionError) as error:
            self.faults.append(error)
            return refusal(400, "Bad Request")
        result = getattr(self, f"_{found[3]}")(request)
        return result if isinstance(result, tuple) else (200, {"ok": True, "result": result})

    def _getMe(self, _):
        return {"id": 7000001, "is_bot": True, "first_name": "Shop"}

    def _setWebhook(self, request):
        if not request.url.startswith("https://"):
            return refusal(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
        self.webhook = request
        return self._drop(request)

    def _deleteWebhook(self, request):
        self.webhook = None
        return self._drop(request)

    def _drop(self, request):
        if request.drop_pending_updates:
            self.pending.clear()
        return True

    def _getUpdates(self, request):
        if self.webhook:
            return refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        with self._changed:
            self.pending = [each for each in self.pending if each["update_id"] >= (request.offset or 0)]
            self._poller = request
            self._changed.notify_all()
            self._changed.wait_for(lambda: self.pending or self._poller is not request, min(request.timeout, 0.5))
            if self._poller is not request:
                self.conflicts += 1
                return refusal(409, "Conflict: terminated by other getUpdates request")
            return self.pending[:100]

    def _sendMessage(self, request):
        if str(request.chat_id) in self.blocked:
            return refusal(403, "Forbidden: bot was blocked by the user")
        if not 0 < units(request.text) <= 4096 or "parse_mode" in request.model_fields_set:
            self.faults.append(request)
            return refusal(400, "Bad Request: message is too long")
        self.sent[str(request.chat_id)].append(request)
        return message(request.text, int(request.chat_id))

    def _getFile(self, request):
        if request.file_id not in self.files:
            return refusal(400, "Bad Request: invalid file_id")
        if len(self.files[request.file_id]) > 20 * 2**20:
            return refusal(400, "Bad Request: file is too big")
        return file(request.file_id, file_path=f"photos/{request.file_id}")
