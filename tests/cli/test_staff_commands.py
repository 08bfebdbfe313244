from functools import partial

import pytest

from ghinho.runtime.sessions import Sessions
from ghinho.stores.schema import open_database

PASSWORD = " ba con mèo tam thể "


@pytest.fixture
def ghinho(ghinho):
    return partial(ghinho, with_stderr=True)


def test_accounts_are_managed(ghinho):
    assert "there is no database" in ghinho("staff", "list", status=1)
    assert "10 to 256 characters" in ghinho("staff", "add", "Lan", status=1)
    assert "agent, reviewer, admin" in ghinho("staff", "add", "Lan", "--role", "boss", typed=PASSWORD, status=1)
    ghinho("staff", "add", "Lan", "--role", "admin", "--by", "Hà", typed=f"{PASSWORD}\r\n")
    db = open_database("ghinho.db")
    sessions = Sessions(db, 60, 60)
    for ending in (("sign-out", "lan"), ("password", "lan"), ("remove", "lan")):
        token = sessions.open("Lan", PASSWORD)
        assert [(it["name"], it["sessions"]) for it in ghinho("staff", "list", "--json")] == [("Lan", 1)]
        ghinho("staff", "role", "Lan", "reviewer")
        assert sessions.owner(token, renew=False) == ("Lan", "reviewer")
        ghinho("staff", *ending, typed=PASSWORD)
        assert sessions.owner(token, renew=False) is None
    db.close()
    assert "no staff member" in ghinho("staff", "remove", "Lan", status=1)
    assert "Hà (command line)  added_admin" in ghinho("staff", "log", "--name", "Hà")


def test_acts_on_the_command_line_are_logged(ghinho):
    ghinho("send", "t", "xin chào", "--customer", "mai")
    ghinho("reply", "t", "Chào chị", "--by", "Lan")
    ghinho("review", "t", "--approve", "--by", "Lan", status=1)
    ghinho("update-customer", "mai", "tier=VIP", "--by", "", status=1)
    ghinho("update-customer", "mai", "tier=VIP")
    assert ghinho("export", "mai", "--by", "Hà", "--json")["customer_id"] == "mai"
    ghinho("export")
    found = ghinho("staff", "log", "--customer", "mai", "--json")
    assert [(it["name"], it["via"], it["act"]) for it in found[::-1]] == [
        ("Lan", "command", "reply"),
        (None, "command", "edit"),
        ("Hà", "command", "export"),
    ]
    for _ in range(2):
        ghinho("forget", "mai")
    assert [it["act"] for it in ghinho("staff", "log", "--limit", "2", "--json")] == ["erasure", "export_all"]
    assert "mai" not in (printed := ghinho("staff", "log")) and printed.count("(erased ") == 4
