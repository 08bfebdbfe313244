"""A real process meets a full disk and a read-only folder, under a cap on memory and time."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from samples import say

from ghinho import Agent

pytest.importorskip("resource")
PRELUDE = """
import os, resource, signal, sys
resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
from langchain_core.embeddings import DeterministicFakeEmbedding
from ghinho import Agent, Flow, StorageError
"""
FILL = """
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
agent = Agent("support", db=sys.argv[1], embeddings=DeterministicFakeEmbedding(size=384))
most = os.path.getsize(sys.argv[1] + "-wal") + 700_000
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))  # past this, writes fail as on a full disk
try:
    for i in range(1000):
        print(agent.send("t", f"đơn DH{i} giao trễ", message_id=f"m{i}").message_id)
except StorageError as error:
    sys.exit(str(error))
"""
READ_ONLY = """
flow = Flow("support")
if os.getuid() == 0:
    os.setuid(65534)  # root ignores permissions
try:
    Agent(flow, db=sys.argv[1]).send("t", "alo")
except StorageError as error:
    sys.exit(str(error))
"""


def run(script, db):
    command = [sys.executable, "-c", PRELUDE + script, str(db)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=120, env=os.environ | {"OMP_NUM_THREADS": "1"}
    )


def test_a_full_disk_loses_nothing_that_was_acknowledged(tmp_path, instant):
    result = run(FILL, tmp_path / "shop.db")
    acknowledged = result.stdout.split()
    assert acknowledged and result.stderr.startswith("cannot use the database") and "disk" in result.stderr
    with Agent("support", db=tmp_path / "shop.db", embeddings=instant) as agent:
        say(agent, "alo", customer=None)
        turns = agent.history("t")
    assert [turn.message_id for turn in turns[: len(acknowledged)]] == acknowledged
    assert {turn.status for turn in turns} == {"answered"}


def test_a_read_only_folder_is_named():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        result = run(READ_ONLY, Path(folder) / "shop.db")
    assert result.stderr.startswith("cannot use the database") and "Permission denied" in result.stderr
