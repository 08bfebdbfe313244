"""Runs in Mem0's own environment, and so imports nothing of ghinho. One line of JSON a request, and one a reply."""

import json
import sys
from time import perf_counter
from typing import Any


def say(message: object) -> None:
    print(json.dumps(message), file=sys.__stdout__, flush=True)


class ParentsEmbedder:
    """Asks the benchmark's process for each vector, and keeps count of the time spent waiting."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def embed(self, text: str, memory_action: str | None = None) -> Any:
        started = perf_counter()
        say({"embed": text})
        vector = json.loads(sys.stdin.readline())
        self.seconds += perf_counter() - started
        return vector


def refuse_network(event: str, _: tuple[Any, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise PermissionError("Mem0 may not use the network in this benchmark")


def main(folder: str, dimensions: str) -> None:
    sys.stdout = sys.stderr  # Mem0's own prints stay out of the replies
    sys.addaudithook(refuse_network)
    from mem0 import Memory  # type: ignore[import-not-found]

    never_called = {"provider": "openai", "config": {"api_key": "unused"}}
    store = {"provider": "qdrant", "config": {"path": f"{folder}/qdrant", "embedding_model_dims": int(dimensions)}}
    memory = Memory.from_config({"llm": never_called, "embedder": never_called, "vector_store": store})
    memory.embedding_model = embedder = ParentsEmbedder()
    while line := sys.stdin.readline():
        request, sources = json.loads(line), []
        embedder.seconds, started = 0.0, perf_counter()
        if "query" in request:
            found = memory.search(request["query"], filters={"user_id": request["user"]}, top_k=request["k"])
            sources = [each["metadata"]["source"] for each in found["results"]]
        else:
            memory.add(request["text"], user_id=request["user"], metadata={"source": request["source"]}, infer=False)
        say({"sources": sources, "seconds": perf_counter() - started - embedder.seconds})
    memory.vector_store.client.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
