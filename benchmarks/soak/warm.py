"""A replica's program. The fork server imports it once, so a restart loads nothing."""

import gc
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from langchain_core.embeddings import DeterministicFakeEmbedding

import ghinho.stores.postgres  # noqa: F401 - otherwise imported on every start
from benchmarks import workload
from ghinho import Agent
from ghinho.server import create_app, serve

PAUSE_SECONDS = 0.03


class PausingEmbedding(DeterministicFakeEmbedding):
    """Costs no CPU, but keeps a turn open for long enough to be hit, as a model's wait would."""

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        time.sleep(PAUSE_SECONDS)
        return super().embed_documents(texts)

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


def run(url: str, port: int, key: str, log: Path) -> None:
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.environ |= {"GHINHO_API_KEY": key, "GHINHO_CHANNEL_KEY": ""}
    with Agent("onboarding", db=url, embeddings=PausingEmbedding(size=384)) as agent:
        if not agent.documents():
            agent.ingest(workload.POLICIES)
        serve(agent, "127.0.0.1", port)


def _load_everything() -> None:
    embeddings = DeterministicFakeEmbedding(size=384)
    with TemporaryDirectory() as folder, Agent("onboarding", db=Path(folder, "db"), embeddings=embeddings) as agent:
        agent.ingest(workload.POLICIES)
        for text in [*workload.onboarding(), *workload.support(8)]:
            agent.send("t", text)
        create_app(agent, api_key="only-to-load-the-routes")
    gc.freeze()


_load_everything()
