"""llama.cpp's server on loopback, running a small chat model. What it needs is cached outside the checkout."""

import os
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ghinho-tests"
OPTIONS = "--threads 1 --poll 0 --parallel 1 --ctx-size 8192 --cache-ram 1024 --seed 7 --temp 0.3 --offline"
START_SECONDS = 120


@contextmanager
def llama_server(log):
    """Yields a function that posts a chat request."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [_program(), "--model", _weights(), "--host", "127.0.0.1", "--port", str(port), *OPTIONS.split()]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=None, trust_env=False) as client,
    ):
        try:
            _wait_until_ready(client, process, log)
            yield lambda request: client.post("/v1/chat/completions", json=request)
        finally:
            process.kill()


def _program():
    folder = CACHE / "llama.cpp"
    if found := shutil.which("llama-server") or shutil.which("llama-server", path=folder / "bin"):
        return found
    install = ["micromamba", "create", "-y", "-q", "-p", str(folder), "-c", "conda-forge", "llama.cpp=*=cpu*"]
    if not shutil.which("micromamba"):
        pytest.fail(f"Put llama-server on PATH, or install micromamba and run: {shlex.join(install)}", pytrace=False)
    subprocess.run(install, check=True)
    return folder / "bin" / "llama-server"


def _weights():
    path = CACHE / f"{MODEL.partition('/')[2]}.gguf"
    if not path.exists():
        from llm.weights import convert  # needs gguf, which only `make test-llm` installs

        CACHE.mkdir(parents=True, exist_ok=True)
        convert(MODEL, path)
    return path


def _wait_until_ready(client, process, log):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if client.get("/health").is_success:
                return
        time.sleep(0.2)
    pytest.fail(f"llama-server did not start:\n{log.read_text(errors='replace')[-2000:]}", pytrace=False)
