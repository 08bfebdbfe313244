"""The channels file."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, HttpUrl

from ghinho.channels.interface import Channel
from ghinho.channels.webhooks import Webhook
from ghinho.flow.code import resolve
from ghinho.flow.yamlfile import Place, YamlFile, unknown

BUNDLED = {
    "web": "ghinho.channels.web:Web",
    "telegram": "ghinho.channels.telegram:Telegram",
    "messenger": "ghinho.channels.messenger:Messenger",
    "zalo": "ghinho.channels.zalo:Zalo",
}
BURST_SECONDS = 1.5
_NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")
_VARIABLE = re.compile(r"\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})")


class _Shared(BaseModel):
    model_config = ConfigDict(extra="ignore")  # every other key names a channel

    url: HttpUrl | None = None
    burst_seconds: float = Field(BURST_SECONDS, ge=0, le=10)
    webhooks: list[Webhook] = []


@dataclass(frozen=True)
class Config:
    channels: dict[str, Channel] = field(default_factory=dict)
    webhooks: list[Webhook] = field(default_factory=list)
    url: str | None = None
    burst_seconds: float = BURST_SECONDS


def read_config(path: Path) -> Config:
    """Raises InvalidInput, which names the line and never a value."""
    file = YamlFile(path)
    content = _with_variables(file, file.content, ())
    shared = file.validate(_Shared, content)
    assert isinstance(content, dict)
    if len({each.name for each in shared.webhooks}) < len(shared.webhooks):
        raise file.error(("webhooks",), "two have the same url; list all its types in one")
    channels = {name: _channel(file, name, keys) for name, keys in content.items() if name not in _Shared.model_fields}
    return Config(channels, shared.webhooks, str(shared.url).rstrip("/") if shared.url else None, shared.burst_seconds)


def _channel(file: YamlFile, name: str, keys: object) -> Channel:
    """`use` gives the kind when the name does not: a bundled one, or module:Class."""
    keys = dict(keys) if isinstance(keys, dict) else keys or {}
    use = str(keys.pop("use", name)) if isinstance(keys, dict) else name
    if use not in BUNDLED and ":" not in use:
        raise file.error((name,), unknown("a channel or a setting", use, [*BUNDLED, *_Shared.model_fields]))
    if not _NAME.fullmatch(name):
        raise file.error((name,), "a channel's name is up to 32 lower-case letters, digits, - and _")
    try:
        kind = resolve(BUNDLED.get(use, use), file.path.parent)
    except LookupError as error:
        raise file.error((name, "use"), str(error)) from error
    if not (isinstance(kind, type) and issubclass(kind, Channel)) or kind.__abstractmethods__:
        raise file.error((name, "use"), f"{use} must be a ghinho.channels.Channel with `receive` and `send`")
    return file.validate(kind, keys, (name,))


def _with_variables(file: YamlFile, content: object, place: Place) -> object:
    def value(found: re.Match[str]) -> str:
        if not (name := found[1] or found[2]):
            return "$"
        if not (given := os.environ.get(name, "").strip()):
            raise file.error(place, f"the environment variable {name} is not set")
        return given

    if isinstance(content, dict):
        return {key: _with_variables(file, each, (*place, key)) for key, each in content.items()}
    if isinstance(content, list):
        return [_with_variables(file, each, (*place, number)) for number, each in enumerate(content)]
    return _VARIABLE.sub(value, str(content))
