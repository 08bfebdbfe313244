import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from server.support import KEY, Client, Hold, running

from ghinho import Agent


@pytest.fixture
def start(tmp_path, instant):
    """Start a server in this process, and return its client. `client.agent` is the agent behind it."""
    with ExitStack() as stack:

        def start(flow="support", db=tmp_path / "served.db", model=None, **options):
            agent = stack.enter_context(Agent(flow, db=db, model=model, embeddings=instant))
            client = stack.enter_context(running(agent, **options))
            client.agent = agent
            return client

        yield start


@pytest.fixture
def hold(start):
    """Released before the servers stop, also when the test fails."""
    held = Hold()
    yield held
    held.release()


@pytest.fixture
def spawn(tmp_path):
    """Start `serve` as a process. Call the result to wait for it and get its client."""
    with ExitStack() as stack:

        def spawn(db, *arguments, key=KEY, module="server.replica"):
            log = tmp_path / f"replica-{len(list(tmp_path.glob('replica-*')))}.log"
            process = subprocess.Popen(
                [sys.executable, "-m", module, str(db), *arguments],
                env=os.environ | {"GHINHO_API_KEY": key, "PYTHONPATH": str(Path(__file__).parents[1])},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stack.enter_context(log.open("w")),
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)

            def ready():
                line = process.stdout.readline()
                assert line.startswith("Console: "), log.read_text()
                link = line.split()[1]
                client = stack.enter_context(Client(link.partition("/console/")[0]))
                client.process, client.link, client.log = process, link, log
                client.get("/healthz").raise_for_status()
                return client

            return ready

        yield spawn
