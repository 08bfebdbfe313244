"""Finding customers by what identifies them, on both databases."""

import unicodedata
from datetime import UTC, datetime

import pytest
from release.test_upgrade import restore
from samples import CCCD, write

from ghinho import InvalidInput
from ghinho.records import stamp
from ghinho.runtime import erasure

FLOW = """\
name: shop
repeatable: true
fields:
  hotline: {type: phone, scope: case}
  phone: {type: text}
  friends: {type: group, minimum: 1, maximum: 1, fields: {name: {type: name}}}
stages:
  - {name: ask, collect: [hotline, phone, friends]}
  - {name: done}
"""
PEOPLE = {
    "KH-Đỏ 1": {
        "customer": "Đặng Thị Lan",
        "số_điện_thoại": "0912345678",
        "cccd": CCCD,
        "email": "mai.dt@example.com",
    },
    "kh-2": {"customer": "Hà Ngọc Lan", "số_điện_thoại": "0845123456"},
    "kh-21": {"customer": "Anne-Marie O'Neil", "số_điện_thoại": "+1 202 555 0143"},
}
FINDS = {
    "t0": [
        *("ĐẶNG THỊ LAN", "dang thi lan", " lan   dang ", "la đ", "dangthilan", unicodedata.normalize("NFD", "Đặng")),
        *("0912345678", "+84 912.345.678", "(+84) 912-345-678", "84912345678", "+84 (0)912 345 678", "0084912345678"),
        *("912345678", "0912 345", "5678", "lan 0912", CCCD, " ".join(CCCD), "Mai.DT@Example.com", "mai.dt@ex"),
        *("mai.dt", "kh-do1", "T0"),
    ],
    "t1": ["lan ha", "+84845123456", "0845 123 456", "845123456", "KH-2"],
    "t2": ["marie o'neil", "+1 (202) 555-0143", "0012025550143"],
    "t0 t1": ["lan"],
    "": ["han", "mai", "an lan", "lan 0903", "kh", "%", "_", "' OR 1=1 --", "\0", "\ud800", "000", "x " * 9000],
}


def found(agent, query, **filters):
    return " ".join(sorted(thread.thread_id for thread in agent.threads(query=query, **filters)))


def test_a_customer_is_found_however_the_query_is_typed(open_agent):
    agent = open_agent("merchant")
    for number, (customer, values) in enumerate(PEOPLE.items()):
        agent.update_customer(customer, values)
        agent.send(f"t{number}", "xin chào", customer_id=customer)
    expected = {query: threads for threads, queries in FINDS.items() for query in queries}
    assert {query: found(agent, query) for query in expected} == expected
    agent.take_over("t1")
    assert [found(agent, "lan", waiting=each) for each in (True, False)] == ["t1", "t0"]
    assert found(agent, "lan", flow="other") == ""
    for query in (" ", 7):
        with pytest.raises(InvalidInput, match="query"):
            agent.threads(query=query)


def test_the_index_follows_turns_edits_imports_linking_and_erasure(open_agent, tmp_path):
    agent = open_agent()
    for text in ("xin chào", "Mình tên Trần Văn Mẫu", CCCD):
        visitor = agent.send("web", text).customer_id
    assert found(agent, "mau") == found(agent, CCCD) == found(agent, visitor) == "web"

    agent.import_customers(write(tmp_path / "crm.csv", "customer_id,Họ tên\naccount,Lê Thị Thử\n"))
    agent.send("app", "xin chào", customer_id="account")
    assert found(agent, "thu") == "app"
    agent.send("web", "alo", customer_id="account")
    assert [found(agent, each) for each in ("thu", CCCD, "mau", visitor, "web")] == ["app web"] * 2 + ["", "", "web"]

    open_agent("support").update_customer("account", {"customer": "Lê Thị Khác"})
    assert [found(agent, each) for each in ("thu", "khac", CCCD)] == ["", "app web", "app web"]
    agent.forget("account")
    assert agent._stores.db.rows("SELECT * FROM ghinho_terms") == []


def test_a_field_is_searched_for_its_type_and_only_while_its_case_is_kept(open_agent, tmp_path):
    agent = open_agent(write(tmp_path / "shop.yaml", FLOW))
    agent.send("t", "xin chào", customer_id="c")
    agent.update_customer("c", {"hotline": "0912345678", "phone": "0903111222", "friends.1.name": "Lê Văn Bạn"})
    assert [found(agent, each) for each in ("0912345678", "0903111222", "ban")] == ["t", "", ""]
    cutoff = stamp(datetime.now(UTC))
    agent.send("t", "cảm ơn", customer_id="c")
    assert erasure.purge(agent._stores, agent._retrieval, cutoff)["cases"] == 1
    assert (found(agent, "0912345678"), found(agent, "c")) == ("", "t")

    retyped = open_agent(write(tmp_path / "new.yaml", FLOW.replace("{type: text}", "{type: phone}")))
    assert found(retyped, "0903111222") == "t"


def test_an_upgraded_database_is_indexed(location, open_agent):
    then = restore(location)
    agent = open_agent()
    holders = {name for name, held in then["exports"].items() if held["values"].get("cccd") == CCCD}
    threads = {each["thread_id"] for each in then["threads"] if each["customer_id"] in holders}
    assert threads and {each.thread_id for each in agent.threads(query=CCCD)} == threads
    assert found(agent, "MID-FLOW") == "mid-flow"
