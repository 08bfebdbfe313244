import json
import logging
import socket

import pytest
from prometheus_client.parser import text_string_to_metric_families
from server.support import ASYNC, KEY, QUESTION, Model, eventually, refusal

from ghinho import Agent, InvalidInput
from ghinho.server import serve
from ghinho.server.logs import JsonLines

CARD = "5555 5555 5555 4444"


def scrape(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_metrics_add_up_to_the_turns(start):
    client = start(model=Model(on_call=lambda text: 1 / ("hỏng" not in text)))
    texts = [QUESTION, f"Sao thẻ {CARD} bị từ chối?", "Máy hỏng thì đổi ở đâu?"]
    usages = [client.say("private-id", text).json()["usage"] for text in texts]
    found = scrape(client)
    assert found["ghinho_turns_total", "answered"] == found["ghinho_turn_seconds_count",] == 3
    assert {found["ghinho_node_seconds_count", node] for node in ("recall", "collect", "answer", "persist")} == {3}
    assert found["ghinho_model_calls_total",] == sum(usage["calls"] for usage in usages) > 0
    assert found["ghinho_model_tokens_total",] == sum(usage["model_tokens"] for usage in usages) > 0
    assert found["ghinho_context_tokens_sum",] == sum(usage["tokens"] for usage in usages) > 0
    assert found["ghinho_fallbacks_total",] == sum(usage["fell_back"] for usage in usages) > 0
    assert found["ghinho_redactions_total", "card"] == found["ghinho_database_up",] == 1
    assert found["ghinho_http_requests_total", "POST", "/v1/threads/{thread_id}/messages", "200"] == 3
    assert "private-id" not in str(found)


def test_an_unforeseen_error_is_a_500_whose_log_quotes_nobody(start, caplog):
    def broken(customer_id, text, **_):
        raise RuntimeError(f"cannot keep {text}")

    client = start()
    client.agent.remember = broken
    response = client.post("/v1/customers/c/notes", json={"text": "Ở chung cư Hoa Sen"})
    assert refusal(response) == (500, "internal")
    [line] = [JsonLines().format(record) for record in caplog.records if record.levelno == logging.ERROR]
    assert json.loads(line)["error"] == "RuntimeError"
    assert "in broken" in line
    assert "Hoa Sen" not in line + response.text


def test_a_port_that_cannot_be_used_is_named(tmp_path, instant):
    with Agent("support", db=tmp_path / "a.db", embeddings=instant) as agent:
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            with pytest.raises(InvalidInput, match=f"port {port} .* is in use"):
                serve(agent, "127.0.0.1", port)
        with pytest.raises(InvalidInput, match="65535"):
            serve(agent, "127.0.0.1", 70_000)


def test_a_process_makes_a_key_logs_json_and_finishes_its_turns_on_sigterm(spawn, tmp_path, instant):
    client = spawn(tmp_path / "a.db", "kiện", key="")()
    key = client.link.partition("/console/#key=")[2]
    assert len(key) >= 32
    assert client.say("t").status_code == 401
    client.headers["Authorization"] = f"Bearer {key}"
    client.say("t", headers=ASYNC)
    eventually(lambda: client.process.stdout.readline() == "holding\n")
    client.say("t", f"Thẻ của tôi là {CARD}", ASYNC)
    client.process.terminate()
    eventually(lambda: '"shutting down' in client.log.read_text())
    client.process.stdin.close()
    assert client.process.wait() == 0

    with Agent("support", db=tmp_path / "a.db", embeddings=instant) as agent:
        assert [turn.status for turn in agent.history("t")] == ["answered", "answered"]
    lines = [json.loads(line) for line in client.log.read_text().splitlines()]
    assert [line["secrets"] for line in lines if line["logger"] == "ghinho.turns"] == [[], ["card"]]
    assert [line["status"] for line in lines if line["message"] == "request"] == [401, 202, 202]
    assert not [private for private in (key, KEY, CARD, "kiện") if private in json.dumps(lines, ensure_ascii=False)]
