import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from server.support import ASYNC, PATIENCE, QUESTION, connect, eventually, head, received, refusal, running

from ghinho import Agent
from ghinho.encoders.reranker import Reranker
from ghinho.server import serve, serving

HANGS = "Sao máy của tôi bị treo?"


def statuses(agent, *threads):
    return [turn.status for name in threads for turn in agent.history(name)]


def test_serve_returns_and_the_process_exits_whatever_is_in_flight(spawn, location, open_agent):
    client, other_replica = spawn(location, "library", "0.5", module="server.stuck")(), open_agent("support")
    with (
        ThreadPoolExecutor() as pool,
        other_replica._stores.db.lock("locked"),
        connect(client, head("POST /v1/threads/half/messages", 100) + b'{"te') as half_sent,
    ):
        assert client.say("model", HANGS, ASYNC).status_code == 202
        waiting = [
            pool.submit(client.say, "model"),
            pool.submit(client.say, "locked", customer_id="locked"),
            pool.submit(client.put, "/v1/documents/a.txt", content="Máy bị treo thì khởi động lại."),
            pool.submit(client.get, "/v1/lessons"),
        ]
        assert [client.process.stdout.readline() for _ in range(3)] == ["holding\n"] * 3
        eventually(lambda: other_replica.overview().queued == 3)
        client.process.terminate()
        assert client.process.wait(PATIENCE) == 0
        assert [refusal(each.result()) for each in waiting] == [(503, "unavailable")] * 4
        assert received(half_sent)[0] == 503
    assert client.process.stdout.read() == "returned\n"
    assert statuses(other_replica, "model", "locked") == ["queued"] * 3
    with running(other_replica) as restarted:
        restarted.await_empty_queue()
    assert statuses(other_replica, "model", "locked") == ["answered"] * 3


def test_the_command_exits_despite_a_thread_that_python_would_wait_for(spawn, tmp_path):
    client = spawn(tmp_path / "a.db", "command", "0.5", module="server.stuck")()
    assert client.say("t", HANGS).status_code == 200
    assert client.process.stdout.readline() == "holding\n"
    client.process.send_signal(signal.SIGINT)
    assert client.process.wait(PATIENCE) == 0


def test_a_second_signal_ends_the_process(spawn, tmp_path):
    client = spawn(tmp_path / "a.db", "library", "3600", module="server.stuck")()
    client.say("t", HANGS, ASYNC)
    assert client.process.stdout.readline() == "holding\n"
    client.process.terminate()
    eventually(lambda: '"shutting down' in client.log.read_text())
    client.process.terminate()
    assert client.process.wait(PATIENCE) == 128 + signal.SIGTERM


@pytest.mark.parametrize("queued_by", ["a request", "another process"])
def test_a_long_queue_is_left_between_two_turns(open_agent, hold, queued_by):
    agent = open_agent("support", model=hold.model)
    with (
        ThreadPoolExecutor() as pool,
        running(agent, drain_seconds=0, finish_seconds=3600, sweep_seconds=3600) as client,
    ):
        client.get("/v1/overview")
        for _ in range(3):
            client.say("t", headers=ASYNC) if queued_by == "a request" else agent.send("t", QUESTION, wait=False)
        waiting = pool.submit(client.say, "t")
        hold.await_calls()
        eventually(lambda: agent.overview().queued == 4)
        client.server.should_exit = True
        eventually(lambda: client.server.config.app.state.workers.closed)
        hold.release()
        assert refusal(waiting.result()) == (503, "unavailable")
    assert statuses(agent, "t") == ["answered", "queued", "queued", "queued"]


def test_a_caller_whose_turn_ends_in_time_gets_it(start, hold):
    client = start(model=hold.model)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.say, "t")
        hold.await_calls()
        client.server.should_exit = True
        eventually(lambda: client.server.config.app.state.workers.shutdown.has_begun)
        hold.release()
        assert waiting.result().json()["status"] == "answered"


def test_the_reranker_is_loaded_first_and_a_signal_does_not_wait_for_it(tmp_path, instant, monkeypatch, capsys):
    released, before = threading.Event(), signal.getsignal(signal.SIGTERM)

    def load(_):
        signal.raise_signal(signal.SIGTERM)
        released.wait()

    monkeypatch.setattr(Reranker, "_network", load)
    monkeypatch.setattr(serving, "log_to_stderr", lambda: None)
    monkeypatch.setattr(serving.Server, "run", lambda *_: pytest.fail("it served before it was warm"))
    with Agent("support", db=tmp_path / "a.db", embeddings=instant, reranker=True) as agent:
        serve(agent, port=0)
    released.set()
    assert "Console" not in capsys.readouterr().out
    assert signal.getsignal(signal.SIGTERM) == before
