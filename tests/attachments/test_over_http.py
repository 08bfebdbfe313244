"""Sending and fetching a file over HTTP."""

from base64 import b64encode

import pytest
from cards import NUMBER, card_photo
from server.support import ASYNC, CHANNEL, eventually, running

from ghinho import Agent

PHOTO = {"data": b64encode(card_photo()).decode(), "name": '../"<b>.html'}
MESSAGES = "/v1/threads/t/messages"


@pytest.fixture
def client(tmp_path, instant):
    with Agent("loan", db=tmp_path / "served.db", embeddings=instant) as agent, running(agent) as client:
        yield client


def test_a_file_is_a_download_for_staff_alone(client):
    message = {"text": "", "customer_id": "lan", "message_id": "m1", "attachments": [PHOTO]}
    assert NUMBER in client.post(MESSAGES, json=message, headers=CHANNEL).json()["reply"]
    [attached] = client.post(MESSAGES, json=message).json()["attachments"]
    path = f"/v1/files/{attached['file_id']}"
    got = client.get(path)
    assert got.content.startswith(b"\xff\xd8") and got.headers["x-content-type-options"] == "nosniff"
    assert got.headers["content-security-policy"].startswith("sandbox")
    assert got.headers["content-disposition"] == f'attachment; filename="{attached["file_id"]}"'
    assert [client.get(path, headers=it).status_code for it in (CHANNEL, {"Authorization": ""})] == [403, 401]
    client.delete("/v1/customers/lan")
    assert client.get(path).status_code == 404


def test_an_acknowledged_file_is_answered(client):
    assert client.post(MESSAGES, json={"text": "", "attachments": [PHOTO]}, headers=ASYNC).status_code == 202
    eventually(lambda: NUMBER in client.get(MESSAGES).json()["items"][0]["reply"])


def test_bad_base64_is_an_error_and_a_large_file_gets_a_reply(client):
    refused = client.post(MESSAGES, json={"text": "", "attachments": [{"data": "data:image/png;base64,AAAA"}]})
    assert refused.status_code == 422 and "base64" in refused.text and client.get(MESSAGES).status_code == 404
    large = {"data": b64encode(bytes(10 * 2**20 + 1)).decode()}
    turn = client.post(MESSAGES, json={"text": "I want a loan", "attachments": [large]}).json()
    assert (turn["attachments"][0]["verdict"], turn["asked"]) == ("too_large", "card")
