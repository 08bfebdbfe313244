from contextlib import ExitStack

import pytest
from samples import model_server, write

from ghinho import Agent


@pytest.fixture
def scripted(tmp_path, instant, monkeypatch):
    """An agent with one document, whose model answers `reply` and proposes `proposal`."""
    with ExitStack() as stack:

        def start(reply, proposal="{}", flow="onboarding", **options):
            def respond(request):
                answer = proposal if "response_format" in request else reply
                return answer(request) if callable(answer) else answer

            url, requests = stack.enter_context(model_server(respond))
            monkeypatch.setenv("OPENAI_BASE_URL", url)
            monkeypatch.delenv("OPENAI_API_KEY", raising=False)
            agent = stack.enter_context(
                Agent(flow, model="m", embeddings=instant, **{"db": tmp_path / "t.db", **options})
            )
            agent.ingest(write(tmp_path / "phi.md", "Phí giao dịch là 1,2% mỗi đơn hàng."))
            return agent, requests

        yield start
