import json
import re
from http.client import HTTPConnection

import pytest
from server.support import ASYNC, CHANNEL, CHANNEL_KEY, KEY, PATIENCE, STAFF, refusal, thread

from ghinho import InvalidInput
from ghinho.limits import MAX_TEXT
from ghinho.server.access import Keys

MESSAGES = f"{thread('t')}/messages"
JSON = {"Content-Type": "application/json"}


def operations(client):
    paths = client.get("/openapi.json").json()["paths"]
    return [(method.upper(), re.sub(r"{\w+}", "1", path)) for path in paths for method in paths[path]]


def unfinished(client, headers, sent=b""):
    """The answer to a request whose body never ends."""
    connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=PATIENCE)
    connection.putrequest("POST", MESSAGES)
    for name, value in headers.items():
        connection.putheader(name, value)
    connection.endheaders(sent)
    response = connection.getresponse()
    answer = response.status, json.load(response)["error"]["code"]
    connection.close()
    return answer


def test_every_route_but_health_needs_a_key(start):
    client = start()
    del client.headers["Authorization"]
    assert [each for each in operations(client) if client.request(*each).status_code != 401] == [("GET", "/healthz")]
    for wrong in (KEY, f"Basic {KEY}", f"Bearer {KEY}x", f"Bearer {KEY[:-1]}", "Bearer", "Bearer khóa", ""):
        response = client.get("/v1/threads", headers={"Authorization": wrong.encode()})
        assert refusal(response) == (401, "unauthorized")
        assert response.headers["WWW-Authenticate"] == "Bearer"
    assert client.get("/v1/threads", params={"key": KEY}).status_code == 401
    assert client.get("/v1/threads", headers={"Authorization": f"bearer {KEY}"}).status_code == 200


def test_a_key_may_have_diacritics(start):
    client = start(api_key="chìa-khóa-của-tiệm-trà")
    assert client.get("/v1/threads", headers={"Authorization": "Bearer chìa-khóa-của-tiệm-trà".encode()}).is_success
    assert client.get("/v1/threads", headers={"Authorization": "Bearer chia-khoa-cua-tiem-tra"}).status_code == 401


@pytest.mark.parametrize("keys", [("", None), (" ", None), ("one", ""), ("same", "same")])
def test_keys_are_neither_empty_nor_equal(keys):
    with pytest.raises(InvalidInput):
        Keys(*keys)


def test_the_channel_key_only_sends_and_reads_replies(start):
    client = start("onboarding")
    allowed = [each for each in operations(client) if client.request(*each, headers=CHANNEL).status_code != 403]
    assert sorted(allowed) == [("GET", "/healthz"), ("GET", "/v1/events"), ("POST", "/v1/threads/1/messages")]
    assert client.post("/v1/threads/t%2Fmessages/resume", headers=CHANNEL).status_code == 403

    for headers in (CHANNEL, CHANNEL | ASYNC):
        seen = client.say("t", "Tôi tên là Phạm Thu Hà", headers, message_id="1").json()
        assert set(seen) == {"thread_id", "customer_id", "message_id", "at", "author", "status", "reply", "options"}
        assert seen["reply"] == client.turns("t")[0]["reply"]
    assert {event["type"] for event in client.items("/v1/events")} == {"reply", "stage"}
    assert [event["type"] for event in client.get("/v1/events", headers=CHANNEL).json()["items"]] == ["reply"]
    assert refusal(client.get("/v1/events?types=reply,handover", headers=CHANNEL)) == (403, "forbidden")


def test_the_channel_key_is_refused_from_a_browser(start):
    client = start()
    for browser in ({"Origin": str(client.base_url)}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-origin"}):
        assert refusal(client.say("t", headers=CHANNEL | browser)) == (403, "forbidden")
        assert client.get("/v1/threads", headers=browser).json()["items"] == []


def test_size_is_judged_after_the_key_and_before_the_body_ends(start):
    client, huge, chunked = start(message_bytes=1000), {"Content-Length": "1001"}, {"Transfer-Encoding": "chunked"}
    assert unfinished(client, huge) == unfinished(client, chunked) == (401, "unauthorized")
    assert unfinished(client, STAFF | huge) == (413, "too_large")
    assert unfinished(client, STAFF | chunked, (b"258\r\n" + b"x" * 600 + b"\r\n") * 2) == (413, "too_large")
    assert client.items("/v1/threads") == []
    assert client.post(MESSAGES, content=iter([b'{"text": "xin', b' chao"}'.ljust(987)]), headers=JSON).is_success


def test_documents_and_messages_have_their_own_limits(start):
    client = start(body_bytes=100, document_bytes=1000)
    assert client.say("t", "kho " * 250).is_success
    assert refusal(client.post("/v1/threads/t/reply", json={"text": "kho " * 250})) == (413, "too_large")
    assert client.put("/v1/documents/a.txt", content="kho " * 250).is_success
    assert refusal(client.put("/v1/documents/a.txt", content="kho " * 251)) == (413, "too_large")


def test_the_longest_message_fits_however_it_is_escaped(start):
    client = start()
    assert client.post(MESSAGES, content=json.dumps({"text": "🙂" * MAX_TEXT}), headers=JSON | ASYNC).status_code == 202
    assert "32,000" in client.say("t", "a" * (MAX_TEXT + 1)).json()["error"]["message"]


def test_errors_have_one_format_and_echo_nothing(start, caplog):
    caplog.set_level("INFO", "ghinho")
    client, private = start(), "Hoa7Sen"
    bodies = [{"text": [private]}, {"txt": private}, {private: 1}, [private], private, {"text": private * 5000}]
    responses = [client.post(MESSAGES, json=body) for body in bodies]
    responses += [client.post(MESSAGES, content=raw, headers=JSON) for raw in (f'{{"text": "{private}', "[" * 100_000)]
    responses += [
        client.post(MESSAGES, content=b"\xff" + private.encode(), headers=JSON),
        client.post(MESSAGES, data={"text": private}),
        client.post("/v1/customers/c/notes", json={"text": "x", "at": private}),
        client.patch("/v1/customers/c", json={"values": {private: 7}}),
        client.get("/v1/events", params={"types": private}),
        client.get("/v1/threads", params={"limit": private}),
    ]
    assert {refusal(response)[1] for response in responses} == {"invalid"}
    assert "text: " in responses[0].text and "txt: " in responses[1].text
    responses += [client.get(f"/v1/{private}"), client.put(MESSAGES, content=private)]
    assert [refusal(response) for response in responses[-2:]] == [(404, "not_found"), (405, "method_not_allowed")]
    logged = str([vars(record) for record in caplog.records if record.name.startswith("ghinho")])
    assert "422" in logged
    for secret in (private, KEY, CHANNEL_KEY):
        assert secret not in logged + "".join(response.text for response in responses)


def test_the_console_is_open_and_locked_down(start):
    client = start()
    del client.headers["Authorization"]
    for path in ("/", "/console", "/console/"):
        response = client.get(path, follow_redirects=True)
        assert (response.status_code, response.url.path) == (200, "/console/")
        assert response.headers["Content-Type"].startswith("text/html")
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'self';" in policy and "unsafe" not in policy
    for path in ("/console/..%2Fapp.py", "/console/%2E%2E/app.py", "/console/%00", "/docs", "/redoc"):
        assert refusal(client.get(path, headers=STAFF)) == (404, "not_found")
