"""The inbox: customers, who has taken them, and what has changed."""

from fastapi import APIRouter

from ghinho.agent import Agent
from ghinho.server.workers import Workers


def routes(agent: Agent, workers: Workers) -> APIRouter:
    return APIRouter()
