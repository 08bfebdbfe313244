"""Mem0 in a virtual environment and a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from langchain_core.embeddings import Embeddings

from benchmarks.measuring import DIMENSIONS
from benchmarks.results import Invalid, Skipped

VERSION = "2.2.1"


class Mem0:
    """Embeds through the given object, in this process. Its times leave out embedding and the pipe."""

    def __init__(self, folder: Path, embeddings: Embeddings) -> None:
        self._embeddings, self._log = embeddings, folder / "mem0.log"
        command = [_python(), "-I", str(Path(__file__).with_name("mem0_worker.py")), str(folder), str(DIMENSIONS)]
        environment = {"MEM0_TELEMETRY": "False", "MEM0_DIR": str(folder), "HOME": str(folder)}
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, env=environment, text=True
            )

    def add(self, user: str, text: str, source: str) -> float:
        """Returns the seconds that it took."""
        return float(self._ask({"user": user, "text": text, "source": source})["seconds"])

    def search(self, user: str, query: str, k: int) -> tuple[list[str], float]:
        """The sources found, and the seconds that it took."""
        reply = self._ask({"user": user, "query": query, "k": k})
        return reply["sources"], reply["seconds"]

    def close(self) -> None:
        try:
            self._process.communicate(timeout=30)
        finally:
            self._process.kill()

    def _ask(self, message: object) -> Any:
        assert self._process.stdin and self._process.stdout
        while True:
            print(json.dumps(message), file=self._process.stdin, flush=True)
            if not (line := self._process.stdout.readline()):
                raise Invalid(f"Mem0 stopped: {self._log.read_text()[-500:]}")
            if "embed" not in (reply := json.loads(line)):
                return reply
            message = self._embeddings.embed_query(reply["embed"])


def _python() -> str:
    """The environment is made on first use, and again if that was cut short."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "ghinho-benchmarks" / f"mem0-{VERSION}"
    python, ready = str(folder / "bin" / "python"), folder / "ready"
    if not ready.exists():
        print(f"Installing Mem0 {VERSION} into {folder}", flush=True)
        for command in (
            [sys.executable, "-m", "venv", "--clear", str(folder)],
            [python, "-m", "pip", "install", "--quiet", f"mem0ai=={VERSION}"],
        ):
            if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
                raise Skipped(f"Mem0 could not be installed: {done.stderr[-300:]}")
        ready.touch()
    return python
