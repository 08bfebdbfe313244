"""Customers' files: taking them with a message, and serving them to staff."""

import binascii
from base64 import b64decode
from functools import partial

from fastapi import APIRouter, Response

from ghinho.agent import Agent
from ghinho.errors import InvalidInput
from ghinho.server.schemas import Message, PathId, Upload
from ghinho.server.workers import Workers
from ghinho.state import Attachment, Turn

_TYPES = {"jpg": "image/jpeg", "pdf": "application/pdf"}
_NEVER_A_PAGE = {
    "Content-Security-Policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def routes(agent: Agent) -> APIRouter:
    router = APIRouter()
    content = {kind: {"schema": {"type": "string", "format": "binary"}} for kind in _TYPES.values()}

    @router.get("/files/{file_id}", response_class=Response, responses={200: {"content": content}})
    def file(file_id: PathId) -> Response:
        """Download a customer's file. Its id is the value of the field that holds it, and is in its turn."""
        found = agent.file(file_id)
        headers = {"Content-Disposition": f'attachment; filename="{found.name}"', **_NEVER_A_PAGE}
        return Response(found.data, headers=headers, media_type=_TYPES[found.name.rpartition(".")[2]])

    return router


async def send_with_files(agent: Agent, workers: Workers, thread_id: str, message: Message, *, wait: bool) -> Turn:
    """As `Workers.send`. The files are decoded off the event loop."""
    stored: list[Turn] = []

    def store() -> str | None:
        send = partial(agent.send, customer_id=message.customer_id, message_id=message.message_id, wait=False)
        stored.append(send(thread_id, message.text, attachments=list(map(_decoded, message.attachments))))
        return stored[0].customer_id if stored[0].status == "queued" else None

    await workers.queue(thread_id, store, 0)
    if not wait or (turn := stored[0]).status != "queued":
        return stored[0]
    answer = partial(agent.resume, thread_id, message_id=turn.message_id)
    return await workers.in_lane(("customer", turn.customer_id), answer)


def _decoded(upload: Upload) -> Attachment:
    try:
        return Attachment(b64decode("".join(upload.data.split()), validate=True), upload.name)
    except (binascii.Error, ValueError):
        raise InvalidInput("an attachment's data is not base64; send it padded, and with no data: prefix") from None
