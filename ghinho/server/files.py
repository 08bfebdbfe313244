"""Customers' files: decoding those of a message, and serving them to staff."""

import binascii
from base64 import b64decode

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from ghinho.agent import Agent
from ghinho.errors import InvalidInput
from ghinho.runtime.id_photos import is_id_photo
from ghinho.server.roles import Needs, needs
from ghinho.server.schemas import PathId, Upload
from ghinho.state import Attachment

_TYPES = {"jpg": "image/jpeg", "pdf": "application/pdf"}
_FOR_AN_ID_PHOTO = Needs("reviewer", "id_photo_viewed")
_NEVER_A_PAGE = {
    "Content-Security-Policy": "sandbox; default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


def routes(agent: Agent) -> APIRouter:
    router = APIRouter()
    content = {kind: {"schema": {"type": "string", "format": "binary"}} for kind in _TYPES.values()}

    @router.get(
        "/files/{file_id}",
        response_class=Response,
        responses={200: {"content": content}},
        dependencies=needs("agent", "file_viewed"),
    )
    async def file(file_id: PathId, request: Request) -> Response:
        """Download a customer's file. Its id is the value of the field that holds it, and is in its turn."""
        found = await run_in_threadpool(agent.file, file_id)
        if await run_in_threadpool(is_id_photo, agent._stores, agent._flow, file_id):
            await _FOR_AN_ID_PHOTO(request)
        headers = {"Content-Disposition": f'attachment; filename="{found.name}"', **_NEVER_A_PAGE}
        return Response(found.data, headers=headers, media_type=_TYPES[found.name.rpartition(".")[2]])

    return router


def decoded(upload: Upload) -> Attachment:
    try:
        return Attachment(b64decode("".join(upload.data.split()), validate=True), upload.name)
    except (binascii.Error, ValueError):
        raise InvalidInput("an attachment's data is not base64; send it padded, and with no data: prefix") from None
