"""An Official Account's pair of tokens. A refresh ends the old pair, so every replica reads the one in the database."""

import json
import logging
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from itertools import count
from time import sleep, time

from pydantic import SecretStr

from ghinho.channels.calling import call, is_busy, json_of, retry_after
from ghinho.errors import StorageError, TryLater
from ghinho.stores.channel_values import ChannelValues

THROTTLED = -32
USUAL_LIFE_SECONDS = 25 * 3600.0
REFRESH_SECONDS = 30.0  # longer than other calls get, as an answer that is not waited for loses the pair
SAVE_AGAIN_SECONDS = 0.2
log = logging.getLogger("ghinho.channels")


class Refused(TryLater):
    """Zalo gives no new pair, until the owner mends the file or another replica saves the pair that it holds."""


@dataclass(frozen=True)
class _Pair:
    access: str = field(repr=False)
    refresh: str = field(repr=False)
    renew_at: float
    expires_at: float
    app: str  # a digest of the id and secret that got it


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def key_of(first: str) -> str:
    """What a pair is stored and locked under. By the file's token, so two accounts on one database stay apart."""
    return f"tokens {_digest(first)}"


def code_of(answer: dict[str, object]) -> int | None:
    """Zalo's words about an error are never passed on, as they could quote a token or a customer."""
    with suppress(ValueError):
        return int(str(answer.get("error")))
    return None


class Tokens:
    def __init__(self, values: ChannelValues, host: str, app_id: str, secret: SecretStr, first: SecretStr) -> None:
        self._values, self._host, self._app_id, self._secret, self._first = values, host, app_id, secret, first
        self._app = _digest(f"{app_id} {secret.get_secret_value()}")
        self._key = key_of(first.get_secret_value())

    def access(self, rejected: str | None = None) -> str:
        """A token to call with, other than one that Zalo has just `rejected`."""
        pair = self._stored()
        if pair and pair.access != rejected and time() < pair.expires_at:
            return pair.access
        return self._replace(pair).access

    def keep_fresh(self) -> None:
        """Renew a little early, so that no reply waits for it and an idle account's refresh token never lapses."""
        pair = self._stored()
        if not pair or time() >= pair.renew_at:
            self._replace(pair)

    def check(self) -> None:
        """Try whatever in the file has not been tried before."""
        pair = self._stored()
        if not pair or pair.app != self._app:
            self._replace(pair)

    def _stored(self) -> _Pair | None:
        """None while the file's token is still to be spent."""
        text = self._values.get(self._key)
        return _Pair(**json.loads(text)) if text else None

    def _replace(self, stale: _Pair | None) -> _Pair:
        with self._values.lock(self._key):
            if (old := self._stored()) and old != stale:
                return old
            self._values.set("renewing_at", str(time()))  # a database that cannot be written fails before the spending
            if old:
                new = self._refresh(old.refresh, "the stored refresh token")
            else:
                new = self._refresh(self._first.get_secret_value(), "refresh_token")
            self._save(old, new)
            return new

    def _refresh(self, token: str, name: str) -> _Pair:
        response = call(
            "POST",
            f"{self._host}/v4/oa/access_token",
            seconds=REFRESH_SECONDS,
            headers={"secret_key": self._secret.get_secret_value()},
            data={"app_id": self._app_id, "grant_type": "refresh_token", "refresh_token": token},
        )
        answer = json_of(response)
        access, refresh, code = answer.get("access_token"), answer.get("refresh_token"), code_of(answer)
        if access and refresh:
            life, now = USUAL_LIFE_SECONDS, time()
            with suppress(ValueError):
                life = float(str(answer.get("expires_in")))
            return _Pair(str(access), str(refresh), now + 0.9 * life, now + life, self._app)
        if is_busy(response.status_code) or code == THROTTLED or not answer.get("error"):
            raise TryLater(f"Zalo gave no new token (HTTP {response.status_code}, error {code})", retry_after(response))
        raise Refused(
            f"Zalo refused {name}, app_id or app_secret (error {code}); if those two are right, "
            "authorize the app again and put the new refresh_token in the channels file"
        )

    def _save(self, old: _Pair | None, new: _Pair) -> None:
        """This is the only copy, so an outage is waited out. It ends the lock, so a later pair is looked for."""
        for failures in count():
            try:
                if not failures or self._stored() == old:
                    self._values.set(self._key, json.dumps(asdict(new)))
                return
            except StorageError as error:
                if not failures:
                    log.error("Zalo's new tokens are not saved yet, and are lost if this server stops: %s", error)
                sleep(SAVE_AGAIN_SECONDS)
