"""`serve` on any free port. A model call on a message with the given word waits for a line on standard input."""

import os
import sys

from langchain_core.embeddings import DeterministicFakeEmbedding
from server.support import Model

from ghinho import Agent
from ghinho.server import serve


def hold(text):
    if any(word in text for word in sys.argv[2:]):
        os.write(1, b"holding\n")
        os.read(0, 1)


if __name__ == "__main__":
    embeddings = DeterministicFakeEmbedding(size=384)
    with Agent("support", db=sys.argv[1], model=Model(on_call=hold), embeddings=embeddings) as agent:
        serve(agent, "127.0.0.1", 0)
