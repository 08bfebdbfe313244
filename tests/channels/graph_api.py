"""A stand-in for Meta's Graph API, and the webhooks that it sends."""

import hmac
import json
from itertools import count

from channels.loopback import Loopback, units

TOKEN, APP_SECRET, VERIFY_TOKEN, PAGE = "EAApageTokenForTests", "app-secret-for-tests", "verify-me-in-tests", "900"
_ids = count(1)


def refusal(code, subcode=None, message="An error", status=400, headers=()):
    more = {"error_subcode": subcode} if subcode else {}
    return status, {"error": {"message": message, "type": "OAuthException", "code": code, **more}}, headers


def event(sender="7", page=PAGE, at=None, **content):
    at = at or 1_790_000_000_000 + next(_ids)
    return {"sender": {"id": sender}, "recipient": {"id": page}, "timestamp": at, **content}


def message(text=None, sender="7", page=PAGE, at=None, **content):
    return event(sender, page, at, message={"mid": f"m_{next(_ids)}", **({"text": text} if text else {}), **content})


def tap(button):
    return message(button["title"], quick_reply={"payload": button["payload"]})


def batch(*entries):
    """Each entry is a list of events. As Meta writes it, with escapes for letters and slashes."""
    entries = [{"id": PAGE, **(each if isinstance(each, dict) else {"messaging": each})} for each in entries]
    return json.dumps({"object": "page", "entry": entries}, separators=(",", ":")).replace("/", "\\/").encode()


def signed(body, secret=APP_SECRET):
    return {"x-hub-signature-256": f"sha256={_mac(secret, body)}"}


def _mac(secret, data):
    return hmac.new(secret.encode(), data, "sha256").hexdigest()


class GraphApi(Loopback):
    def __init__(self):
        super().__init__()
        self.token, self.subscribed, self.silent = TOKEN, None, set()  # who last wrote over a day ago

    def answer(self, method, path, query, body):
        if not path.startswith("/v25.0/"):
            return super().answer(method, path, query, body)
        if (token := query.get("access_token")) != self.token:
            return refusal(190, 463, f"Malformed access token {token}")
        if query.get("appsecret_proof") != _mac(APP_SECRET, token.encode()):
            return refusal(100, message="Invalid appsecret_proof provided in the API argument")
        match method, path.removeprefix("/v25.0/"):
            case "GET", "me":
                return 200, {"id": PAGE}
            case "POST", "me/subscribed_apps":
                self.subscribed = query["subscribed_fields"].split(",")
                return 200, {"success": True}
            case "POST", "me/messages" if _is_valid(body):
                if (to := body["recipient"]["id"]) in self.silent:
                    return refusal(10, 2018278, "(#10) This message is sent outside of allowed window.")
                self.sent[to].append(body["message"])
                return 200, {"recipient_id": to, "message_id": f"m_{next(_ids)}"}
        self.faults.append((method, path, body))
        return refusal(100)


def _is_valid(body):
    buttons = body["message"].get("quick_replies")
    return (
        body["messaging_type"] == "RESPONSE"
        and 0 < units(body["message"]["text"]) <= 2000
        and (buttons is None or 0 < len(buttons) <= 13)
        and all(each["content_type"] == "text" for each in buttons or ())
        and all(units(each["title"]) <= 20 and len(each["payload"]) <= 1000 for each in buttons or ())
    )
