"""`serve` with a channels file, given the database, the file and how many seconds a call may take."""

import sys

from langchain_core.embeddings import DeterministicFakeEmbedding

from ghinho import Agent
from ghinho.channels import calling, courier
from ghinho.server import serve

if __name__ == "__main__":
    calling.SECONDS, courier.FIRST_PAUSE_SECONDS = float(sys.argv[3]), 0.1
    with Agent("onboarding", db=sys.argv[1], embeddings=DeterministicFakeEmbedding(size=384)) as agent:
        serve(agent, "127.0.0.1", 0, channels=sys.argv[2])
