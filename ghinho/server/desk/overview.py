"""The figures behind the charts."""

from fastapi import APIRouter

from ghinho.agent import Agent
from ghinho.server.workers import Workers


def routes(agent: Agent, workers: Workers) -> APIRouter:
    return APIRouter()
