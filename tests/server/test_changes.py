"""The poll that the console waits on, and a search over HTTP."""

from server.support import connect, eventually, head, received, refusal, running

from ghinho.server.desk import inbox


def waiting_poll(client):
    marker = client.get("/desk/changes").json()["marker"]
    return marker, connect(client, head(f"GET /desk/changes?seen={marker}"))


def test_a_poll_waits_for_what_another_replica_writes_and_ends_at_shutdown(open_agent, monkeypatch):
    agent, other = open_agent(), open_agent()
    with running(agent, sweep_seconds=3600) as client:
        with monkeypatch.context() as patch:
            patch.setattr(inbox, "POLL_SECONDS", 0.6)
            marker, poll = waiting_poll(client)
            with poll:
                assert received(poll) == (200, {"marker": marker})
        monkeypatch.setattr(inbox, "POLL_SECONDS", 3600)
        marker, poll = waiting_poll(client)
        with poll:
            other.send("a", "xin chào", wait=False)
            assert received(poll)[1]["marker"] != marker
        _, poll = waiting_poll(client)
        with poll:
            eventually(lambda: client.server.server_state.tasks)
            client.server.should_exit = True
            assert received(poll)[0] == 503


def test_a_search_is_not_logged(open_agent, caplog):
    caplog.set_level("DEBUG", "ghinho")
    agent = open_agent("merchant")
    agent.update_customer("lan", {"số_điện_thoại": "0912345678"})
    agent.send("a", "xin chào", customer_id="lan")
    agent.send("b", "xin chào")
    with running(agent) as client:
        assert [each["thread_id"] for each in client.items("/v1/threads", query="+84 912345678")] == ["a"]
        [row] = client.post("/desk/inbox/search", json={"query": "0912345678"}).json()["items"]
        assert row["ending"] == {"type": "phone", "digits": "5678"}
        assert refusal(client.get("/v1/threads", params={"query": " "})) == (422, "invalid")
        assert refusal(client.get("/desk/inbox", params={"after": 2**70})) == (422, "invalid")
    assert caplog.records and "912345678" not in repr([vars(each) for each in caplog.records])
