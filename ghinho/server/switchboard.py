"""Channels at work in a server: their webhooks, their polling, and the courier that delivers to them."""

import asyncio
import threading
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import count

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from ghinho import channels
from ghinho.agent import Agent
from ghinho.channels import Channel, ChannelContext, Forged, Incoming, Media, TryLater, Undeliverable
from ghinho.channels.config import Config
from ghinho.channels.courier import Courier
from ghinho.deadline import detached
from ghinho.errors import GhinhoError, InvalidInput, StorageError
from ghinho.limits import check_id
from ghinho.server.logs import log
from ghinho.server.shutdown import in_thread
from ghinho.server.workers import Workers
from ghinho.state import Attachment
from ghinho.stores.channel_values import ChannelValues

VERIFYING_THREADS = 16
LONGEST_PAUSE_SECONDS = 60
LONGEST_SENDER = 150  # leaves room in a thread's id for the names of the channel and the flow


class Switchboard:
    def __init__(self, agent: Agent, flow: str, workers: Workers, config: Config) -> None:
        self.config, self._agent, self._workers = config, agent, workers
        self._courier = Courier(agent._stores, flow, config)
        self._verifying = asyncio.Semaphore(VERIFYING_THREADS)
        self._unstarted: set[str] = set()

    def open(self) -> None:
        """Raises InvalidInput for a wrong token. A provider that is down is tried again while serving."""
        for name, channel in self.config.channels.items():
            self._agent._admitter.fetchers[name] = channel.fetch
            try:
                self._start(name)
            except TryLater as error:
                log.warning("the channel %s could not be started yet: %s", name, error)
                self._unstarted.add(name)
            except (InvalidInput, Undeliverable) as error:
                raise InvalidInput(f"the channel {name} cannot start: {error}") from None
        self._courier.register()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Enter it before the workers, so that the replies to their last turns still go out."""
        ending = threading.Event()
        delivering = asyncio.wrap_future(detached(partial(self._courier.run, ending.is_set)))
        tending = [asyncio.create_task(self._tend(name, channel)) for name, channel in self.config.channels.items()]
        try:
            yield
        finally:
            for task in tending:
                task.cancel()
            ending.set()
            await asyncio.wait([delivering, *tending], timeout=self._workers.seconds_left)
            self._courier.stop()

    async def hear(
        self,
        name: str,
        message: Incoming,
        customer_id: str | None = None,
        *,
        files: Sequence[Attachment] = (),
        at_once: bool = False,
    ) -> None:
        """Store the message, and have it answered once its burst has ended."""
        reception, quiet = self._agent._reception, 0 if at_once else self.config.burst_seconds
        given = name, message.sender, message.id, message.text, message.media, quiet, customer_id
        store = partial(reception.from_channel, *given, files=files)
        await self._workers.queue(reception.thread_id(name, message.sender), store, quiet)

    def routes(self) -> APIRouter:
        router = APIRouter(include_in_schema=False)

        @router.api_route("/channels/{name}", methods=["GET", "POST"])
        async def webhook(name: str, request: Request) -> Response:
            if name not in self.config.channels:
                raise HTTPException(404, "no channel has that name")
            given = channels.Request(
                request.method, dict(request.query_params), dict(request.headers), await request.body()
            )
            received = await in_thread(partial(_received, self.config.channels[name], given), self._verifying)
            if isinstance(received, str):
                return PlainTextResponse(received)
            await self._hear_all(name, received)
            return PlainTextResponse("ok")

        return router

    async def _hear_all(self, name: str, messages: Sequence[Incoming]) -> None:
        """A provider repeats what fails, and holds back the rest. So a text that cannot be taken in is replaced."""
        for message in messages:
            try:
                await self.hear(name, message)
            except (StorageError, HTTPException):
                raise
            except Exception:  # noqa: BLE001 - its customer is told that it could not be read
                log.exception("a message of the channel %s is stored without its text", name)
                await self.hear(name, Incoming(message.sender, message.id, media=(Media("other"),)))

    def _start(self, name: str) -> None:
        url = self.config.url and f"{self.config.url}/channels/{name}"
        self.config.channels[name].start(ChannelContext(url, ChannelValues(self._agent._stores.db, name)))

    async def _tend(self, name: str, channel: Channel) -> None:
        """Start the channel if that failed before, and listen to it."""
        place, failures = asyncio.Semaphore(), count()
        while not self._workers.shutdown.has_begun:
            try:
                if name in self._unstarted:
                    await in_thread(partial(self._start, name), place)
                    self._unstarted.discard(name)
                lots = channel.listen()
                while (lot := await in_thread(partial(next, lots, None), place)) is not None:
                    if self._workers.shutdown.has_begun:
                        break
                    failures = count()
                    await self._hear_all(name, _usable(name, lot))
                return
            except Exception as error:  # noqa: BLE001 - users' channels run here. Only our errors hold no token.
                cause = error if isinstance(error, GhinhoError | HTTPException) else type(error).__name__
                log.warning("the channel %s will be tried again: %s", name, cause)
                pause = max(2 ** min(next(failures), 10), error.retry_after if isinstance(error, TryLater) else 0)
                await asyncio.sleep(min(pause, LONGEST_PAUSE_SECONDS))


def _received(channel: Channel, request: channels.Request) -> Sequence[Incoming] | str:
    try:
        received = channel.receive(request)
        return received if isinstance(received, str) else _checked(received)
    except Forged:
        raise HTTPException(403, "the request's signature or secret is missing or wrong") from None
    except Exception:  # noqa: BLE001 - whatever its parser raises, which may quote the body
        raise HTTPException(400, "the request is not in the provider's format; nothing was stored") from None


def _usable(name: str, lot: Sequence[Incoming]) -> list[Incoming]:
    """A lot that is refused comes back for ever, so a message with a bad id is dropped alone."""
    usable = []
    for message in lot:
        try:
            usable += _checked([message])
        except InvalidInput as error:
            log.warning("a message of the channel %s was dropped: %s", name, error)
    return usable


def _checked(messages: Sequence[Incoming]) -> list[Incoming]:
    """Those that hold anything. All are checked before any is stored."""
    for each in messages:
        check_id(each.sender, "sender's id")
        check_id(each.id, "message id")
        if len(each.sender) > LONGEST_SENDER:
            raise InvalidInput(f"the sender's id is over {LONGEST_SENDER} characters")
    return [each for each in messages if each.text.strip() or each.media]
