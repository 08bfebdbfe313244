"""Invented customers' details, and small helpers that several tests share."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CCCD, OTHER_CCCD, TAX_CODE = "048195007731", "031088004412", "0312345673"
ADDRESS, OTHER_ADDRESS = "18 Hàng Trống, phường Hoàn Kiếm, Hà Nội", "7 Bạch Đằng, phường Hải Châu, Đà Nẵng"
CARD = "5555 5555 5555 4444"
UP_TO_TAX_CODE = ["Xin chào", "Mình tên Lan", f"cccd {CCCD}", f"Mình ở {ADDRESS}"]
ONBOARDING = [*UP_TO_TAX_CODE, TAX_CODE, "đúng rồi"]
UP_TO_REVIEW = [
    "Chào shop",
    "đồng ý",
    "Mình tên Lan",
    "hộ kinh doanh",
    CCCD,
    ADDRESS,
    "0912345678",
    "bỏ qua",
    "đúng rồi",
]
ON_THE_CARD = "CCCD 079191001234, địa chỉ 12 Lê Lợi, Bến Nghé, Quận 1"  # typed, for the bundled loan
SMALL_LOAN = """\
name: loan
starts_with: [tôi muốn vay tiền, I want a loan]
repeatable: true
fields:
  customer: {type: name}
  amount: {type: number, label: {vi: số tiền vay, en: loan amount}, cues: [vay, loan], unit: đ, scope: case}
stages:
  - {name: details, collect: [customer, amount]}
  - {name: read_back, confirm: true}
  - {name: approval, review: true}
  - {name: done}
"""
CREDIT_CARD = """\
name: card
starts_with: [tôi muốn mở thẻ tín dụng, I want a credit card]
fields:
  customer: {type: name}
  colour: {type: choice, choices: {red: {vi: đỏ, en: red}, blue: {vi: xanh, en: blue}}}
stages:
  - {name: design, collect: [customer, colour]}
  - {name: issuing, review: true}
  - {name: issued}
"""


def two_forms(folder):
    """A flow that answers questions, and offers a loan and a card."""
    write(folder / "small.yaml", SMALL_LOAN)
    write(folder / "card.yaml", CREDIT_CARD)
    return write(folder / "help.yaml", "name: help\noffers: [small.yaml, card.yaml]\nstages: [{name: open}]\n")


def say(agent, *texts, thread="t", customer="lan"):
    """Send each text, and return the last turn."""
    return [agent.send(thread, text, customer_id=customer) for text in texts][-1]


def quoted(store, question):
    """What the documents or the lessons answer at once."""
    answer = store.match(question).answer
    return answer.found.quote if answer else ""


def reached(store, question):
    """What they answer at once, or else all that they offer."""
    return quoted(store, question) or "\n".join(each.found.quote for each in store.match(question).topics[:3])


def checkpoint(agent, thread="t"):
    return agent.graph.get_state({"configurable": {"thread_id": thread}}).values


def bytes_under(folder):
    return b"".join(path.read_bytes() for path in Path(folder).rglob("*") if path.is_file())


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@contextmanager
def json_server(answer):
    """Gives its URL on loopback. `answer(request)` gives the status, headers and body for each POST."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, headers, body = answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def model_server(respond):
    """A scripted OpenAI server on loopback. `respond(request)` gives a text, a message, or an HTTP status."""
    requests = []

    def complete(request):
        requests.append(request)
        answer = respond(request)
        if isinstance(answer, int):
            return answer, {}, {"error": {"message": "upstream detail"}}
        message = {"role": "assistant", **({"content": answer} if isinstance(answer, str) else answer)}
        choice = {"index": 0, "finish_reason": message.pop("finish_reason", "stop"), "message": message}
        return 200, {}, {"id": "1", "created": 0, "model": "m", "choices": [choice]}

    with json_server(complete) as url:
        yield f"{url}/v1", requests
