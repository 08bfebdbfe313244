"""The channels file."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, HttpUrl

from ghinho.channels.interface import Channel
from ghinho.channels.webhooks import Webhook
from ghinho.errors import FlowError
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
_WORD = re.compile(r"[A-Za-z_-]{1,24}\d{0,2}")
_QUOTED_TEXT = re.compile(r""" (['"])[^'"]*\w[^'"]*\1""")


def _shown(key: str) -> str:
    """A slip such as {token:123abc} makes a key of a secret, so only a plain word is repeated."""
    return key if _WORD.fullmatch(key) else "…"


class _DiscreetFile(YamlFile):
    def __init__(self, path: Path) -> None:
        try:
            super().__init__(path)
        except FlowError as error:  # without libyaml, the parser quotes what it found
            is_syntax = isinstance(error.__cause__, yaml.MarkedYAMLError)
            raise FlowError(_QUOTED_TEXT.sub("", str(error)) if is_syntax else str(error)) from None

    def error(self, place: Place, problem: str) -> FlowError:
        keys = ".".join(_shown(key) for key in place if isinstance(key, str))
        return FlowError(f"{self.path}, line {self.line(place)}: {keys + ': ' if keys else ''}{problem}")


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
    file = _DiscreetFile(path)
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
        raise file.error((name,), unknown("a channel or a setting", _shown(use), [*BUNDLED, *_Shared.model_fields]))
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
            if found[1] and found[0] != found.string and not name.isupper():  # more likely a part of a secret
                raise file.error(place, "a $ here names no environment variable that is set; write $$ for a plain $")
            raise file.error(place, f"the environment variable {name} is not set")
        return given

    if isinstance(content, dict):
        return {key: _with_variables(file, each, (*place, key)) for key, each in content.items()}
    if isinstance(content, list):
        return [_with_variables(file, each, (*place, number)) for number, each in enumerate(content)]
    return _VARIABLE.sub(value, str(content))
