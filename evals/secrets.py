"""Messages with secrets, which must go, and look-alikes, which must stay."""

import re
from pathlib import Path

from langchain_core.embeddings import DeterministicFakeEmbedding

from evals.run import Case, Figure, Run
from evals.text import tidy
from ghinho import Agent

PIECE = 5  # characters of a secret that count as a leak
SHORTEST_ON_DISK = 8  # a shorter run of digits turns up in any database by chance


def score(run: Run) -> list[Figure]:
    cleaned: list[bool] = []
    intact: list[bool] = []
    with Agent("support", db=run.db, embeddings=DeterministicFakeEmbedding(size=384)) as agent:
        for case in run.cases("secrets"):
            if case.get("asked"):
                agent.send(case["id"], case["asked"])
            turn = agent.send(case["id"], case["text"])
            leaked = any(
                _survives(secret, case, turn.text) or secret in turn.reply or _on_disk(secret, run.folder)
                for secret in case["secrets"]
            )
            right = not leaked and all(tidy(kept) in tidy(turn.text) for kept in case["keep"])
            (cleaned if case["secrets"] else intact).append(right)
            if not right:
                run.miss(case["text"], "->", turn.text)
    return [
        Figure("Messages cleaned of their secrets, with the rest kept", sum(cleaned), len(cleaned)),
        Figure("Look-alikes of secrets left intact", sum(intact), len(intact)),
    ]


def _survives(secret: str, case: Case, stored: str) -> bool:
    """Whether the secret, or a piece of it that the message has nowhere else, can be read."""
    others = case["text"]
    for each in case["secrets"]:
        others = others.replace(each, "")
    bare = _bare(secret)
    pieces = {bare[start : start + PIECE] for start in range(max(1, len(bare) - PIECE + 1))}
    return secret in stored or any(piece in _bare(stored) and piece not in _bare(others) for piece in pieces)


def _bare(text: str) -> str:
    """The letters and digits, without placeholders such as [card]."""
    return re.sub(r"\[[^\]\d]*\]|[\W_]", "", tidy(text))


def _on_disk(secret: str, folder: Path) -> bool:
    files = (path for path in folder.rglob("*") if path.is_file())
    return len(secret) >= SHORTEST_ON_DISK and any(secret.encode() in path.read_bytes() for path in files)
