"""What requests hold, and the shapes that OpenAPI describes. The library checks lengths, so they are only stated."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar
from urllib.parse import unquote

from fastapi import Path, Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt

from ghinho.limits import MAX_FILES, MAX_ID, MAX_TEXT
from ghinho.state import State, Status

T = TypeVar("T")
PAGE, MAX_PAGE, MAX_HITS = 100, 1000, 100


def _decoded(segment: str) -> str:
    """Routes match the path as it was sent. Bytes that are not UTF-8 stay distinct, for the library to refuse."""
    return unquote(segment, errors="surrogateescape")


Id = Annotated[str, Field(json_schema_extra={"minLength": 1, "maxLength": MAX_ID})]
Text = Annotated[str, Field(json_schema_extra={"minLength": 1, "maxLength": MAX_TEXT})]
PathId = Annotated[str, Path(description="Percent-encoded, `/` included."), AfterValidator(_decoded)]
Number = Annotated[int, Path(ge=1)]
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]
Cursor = Annotated[int, Query(ge=0, description="The `next` of the page before.")]
_AS_IS = "Publish its passwords, PINs and keys to every customer. Payment cards are still removed."
AsIs = Annotated[bool, Query(description=_AS_IS)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt `message_id` would otherwise turn off deduplication


class Upload(Body):
    data: str = Field(description="The file's content, in base64.", json_schema_extra={"contentEncoding": "base64"})
    name: str = ""


class Message(Body):
    text: str = Field(description="It may be empty beside attachments.", json_schema_extra={"maxLength": MAX_TEXT})
    attachments: list[Upload] = Field([], max_length=MAX_FILES)
    customer_id: Id | None = None
    message_id: Id | None = None


class Actor(Body):
    by: Id | None = Field(None, description="Who is acting, for the record.")


class Retry(Actor):
    message_id: Id | None = None


class StaffReply(Actor):
    text: Text
    message_id: Id | None = None


class Decision(Actor):
    approve: StrictBool
    reason: str = ""
    fields: list[str] = []
    seen: dict[str, str] | None = Field(None, description="The values shown to the reviewer; 409 if one has changed.")
    case_id: StrictInt | None = Field(None, description="Which case, when the customer has several.")
    version: StrictInt | None = Field(None, description="The case's, as the reviewer saw it; 409 if it has changed.")


class Values(Body):
    values: dict[str, str | None]


class Retention(Body):
    older_than_days: StrictInt = Field(ge=1, le=36_500)


class NewNote(Body):
    text: Text
    speaker: Id | None = None
    at: datetime | None = None
    thread_id: Id | None = None
    source: Id | None = None


class Search(Body):
    query: Text
    k: StrictInt = Field(3, ge=1, le=MAX_HITS)


class NewLesson(Body):
    question: Text
    answer: Text
    as_is: StrictBool = Field(False, description=_AS_IS)


class ChannelTurn(BaseModel):
    """All that the channel key sees of a turn."""

    thread_id: str
    customer_id: str
    message_id: str
    at: datetime
    author: Literal["agent", "staff"]
    status: Status
    reply: str
    options: list[str]


class Customer(BaseModel):
    customer_id: str
    state: State


class Page(BaseModel, Generic[T]):
    items: list[T]
    next: str | None


class Problem(BaseModel):
    code: str
    message: str


class Failure(BaseModel):
    error: Problem


FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "Refused. `error.code` says why; 429 carries `Retry-After`."},
    503: {"model": Failure, "description": "The database cannot be used. Repeat the request."},
}
