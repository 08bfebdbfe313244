"""Every route of the application, found by walking it, against the role that it should need."""

import json
import re
from typing import get_args

import pytest
from fastapi.routing import iter_route_contexts
from server.support import CHANNEL, Model, refusal

from ghinho.server.app import CONSOLE
from ghinho.server.roles import ROLES, Needs

PASSWORD = "ba con mèo tam thể"
PUBLIC = {"GET /", "GET /console", "GET /healthz", "GET /openapi.json", "POST /desk/sign-in"}
FOR_CHANNELS = {"POST /v1/threads/{thread_id}/messages", "GET /v1/events"}
# The role, the route, and what the staff log calls it.
EXPECTED = """
agent    GET    /desk/cases/{case_id}
agent    GET    /desk/changes
agent    GET    /desk/conversations/{thread_id}
agent    POST   /desk/conversations/{thread_id}/reply                 reply
agent    GET    /desk/inbox
agent    GET    /desk/inbox/counts
agent    POST   /desk/inbox/customers/{customer_id}/read
agent    POST   /desk/inbox/customers/{customer_id}/release           release
agent    POST   /desk/inbox/customers/{customer_id}/take              take
agent    POST   /desk/inbox/search
agent    GET    /desk/inbox/threads/{thread_id}
agent    GET    /desk/labels
agent    GET    /desk/lessons
agent    GET    /desk/me
agent    POST   /desk/me/password
agent    GET    /desk/overview
agent    GET    /desk/records/{customer_id}
agent    GET    /desk/records/{customer_id}/notes
agent    POST   /desk/records/{customer_id}/notes                     note_added
agent    GET    /desk/records/{customer_id}/threads
agent    POST   /desk/sign-out
agent    GET    /desk/transcripts/{thread_id}
agent    GET    /desk/transcripts/{thread_id}/revisions
agent    GET    /desk/transcripts/{thread_id}/turns
agent    DELETE /desk/trials/{customer_id}                            erasure
agent    POST   /desk/trials/{customer_id}/messages
agent    GET    /v1/cases
agent    POST   /v1/customers/{customer_id}/notes                     note_added
agent    POST   /v1/customers/{customer_id}/recall
agent    GET    /v1/documents
agent    GET    /v1/files/{file_id}                                   file_viewed
agent    GET    /v1/gaps
agent    GET    /v1/lessons
agent    GET    /v1/overview
agent    POST   /v1/search
agent    GET    /v1/threads
agent    GET    /v1/threads/{thread_id}
agent    POST   /v1/threads/{thread_id}/hand-back                     hand_back
agent    GET    /v1/threads/{thread_id}/messages
agent    POST   /v1/threads/{thread_id}/reply                         reply
agent    POST   /v1/threads/{thread_id}/retry                         retry
agent    POST   /v1/threads/{thread_id}/take-over                     take_over
reviewer POST   /desk/cases/{case_id}/decision                        decision
reviewer POST   /desk/lessons                                         lesson_taught
reviewer POST   /desk/lessons/{lesson_id}/keep                        lesson_kept
reviewer POST   /desk/lessons/{lesson_id}/rehearsal
reviewer POST   /desk/records/{customer_id}/values                    edit
reviewer POST   /desk/teaching/advice
reviewer GET    /desk/teaching/gaps/{gap_id}
reviewer GET    /desk/teaching/lessons/{lesson_id}
reviewer GET    /desk/teaching/turns
reviewer PATCH  /v1/customers/{customer_id}                           edit
reviewer DELETE /v1/customers/{customer_id}/notes/{note_id}           note_deleted
reviewer DELETE /v1/gaps/{gap_id}                                     gap_dismissed
reviewer POST   /v1/lessons                                           lesson_taught
reviewer DELETE /v1/lessons/{lesson_id}                               lesson_withdrawn
reviewer POST   /v1/threads/{thread_id}/review                        decision
admin    GET    /desk/log
admin    GET    /desk/log/names
admin    GET    /desk/staff
admin    POST   /desk/staff
admin    DELETE /desk/staff/{name}
admin    POST   /desk/staff/{name}/password
admin    POST   /desk/staff/{name}/role
admin    POST   /desk/staff/{name}/sign-out
admin    GET    /metrics
admin    GET    /v1/customers
admin    DELETE /v1/customers/{customer_id}                           erasure
admin    GET    /v1/customers/{customer_id}                           export
admin    DELETE /v1/documents/{name}                                  document_removed
admin    PUT    /v1/documents/{name}                                  document_added
admin    GET    /v1/events
admin    POST   /v1/purge                                             purge
admin    POST   /v1/reindex
admin    POST   /v1/threads/{thread_id}/messages
admin    POST   /v1/threads/{thread_id}/resume
"""


def routes(client):
    found = iter_route_contexts(client.server.config.app.routes)
    return {f"{method} {route.path}": route for route in found for method in (route.methods or set()) - {"HEAD"}}


def declared(route):
    calls = [each.call for each in route.dependant.dependencies] if hasattr(route, "dependant") else []
    return [each for each in calls if isinstance(each, Needs)]


def call(client, line, headers):
    method, path = re.sub(r"{\w+}", "1", line).split()
    return client.request(method, path, headers=headers)


def session(client, name, role):
    client.post("/desk/staff", json={"name": name, "role": role, "password": PASSWORD}).raise_for_status()
    token = client.post("/desk/sign-in", json={"name": name, "password": PASSWORD}).json()["token"]
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture
def expected():
    rows = [line.split() for line in EXPECTED.strip().splitlines()]
    return {f"{method} {path}": Needs(role, next(iter(act), None)) for role, method, path, *act in rows}


def test_every_route_declares_the_expected_role(start, expected):
    found = {line: declared(route) for line, route in routes(start()).items()}
    assert found == {line: [needs] for line, needs in expected.items()} | {line: [] for line in PUBLIC}


def test_each_role_is_refused_just_what_it_may_not_do(start, expected):
    client = start()
    lines = sorted(routes(client).keys() - PUBLIC, key=lambda line: line == "POST /desk/sign-out")  # that one last
    assert {refusal(call(client, line, {"Authorization": ""})) for line in lines} == {(401, "unauthorized")}
    assert {line for line in lines if call(client, line, CHANNEL).status_code != 403} == FOR_CHANNELS
    for rank, role in enumerate(ROLES):
        headers = session(client, role, role)
        statuses = {line: call(client, line, headers).status_code for line in lines}
        refused = {line for line in lines if ROLES.index(expected[line].role) > rank}
        assert {line for line, status in statuses.items() if status == 403} == refused
        assert not {401, 500} & set(statuses.values())
        assert {call(client, line, headers).status_code for line in lines} == {401}


def test_a_route_that_declares_nothing_is_for_admins(start):
    client = start()
    client.server.config.app.get("/v1/added")(lambda: "hello")
    statuses = [client.get("/v1/added", headers=session(client, role, role)).status_code for role in ROLES]
    assert statuses == [403, 403, 200]


def test_a_session_cannot_act_under_another_name(start):
    def takes_by(route):
        bodies = [each.field_info.annotation for each in route.dependant.body_params]
        models = [model for body in bodies for model in get_args(body) or [body]]
        names = [name for model in models for name in getattr(model, "model_fields", ())]
        return "by" in names + [each.name for each in route.dependant.query_params]

    client = start("merchant", model=Model())
    agent, lan = client.agent, session(client, "Lan", "admin")
    values = {
        "customer": "Trần Thị Mẫu",
        "loại_hình": "hộ kinh doanh",
        "cccd": "001188004321",
        "email": "mau@example.com",
    }
    agent.update_customer(
        "c", values | {"địa_chỉ": "12 Đường Mẫu, phường Bến Thành, TP Hồ Chí Minh", "số_điện_thoại": "0912000111"}
    )
    for text in ("xin chào", "đồng ý", "đúng rồi"):
        agent.send("t", text, customer_id="c")
    bodies = {"review": {"approve": True}, "take-over": {}, "reply": {"text": "Chào chị"}, "hand-back": {}, "retry": {}}
    assert {line for line, route in routes(client).items() if line not in PUBLIC and takes_by(route)} == {
        f"POST /v1/threads/{{thread_id}}/{verb}" for verb in bodies
    }
    for verb, body in bodies.items():
        if verb == "retry":
            agent.send("t", "cảm ơn", message_id="lost", wait=False)
            agent._stores.db.execute("UPDATE turns SET status = 'set_aside' WHERE message_id = 'lost'")
        client.post(f"/v1/threads/t/{verb}", json=body | {"by": "Giám đốc"}, headers=lan).raise_for_status()
    assert [entry["name"] for entry in client.items("/desk/log") if entry["alias"]] == ["Lan"] * len(bodies)
    stored = json.dumps(agent.export("c"), ensure_ascii=False)
    assert '"Lan"' in stored and "Giám đốc" not in stored


def test_every_act_in_the_log_has_wording(expected):
    sources = "\n".join(path.read_text("utf-8") for path in CONSOLE.parents[1].glob("[crs]*/**/*.py"))
    written = re.findall(r'(?:\.record\(|_done\(session, |_log\.add\(.*, |Needs\("\w+", )"(\w+)"', sources)
    acts = {needs.logged for needs in expected.values() if needs.logged} | set(written)
    acts |= {f"{change}_{role}" for change in ("added", "made") for role in ROLES}
    words = [key for part in CONSOLE.glob("words/en/*.json") for key in json.loads(part.read_bytes())]
    assert {f"act.{act}" for act in acts} == {key for key in words if key.startswith("act.")}
