"""Accounts, sessions and the staff log, over HTTP."""

import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cards import card_photo
from server.support import refusal

from ghinho import Attachment, StorageError
from ghinho.runtime import passwords, sessions
from ghinho.server.capacity import StaffLimits
from ghinho.stores import staff, staff_log
from ghinho.stores.copying import copy_database

PASSWORD, OTHER = "ba con mèo tam thể", "hai con vịt xiêm"
IN_USE, CONSOLE = {"Ghinho-In-Use": "1"}, {"Ghinho-Console": "1"}
PHONE = "0912000111"


def hire(client, name, role="agent"):
    client.post("/desk/staff", json={"name": name, "role": role, "password": PASSWORD}).raise_for_status()
    return session(client, name)


def sign_in(client, name, password=PASSWORD, address="192.0.2.1"):
    headers = {"Authorization": "", "X-Forwarded-For": address}  # uvicorn trusts a proxy on loopback
    return client.post("/desk/sign-in", json={"name": name, "password": password}, headers=headers)


def session(client, name, password=PASSWORD):
    return {"Authorization": f"Bearer {sign_in(client, name, password).raise_for_status().json()['token']}"}


def is_live(client, headers):
    return {200: True, 401: False}[client.get("/desk/me", headers=headers).status_code]


def logged(client, *columns, **query):
    """Oldest first, without what accounts log of themselves, unless a filter asks for it."""
    entries = [it for it in client.items("/desk/log", **query)[::-1] if query or it["alias"]]
    return [tuple(entry[column] for column in columns) for entry in entries]


def reason(response):
    return response.json()["error"]["reason"]


def test_a_session_ends_on_every_replica(start, location):
    one, two = start(db=location), start(db=location)
    first, second = hire(one, "Lan Anh"), session(two, " lan  ANH", unicodedata.normalize("NFD", PASSWORD))
    assert two.get("/desk/me", headers=first).json() == {"name": "Lan Anh", "role": "agent"}
    stored = str([one.agent._stores.db.rows(f"SELECT * FROM ghinho_staff{it}") for it in ("", "_sessions", "_log")])
    assert "$argon2id$" in stored and PASSWORD not in stored and first["Authorization"][-20:] not in stored

    one.post("/desk/sign-out", headers=first).raise_for_status()
    assert (is_live(two, first), is_live(two, second)) == (False, True)

    assert two.get("/desk/staff", headers=second).status_code == 403
    one.post("/desk/staff/Lan Anh/role", json={"role": "reviewer"}).raise_for_status()
    assert two.get("/desk/me", headers=second).headers["Ghinho-Role"] == "reviewer"

    wrong = one.post("/desk/me/password", json={"current": OTHER, "password": OTHER}, headers=second | CONSOLE)
    assert (wrong.status_code, reason(wrong), is_live(two, second)) == (422, "password_wrong", True)
    one.post("/desk/me/password", json={"current": PASSWORD, "password": OTHER}, headers=second).raise_for_status()
    assert (is_live(two, second), sign_in(two, "Lan Anh").status_code) == (False, 401)

    for method, path, body in (
        ("POST", "/sign-out", None),
        ("POST", "/password", {"password": OTHER}),
        ("DELETE", "", None),
    ):
        headers = session(two, "Lan Anh", OTHER)
        one.request(method, f"/desk/staff/Lan Anh{path}", json=body).raise_for_status()
        assert not is_live(two, headers)
    assert [act for (act,) in logged(one, "act", via="key")] == [
        "added_agent", "made_reviewer", "sessions_ended", "password_changed", "staff_removed"
    ]  # fmt: skip
    assert logged(one, "name", act="signed_out") == [("Lan Anh",)]
    assert one.items("/desk/log/names") == ["Lan Anh"]


def test_only_use_keeps_a_session_alive_and_not_for_ever(start, monkeypatch):
    client, began, stamp = start(), datetime.now(UTC), staff.stamp
    used, polling = hire(client, "Lan"), session(client, "Lan")
    alive = []
    for hours in (1.5 * step for step in range(1, 10)):
        later = began + timedelta(hours=hours)
        monkeypatch.setattr(staff, "stamp", lambda at=later: stamp(at))
        monkeypatch.setattr(sessions, "_in", lambda seconds, at=later: stamp(at + timedelta(seconds=seconds)))
        alive.append((is_live(client, used | IN_USE), is_live(client, polling)))
    assert alive == [(True, True), *[(True, False)] * 7, (False, False)]


def test_a_password_that_changes_during_a_sign_in_opens_no_session(start, monkeypatch):
    client, matches = start(), passwords.matches
    hire(client, "Lan")

    def overtaken(*given):
        client.post("/desk/staff/Lan/password", json={"password": OTHER}).raise_for_status()
        return matches(*given)

    monkeypatch.setattr(passwords, "matches", overtaken)
    assert sign_in(client, "Lan").status_code == 401


def test_an_unknown_name_costs_and_says_the_same(start, monkeypatch):
    import argon2

    client, hashes = start(), []
    hire(client, "Lan")
    for name in ("hash", "verify"):
        real = getattr(argon2.PasswordHasher, name)
        monkeypatch.setattr(argon2.PasswordHasher, name, lambda *given, real=real: hashes.append(1) or real(*given))
    answers = [sign_in(client, name, OTHER) for name in ("Lan", "Nobody", "\0", "x" * 500)]
    assert len(hashes) == 4 and {(it.status_code, it.text) for it in answers} == {(401, answers[0].text)}
    assert refusal(sign_in(client, "Lan", "x" * 9000)) == (413, "too_large")


def test_guessing_is_slowed_without_locking_the_owner_out(start, monkeypatch):
    monkeypatch.setattr("ghinho.server.rates.monotonic", lambda: 0)
    client = start(staff=StaffLimits(tries_of_name_at_address=2, tries_of_name=4, tries_of_address=5))
    hire(client, "Lan")

    def tries(count, name, address):
        return [sign_in(client, name, OTHER, address).status_code for _ in range(count)]

    assert tries(4, "Lan", "192.0.2.7") == [401, 401, 429, 429]
    assert tries(2, "Minh", "192.0.2.7") == [401, 429]
    assert tries(2, "LAN", "192.0.2.8") == [401, 429]
    assert sign_in(client, "Lan", address="192.0.2.9").status_code == 429
    assert sign_in(client, "Lan").is_success
    monkeypatch.setattr("ghinho.server.rates.monotonic", lambda: 15)
    assert sign_in(client, "Lan", address="192.0.2.9").is_success


def test_bad_accounts_are_refused_by_their_cause(start):
    client = start()
    hire(client, "Lan")
    for name, password, cause in (
        ("LAN", PASSWORD, "staff_exists"),
        ("..", PASSWORD, "staff_name"),
        ("4111 1111 1111 1111", PASSWORD, "staff_name"),
        ("Minh", "ngắn quá", "password_length"),
        ("Minh", "0912000111", "password_weak"),
        ("Minh Nguyen", "minh nguyen", "password_weak"),
    ):
        body = {"name": name, "role": "agent", "password": password}
        assert reason(client.post("/desk/staff", json=body, headers=CONSOLE)) == cause
    assert reason(client.delete("/desk/staff/Minh", headers=CONSOLE)) == "no_such_staff"
    assert [it["name"] for it in client.items("/desk/staff")] == ["Lan"]


def test_two_admins_cannot_remove_each_other(start, location):
    client = start(db=location)
    for name in ("An", "Binh"):
        hire(client, name, "admin")
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda name: client.delete(f"/desk/staff/{name}").status_code, ("An", "Binh"))
    assert sorted(statuses) == [204, 409]
    (last,) = client.items("/desk/staff")
    assert (
        reason(client.post(f"/desk/staff/{last['name']}/role", json={"role": "agent"}, headers=CONSOLE)) == "last_admin"
    )


def test_the_log_has_what_happened_and_outlives_the_customer_without_their_ids(start, location):
    client = start("onboarding", location)
    lan, thread = hire(client, "Lan", "admin"), f"/v1/threads/zalo-{PHONE}"
    client.say(f"zalo-{PHONE}", "xin chào", customer_id=PHONE)
    client.say("other", "xin chào", customer_id="other")
    for _ in range(2):
        client.post(f"{thread}/reply", json={"text": "Chào chị", "message_id": "1"}, headers=lan).raise_for_status()
    assert client.post(f"{thread}/review", json={"approve": True}, headers=lan).status_code == 409
    assert client.get("/v1/customers/nobody", headers=lan).status_code == 404
    client.post(f"{thread}/take-over", json={"by": "crm"}).raise_for_status()
    client.post(f"/v1/customers/{PHONE}/notes", json={"text": "thích trà", "thread_id": "other"}).raise_for_status()
    client.get(f"/v1/customers/{PHONE}", headers=lan).raise_for_status()
    done = [
        ("Lan", "account", "reply"),
        ("crm", "key", "take_over"),
        (None, "key", "note_added"),
        ("Lan", "account", "export"),
    ]
    assert logged(client, "name", "via", "act", "customer_id") == [(*each, PHONE) for each in done]

    for _ in range(2):
        client.delete(f"/v1/customers/{PHONE}", headers=lan).raise_for_status()
    client.say(f"zalo-{PHONE}", "xin chào", customer_id=PHONE)  # someone else may have the number now
    assert logged(client, "act", "customer_id") == [*((act, None) for *_, act in done), ("erasure", None)]
    assert len(set(logged(client, "alias"))) == 1
    assert PHONE not in str(client.agent._stores.db.rows("SELECT * FROM ghinho_staff_log"))

    first = client.get("/desk/log", params={"name": "Lan", "limit": 2}).json()
    rest = client.items("/desk/log", name="Lan", after=first["next"])
    assert [it["act"] for it in first["items"] + rest] == ["erasure", "export", "reply", "signed_in"]
    client.agent.forget(PHONE)
    if "://" not in location:
        assert not any(
            PHONE.encode() in path.read_bytes() for path in Path(location).parent.glob("test.db*") if path.is_file()
        )


def test_a_note_that_was_there_already_is_not_logged(start):
    client = start()
    client.say("t", customer_id="mai")
    for _ in range(2):
        client.post("/desk/records/mai/notes", json={"text": "dị ứng đậu phộng"}).raise_for_status()
    assert logged(client, "act", "customer_id") == [("note_added", "mai")]


def test_a_visitors_entries_follow_them_into_their_account(start, location):
    client = start("onboarding", location)
    visitor = client.say("t", "xin chào").json()["customer_id"]
    client.get(f"/v1/customers/{visitor}").raise_for_status()
    client.say("t", "tôi đây", customer_id="mai")
    assert logged(client, "act", "customer_id") == [("export", "mai")]
    client.agent.purge(timedelta(0))
    assert logged(client, "act", "customer_id") == [("export", None)]


def test_nothing_is_revealed_unless_it_is_logged(start, monkeypatch, caplog):
    client = start()
    client.say("t", customer_id="mai")

    def full(*_):
        raise StorageError("the disk is full")

    monkeypatch.setattr(staff_log.StaffLog, "add", full)
    assert refusal(client.get("/v1/customers/mai")) == (503, "unavailable")
    assert client.post("/v1/threads/t/reply", json={"text": "Chào chị"}).is_success
    assert "the staff log may lack a reply" in caplog.text


def test_an_erasure_that_fails_after_its_rows_are_gone_is_logged(start, monkeypatch):
    client = start()
    client.say("t", customer_id="mai")

    def held():
        raise StorageError("a reader holds the log")

    monkeypatch.setattr(client.agent._stores.db, "scrub", held)
    assert client.delete("/v1/customers/mai").status_code == 503
    assert logged(client, "act", "customer_id") == [("erasure", None)]


def test_an_id_photo_is_for_reviewers_and_other_files_for_all(start, location):
    client = start("loan", location)
    agent, minh, lan = client.agent, hire(client, "Minh"), hire(client, "Lan", "reviewer")
    agent.send("t", "xin chào", customer_id="mai")
    agent.send("t", "đồng ý")
    card = agent.send("t", "", attachments=[Attachment(card_photo(), "the.jpg")]).attachments[0].file_id
    assert agent.send("t", "đúng rồi").state.values["card"] == card
    agent.reply("t", "Chị gửi em sao kê nhé")
    pdf = b"%PDF-1.4\n%%EOF\n"
    other = agent.send("t", "", attachments=[Attachment(pdf, "sao-ke.pdf")]).attachments[0].file_id
    statuses = [client.get(f"/v1/files/{it}", headers=who).status_code for who in (minh, lan) for it in (card, other)]
    assert statuses == [403, 200, 200, 200]
    assert logged(client, "name", "act", "customer_id", "item") == [
        ("Minh", "file_viewed", "mai", other),
        ("Lan", "id_photo_viewed", "mai", card),
        ("Lan", "file_viewed", "mai", other),
    ]
    agent._stores.db.execute("UPDATE turns SET media = NULL")  # as after a purge, the field alone says what it is
    assert client.get(f"/v1/files/{card}", headers=minh).status_code == 403


def test_accounts_and_the_log_move_to_postgres(start, tmp_path, postgres_url):
    old = start()
    lan = hire(old, "Lan", "admin")
    old.say("t", customer_id="mai")
    old.get("/v1/customers/mai", headers=lan).raise_for_status()
    copy_database(tmp_path / "served.db", postgres_url)
    new = start(db=postgres_url)
    assert new.items("/desk/log") == old.items("/desk/log")
    assert is_live(new, lan) and is_live(new, hire(new, "Minh"))
