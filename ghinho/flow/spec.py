"""The shape of a flow file. docs/flows.md explains each key."""

import re
import shlex
from datetime import timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

import pydantic
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints

ANY_LANGUAGE = ""


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _by_language(value: object) -> object:
    return value if isinstance(value, dict) else {ANY_LANGUAGE: value}


def _in_any_language(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return [text for texts in value.values() for text in (texts if isinstance(texts, list) else [texts])]


def _with_words(choices: object) -> object:
    if isinstance(choices, dict):
        return {choice: words or choice for choice, words in choices.items()}
    if isinstance(choices, list) and all(isinstance(choice, str) for choice in choices):
        return {choice: choice for choice in choices}
    return choices


def _a_time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"'{name}' is not a time zone, such as Asia/Ho_Chi_Minh") from None
    return name


def _a_duration(text: object) -> timedelta:
    found = re.fullmatch(r"(\d{1,5}) ?([smhd])", str(text))
    if not (found and int(found[1])):
        raise ValueError("write a time as 30m, 24h or 3d")
    return timedelta(seconds=int(found[1]) * {"s": 1, "m": 60, "h": 3600, "d": 86_400}[found[2]])


def _in_words(command: object) -> object:
    return shlex.split(command) if isinstance(command, str) else command


def _used(tool: object) -> object:
    return {"use": tool} if isinstance(tool, str) else tool


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]
Texts = Annotated[list[Text], BeforeValidator(_listed), pydantic.Field(min_length=1)]
Wording = Annotated[dict[str, Texts], BeforeValidator(_by_language)]  # variants of one sentence, by language
Bound = Annotated[pydantic.FiniteFloat | str, pydantic.Field(union_mode="left_to_right")]  # a number, or a day
Confirmation = Annotated[bool | Wording, pydantic.Field(union_mode="left_to_right")]  # or the question to ask
Condition = dict[str, Texts]  # holds when each named field has one of the listed values


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Derivation(Strict):
    source: Name = pydantic.Field(alias="from")
    when: Condition = {}
    using: Text | None = None


class FieldSpec(Strict):
    type: Text
    label: Wording = {}
    ask: Wording = {}
    why: Wording = {}
    cues: Texts = []
    optional: bool = False
    when: Condition = {}
    derive: Derivation | None = None
    choices: Annotated[dict[Text, Wording], BeforeValidator(_with_words)] = {}
    pattern: Text | None = None
    minimum: Bound | None = None
    maximum: Bound | None = None
    unit: Wording = {}
    scope: Literal["customer", "case"] = "customer"
    fields: dict[Name, "FieldSpec"] = {}
    validator: Text | None = None


class Stage(Strict):
    name: Name
    collect: Texts = []
    consent: Wording = {}
    confirm: bool = False
    review: bool = False
    say: Wording = {}

    @property
    def kinds(self) -> list[Literal["collect", "consent", "confirm", "review"]]:
        return [kind for kind in ("collect", "consent", "confirm", "review") if getattr(self, kind)]

    @property
    def kind(self) -> Literal["collect", "consent", "confirm", "review", "end"]:
        return kinds[0] if (kinds := self.kinds) else "end"


class ToolSpec(Strict):
    use: Text
    pattern: Text | None = None
    confirm: Confirmation = False


Tools = list[Annotated[ToolSpec, BeforeValidator(_used)]]


class ServerSpec(Strict):
    command: Annotated[list[Text], BeforeValidator(_in_words)] = []
    env: dict[Text, str] = {}
    url: Text | None = None
    headers: dict[Text, str] = {}
    tools: Annotated[Tools, pydantic.Field(min_length=1)] = []


class FlowSpec(Strict):
    name: Name
    language: Name = "vi"
    language_files: Texts = []
    timezone: Annotated[Name, AfterValidator(_a_time_zone)] | None = None
    label: Wording = {}
    purpose: Wording = {}
    offers: Texts = []
    starts_with: Annotated[Texts, BeforeValidator(_in_any_language)] = []
    repeatable: bool = False
    remind_after: Annotated[timedelta | None, BeforeValidator(_a_duration)] = None
    instructions: Text | None = None
    summarize_over: int = pydantic.Field(6000, ge=200)
    fields: dict[Name, FieldSpec] = {}
    checks: Texts = []
    stages: list[Stage] = pydantic.Field(min_length=1)
    steps: Texts = []
    tools: Tools = []
    mcp: list[ServerSpec] = []


def variants(wording: Wording) -> list[str]:
    """Every way that something is put, in every language."""
    return [text for texts in wording.values() for text in texts]
