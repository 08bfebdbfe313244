"""Events sent to another system, signed as Standard Webhooks."""

import json
from datetime import UTC, datetime
from hashlib import sha256

import httpx
import standardwebhooks
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, field_validator

from ghinho.channels.calling import call, retry_after
from ghinho.errors import TryLater, Undeliverable
from ghinho.state import Event, EventType, to_json


class Webhook(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    url: HttpUrl
    secret: SecretStr
    types: list[EventType] = Field(["completed"], min_length=1)

    @field_validator("secret")
    @classmethod
    def _signs(cls, secret: SecretStr) -> SecretStr:
        try:
            standardwebhooks.Webhook(secret.get_secret_value())
        except (ValueError, standardwebhooks.webhooks.EmptyWebhookSecretError):
            raise ValueError("this must be whsec_ and base64, as from: echo whsec_$(openssl rand -base64 32)") from None
        return secret

    @property
    def name(self) -> str:
        """It is stored and shown, so it leaves out the path, which can be a secret."""
        return f"webhook {self.url.host} {sha256(str(self.url).encode()).hexdigest()[:8]}"

    def send(self, event: Event) -> None:
        """Every attempt has the same `webhook-id`, by which the receiver drops a repeat."""
        body = to_json({**vars(event), "timestamp": event.at})
        identity = json.dumps([event.id, event.thread_id, event.at.isoformat()])
        message_id, now = f"msg_{sha256(identity.encode()).hexdigest()[:32]}", datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": standardwebhooks.Webhook(self.secret.get_secret_value()).sign(message_id, now, body),
        }
        response = call("POST", str(self.url), content=body.encode(), headers=headers, most_bytes=0)
        if response.status_code == httpx.codes.GONE:
            raise Undeliverable("the receiver answered HTTP 410")
        if not response.is_success:
            raise TryLater(f"the receiver answered HTTP {response.status_code}", retry_after(response))
