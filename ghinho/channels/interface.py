"""What a channel is: it turns a provider's request into messages, and a reply into a provider's call."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from pydantic import BaseModel, ConfigDict

from ghinho.errors import GhinhoError, Undeliverable
from ghinho.inputs import Media
from ghinho.stores.channel_values import ChannelValues

GREETING = "hi"  # for a start button: people write it in any language, so it leaves the conversation in its own


class Forged(GhinhoError):
    """The request does not prove that it comes from the provider."""


@dataclass(frozen=True)
class Request:
    """A call to the channel's webhook, as it came."""

    method: str
    query: Mapping[str, str]
    headers: Mapping[str, str]  # by their names in lower case
    body: bytes


@dataclass(frozen=True)
class Incoming:
    """One message of a customer."""

    sender: str  # the provider's id for them, which `send` gets back
    id: str  # the same when the provider repeats the message
    text: str = ""
    media: tuple[Media, ...] = ()


@dataclass(frozen=True)
class ChannelContext:
    """Where a channel runs."""

    webhook_url: str | None  # if the file gives the server's public address
    values: ChannelValues  # `get`, `set` and `lock`, shared by every replica


class Channel(BaseModel):
    """Its fields are its keys in the channels file. Its methods may block, and are called from many threads."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    text_limit: ClassVar[int] = 2000  # in UTF-16 units. A longer reply is sent in parts.
    window: ClassVar[timedelta | None] = None  # how long after the customer's last message it may write

    def start(self, context: ChannelContext) -> None:
        """Check the tokens and register the webhook. InvalidInput stops the server.

        After TryLater it is called again, and the other methods may be called meanwhile.
        """

    @abstractmethod
    def receive(self, request: Request) -> Sequence[Incoming] | str:
        """Verify the raw request, or raise Forged, and return its customers' messages or the answer to a handshake.

        Leave out group chats and echoes. Any other exception means that the request is malformed.
        """

    @abstractmethod
    def send(self, to: str, text: str, options: Sequence[str]) -> None:
        """Make one attempt, with `options` as buttons. Raise TryLater or Undeliverable when it fails."""

    def shows(self, options: Sequence[str]) -> bool:
        """Whether it can show these as buttons whose tap comes back as their text. Otherwise they join the text."""
        return False

    def fetch(self, reference: str, most_bytes: int) -> bytes:
        """The file behind a `Media`'s reference, cut off soon after `most_bytes`."""
        raise Undeliverable("this channel fetches no files")

    def listen(self) -> Iterator[Sequence[Incoming]]:
        """Work in the background, such as polling. Yield the messages that came, if any, at least every minute.

        Each lot is stored before the next is asked for. After an exception it is called again.
        """
        return iter(())
