"""An OpenAI-compatible server on loopback that keeps the prompts it is sent, and always says the same."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

REPLY = "Dạ, em đã ghi nhận ạ."


@contextmanager
def recording_model() -> Iterator[tuple[BaseChatModel, list[str]]]:
    """Yields a chat model, and the list that its prompts are added to as JSON."""
    prompts: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            prompts.append(json.dumps(request["messages"], ensure_ascii=False))
            content_type, body = _response(request)
            self.send_response(200)
            self.send_header("Content-Type", content_type)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        try:
            yield ChatOpenAI(model="recorder", base_url=url, api_key=SecretStr("none"), max_retries=0), prompts
        finally:
            server.shutdown()


def _response(request: dict[str, Any]) -> tuple[str, str]:
    """The content type and the body. Structured output is an empty object."""
    message = {"role": "assistant", "content": "{}" if "response_format" in request else REPLY}
    choice, head = {"index": 0, "finish_reason": "stop"}, {"id": "1", "created": 0, "model": "recorder"}
    if request.get("stream"):
        chunk = {**head, "object": "chat.completion.chunk", "choices": [{**choice, "delta": message}]}
        return "text/event-stream", f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n"
    whole = {**head, "object": "chat.completion", "choices": [{**choice, "message": message}]}
    return "application/json", json.dumps(whole)
