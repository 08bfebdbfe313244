"""The figures behind the charts."""

from datetime import datetime, timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import APIRouter, Query, Response

from ghinho.agent import Agent
from ghinho.runtime.overview import overview
from ghinho.server.responses import Json
from ghinho.server.roles import needs
from ghinho.server.workers import Workers
from ghinho.stores.figures import Figures


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router = APIRouter()

    @router.get("/overview", dependencies=needs("agent"))
    def figures(
        days: Annotated[int, Query(ge=1, le=90)] = 30,
        zone: Annotated[str, Query(max_length=64)] = "UTC",
        offset: Annotated[int, Query(gt=-1440, lt=1440)] = 0,
    ) -> Response:
        return Json(overview(agent._flow, Figures(agent._stores.db), days, datetime.now(_zone(zone, offset))))

    return router


def _zone(name: str, minutes_east: int) -> tzinfo:
    """A browser may use a name that this machine lacks, such as Asia/Saigon. Its present offset stands in."""
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return timezone(timedelta(minutes=minutes_east))
