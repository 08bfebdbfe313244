import json
from urllib.parse import quote

import pytest
from server.support import ASYNC, refusal, thread

from ghinho.state import to_json

REVIEWED = """
name: club
fields:
  email: {type: email}
stages:
  - {name: asking, collect: [email]}
  - {name: checking, review: true}
  - {name: member}
"""


@pytest.fixture
def club(tmp_path):
    (tmp_path / "club.yaml").write_text(REVIEWED)
    return tmp_path / "club.yaml"


def pages(client, path, limit):
    found, query = [], {"limit": limit}
    while True:
        page = client.get(path, params=query).raise_for_status().json()
        found.append(page["items"])
        if page["next"] is None:
            return found
        query["after"] = page["next"]


def test_a_turn_is_the_librarys_json_and_a_redelivery_returns_it(start, location):
    client = start("onboarding", location)
    first = client.say("t", "Tôi tên là Phạm Thu Hà", customer_id="ha", message_id="1")
    assert first.status_code == 200
    assert first.json() == json.loads(to_json(client.agent.history("t")[0]))
    assert client.say("t", "Tôi tên là Phạm Thu Hà", message_id="1").json() == first.json()
    again = client.say("t", "Tôi tên là Phạm Thu Hà", ASYNC, message_id="1")
    assert (again.status_code, again.json()) == (202, first.json())
    assert client.turns("t") == [first.json()]
    assert client.get(thread("t")).json()["customer"] == "Phạm Thu Hà"
    assert client.post(f"{thread('t')}/resume").json()["asked"] == "cccd"
    assert refusal(client.say("t", "khác", message_id="1")) == (409, "conflict")
    assert refusal(client.say("t", customer_id="someone else")) == (409, "conflict")


def test_ids_stay_apart_whatever_they_hold(start):
    client = start()
    ids = ["a", "a/messages", "a%2Fmessages", "a/", "/a", "a/../b", "100%", "a b+c?d#e", "Đà Lạt", "a.b", "a;b"]
    for number, each in enumerate(ids):
        assert client.say(each, f"tin {number}", customer_id=each).json()["thread_id"] == each
    for number, each in enumerate(ids):
        assert [turn["text"] for turn in client.turns(each)] == [f"tin {number}"]
        assert list(client.get(f"/v1/customers/{quote(each, safe='')}").json()["threads"]) == [each]
    assert "stage" in client.get(thread("a/messages")).json()
    assert refusal(client.post("/v1/threads/%FF/messages", json={"text": "xin chào"})) == (422, "invalid")


def test_lists_are_paged(start):
    client = start()
    for number in range(4):
        client.say("long", message_id=f"m/{number}&")
        client.say(f"short-{number}", customer_id="one")
        client.put(f"/v1/documents/{number}.txt", content=f"Quầy số {number} mở cửa cả tuần.")
    turns = pages(client, f"{thread('long')}/messages", 2)
    assert [[turn["message_id"] for turn in page] for page in turns] == [["m/0&", "m/1&"], ["m/2&", "m/3&"]]
    threads = pages(client, "/v1/threads", 2)
    assert [len(page) for page in threads] == [2, 2, 1]
    assert len({each["thread_id"] for page in threads for each in page}) == 5
    assert [len(page) for page in pages(client, "/v1/documents", 3)] == [3, 1]
    assert len(client.items("/v1/threads", customer_id="one")) == 4


def test_staff_work_a_case_and_events_tell_of_it(start, club, tmp_path):
    client, other_flow = start(club), start("support")
    other_flow.say("elsewhere")
    begun = client.get("/v1/events").json()["next"]
    client.say("t", "ha@example.com")
    assert [each["thread_id"] for each in client.items("/v1/threads")] == ["t"]
    assert client.items("/v1/threads", waiting=True, stage="checking")[0]["waiting"] == "review"
    assert client.get("/v1/overview").json()["stages"] == {"asking": 0, "checking": 1, "member": 0}
    rejection = {"approve": False, "reason": "The mail bounced", "fields": ["email"]}
    assert client.post(f"{thread('t')}/review", json=rejection).json()["asked"] == "email"
    client.say("t", "thuha@example.com")
    assert client.post(f"{thread('t')}/review", json={"approve": True}).json()["state"]["stage"] == "member"
    assert refusal(client.post(f"{thread('t')}/review", json={"approve": True})) == (409, "conflict")

    client.post(f"{thread('t')}/take-over").raise_for_status()
    assert client.say("t").json()["status"] == "silent"
    reply = client.post(f"{thread('t')}/reply", json={"text": "Mai hàng tới ạ"}).json()
    assert (reply["author"], reply["reply"]) == ("staff", "Mai hàng tới ạ")
    client.post(f"{thread('t')}/hand-back").raise_for_status()
    assert client.say("t").json()["status"] == "answered"

    wanted = client.items("/v1/events", after=begun, types="review,completed,handover")
    assert [event["type"] for event in wanted] == ["review", "review", "completed", "handover"]
    end = client.get("/v1/events").json()["next"]
    assert client.get("/v1/events", params={"after": end}).json() == {"items": [], "next": end}


def test_a_customer_is_updated_noted_and_forgotten(start, club):
    client, path = start(club), "/v1/customers/ha"
    client.say("t", customer_id="ha")
    assert client.patch(path, json={"values": {"email": "ha@example.com"}}).status_code == 204
    assert client.get(thread("t")).json()["values"] == {"email": "ha@example.com"}
    note = {"text": "Thích trà ô long", "source": "crm", "at": "2024-03-01T08:00:00+07:00"}
    assert client.post(f"{path}/notes", json=note).status_code == 204
    assert client.post(f"{path}/recall", json={"query": "trà ô long", "k": 1}).json()["items"][0]["source"] == "crm"
    [kept] = [each for each in client.get(path).json()["notes"] if each["source"] == "crm"]
    assert client.delete(f"{path}/notes/{kept['id']}").status_code == 204
    assert "ô long" not in client.get(path).text
    assert client.items("/v1/events")
    assert client.delete(path).json()["threads"] == 1
    assert refusal(client.get(path)) == refusal(client.get(thread("t"))) == (404, "not_found")
    assert client.items("/v1/events") == []


def test_an_upload_gives_its_warnings(start):
    report = start().put("/v1/documents/a.txt", content="Chính saùch ñoåi traû").json()
    assert report["warnings"] == [{"kind": "font_converted", "document": "a.txt", "details": {"font": "VNI"}}]


def test_documents_gaps_and_lessons(start):
    client, path = start(), "/v1/documents/kho%2Fgi%E1%BB%9D.md"
    assert client.put(path, content="# Giờ mở cửa\n\nKho mở cửa từ 7 giờ sáng.").json()["stored"] == 1
    assert [each["name"] for each in client.items("/v1/documents")] == ["kho/giờ.md"]
    assert "7 giờ" in client.post("/v1/search", json={"query": "kho mở cửa"}).json()["items"][0]["text"]
    assert refusal(client.put("/v1/documents/tool.exe", content=b"MZ")) == (422, "invalid")
    assert [client.delete(path).status_code for _ in range(2)] == [204, 404]

    client.say("t", "Shop có bán ghế mây không?")
    [gap] = client.items("/v1/gaps")
    assert client.delete(f"/v1/gaps/{gap['id']}").status_code == 204
    assert client.items("/v1/gaps") == []
    lesson = client.post("/v1/lessons", json={"question": gap["question"], "answer": "Có, ba mẫu ạ."}).json()
    assert client.items("/v1/lessons") == [lesson]
    assert "ba mẫu" in client.say("t", gap["question"]).json()["reply"]
    assert client.delete(f"/v1/lessons/{lesson['id']}").status_code == 204
    assert client.items("/v1/lessons") == []


def test_a_message_that_always_fails_is_set_aside_and_its_thread_goes_on(start, tmp_path):
    (tmp_path / "rules.py").write_text("def check(value):\n    return value if 'good' in value else 1 / 0\n")
    flow = REVIEWED.replace("{type: email}", "{type: email, validator: 'rules:check'}")
    (tmp_path / "club.yaml").write_text(flow)
    client = start(tmp_path / "club.yaml")
    client.say("t", "bad@example.com", ASYNC)
    client.await_empty_queue()
    assert [each["waiting"] for each in client.items("/v1/threads", waiting=True)] == ["set_aside"]
    client.say("t", "good@example.com")
    assert [turn["status"] for turn in client.turns("t")] == ["set_aside", "answered"]
    assert 'ghinho_turns_total{status="set_aside"} 1.0' in client.get("/metrics").text


def test_half_an_emoji_does_not_lose_the_message(start):
    headers = {"Content-Type": "application/json"}
    response = start().post(f"{thread('t')}/messages", content=rb'{"text": "cam on \ud83d"}', headers=headers)
    assert response.json()["text"] == "cam on \ufffd"


def test_slips_that_would_pass_unnoticed_are_refused(start):
    client = start()
    assert refusal(client.get("/v1/events", params={"cursor": 3})) == (422, "invalid")
    assert refusal(client.put("/v1/documents/a.md", files={"file": ("a.md", b"Some words.")})) == (422, "invalid")
    unset = {"text": "a note", "at": "0001-01-01T00:00:00+07:00"}
    assert refusal(client.post("/v1/customers/ha/notes", json=unset)) == (422, "invalid")


def test_customers_are_listed_and_housekeeping_runs(start):
    client = start("onboarding")
    client.say("t", "Tôi tên là Phạm Thu Hà", customer_id="ha")
    [listed] = client.items("/v1/customers")
    assert (listed["customer_id"], listed["state"]["customer"]) == ("ha", "Phạm Thu Hà")
    assert client.post("/v1/reindex").json() == {"embedded": 0}
    assert client.post("/v1/purge", json={"older_than_days": 1}).json()["customers"] == 0


def test_cases_are_listed_and_decided_by_version(start, club, location):
    client = start(club, location)
    for who in "abc":
        client.say(who, f"email {who}@example.com", customer_id=who)
    listed = pages(client, "/v1/cases", 2)
    assert [[case["customer_id"] for case in page] for page in listed] == [["a", "b"], ["c"]]
    case = listed[0][0]
    decision = {"approve": True, "case_id": case["id"], "version": case["version"], "by": "hoa"}
    assert client.post(f"{thread('a')}/review", json=decision).json()["state"]["stage"] == "member"
    assert refusal(client.post(f"{thread('a')}/review", json=decision)) == (409, "conflict")
    [done] = client.get("/v1/cases", params={"status": "completed", "flow": "club"}).json()["items"]
    [event] = client.get("/v1/events", params={"types": "completed"}).json()["items"]
    assert event["data"] == {"flow": "club", "case_id": done["id"], "values": {"email": "a@example.com"}}
    assert refusal(client.get("/v1/cases", params={"status": "done"})) == (422, "invalid")
    client.post(f"{thread('b')}/take-over", json={"by": "hoa"}).raise_for_status()
    assert client.agent.events(types=["handover"])[0].data["staff"] == "hoa"
