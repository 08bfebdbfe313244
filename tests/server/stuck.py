"""A server with a short shutdown, whose model hangs on "treo" and whose embedder on "khởi động"."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from langchain_core.embeddings import DeterministicFakeEmbedding
from server.support import Model

import ghinho.agent
from ghinho import Agent
from ghinho.cli import main
from ghinho.server import serve, serving
from ghinho.server.capacity import Capacity


def hang(*_, **__):
    os.write(1, b"holding\n")
    threading.Event().wait()


class Embeddings(DeterministicFakeEmbedding):
    def embed_documents(self, texts):
        return hang() if "khởi động" in " ".join(texts) else super().embed_documents(texts)


def leave_a_thread(text):
    """Python's exit would wait for it."""
    if "treo" in text:
        ThreadPoolExecutor().submit(hang)


if __name__ == "__main__":
    db, how, seconds = sys.argv[1:]
    serving.Capacity = partial(Capacity, drain_seconds=0, finish_seconds=float(seconds))
    if how == "command":
        parts = {"embeddings": Embeddings(size=384), "model": Model(on_call=leave_a_thread)}
        ghinho.agent.Agent = lambda flow, db, model: Agent(flow, db=db, **parts)
        sys.argv[1:] = ["serve", "--db", db, "--flow", "support", "--port", "0"]
        main()
    else:
        model = Model(on_call=lambda text: "treo" in text and hang())
        with Agent("support", db=db, model=model, embeddings=Embeddings(size=384)) as agent:
            agent.lessons = hang  # a database that does not answer a plain read
            serve(agent, "127.0.0.1", 0)
        print("returned")
