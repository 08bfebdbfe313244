from contextlib import ExitStack

import pytest
from samples import write
from server.support import running

from ghinho import Agent
from ghinho.channels import courier


@pytest.fixture
def live(tmp_path, instant, monkeypatch):
    """Serve a channels file's text in this process, and return the client. `client.agent` is the agent behind it."""
    monkeypatch.setattr(courier, "FIRST_PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(courier, "POLL_SECONDS", 0.02)
    with ExitStack() as stack:

        def live(channels, flow="onboarding", db=tmp_path / "db" / "served.db", burst_seconds=0, model=None, **limits):
            path = write(tmp_path / "channels.yaml", f"burst_seconds: {burst_seconds}\n{channels}")
            agent = stack.enter_context(Agent(flow, db=db, model=model, embeddings=instant))
            client = stack.enter_context(running(agent, channels=path, **limits))
            client.agent = agent
            return client

        yield live
