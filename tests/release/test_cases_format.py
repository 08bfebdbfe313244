"""Databases of the second format, with cases in every state. A customer has the name of their thread."""

from pathlib import Path

import pytest
from release.test_stored import includes
from release.test_upgrade import differences, plain, restore
from samples import write


@pytest.fixture
def then(location):
    return restore(location, "v2-cases")


@pytest.fixture
def agent(then, open_agent, tmp_path):
    write(tmp_path / "l.yaml", Path(__file__).with_name("v2-loan.yaml").read_text("utf-8"))  # as it was then
    return open_agent(write(tmp_path / "help.yaml", "name: help\noffers: [l.yaml, merchant]\nstages: [{name: open}]"))


def statuses(agent, customer):
    return [case.status for case in agent.cases(customer_id=customer)]


def test_it_opens_whole(agent, then):
    assert differences(agent, then) == [] and includes(plain(agent.cases()), then["cases"])


def test_its_threads_go_on(agent):
    assert agent.send("greeted", agent.history("greeted")[-1].options[0]).asked == "customer"
    assert agent.send("mid-group", "Lê Thị Bé 0913131313").state.stage == "read_back"
    assert agent.send("paused", "tiếp tục").asked == "birth"
    assert agent.hand_back("with-staff").asked == "phone"
    agent.send("withdrawing", "ừ")
    agent.send("second-loan", "Đúng rồi")
    agent.resume("queued-review")
    agent.review("two-cases", approve=True, case_id=agent.cases(customer_id="two-cases")[1].id)
    for customer in ("withdrawn", "rejected"):
        agent.send(customer, "tôi muốn vay tiền")
    expected = {
        "withdrawing": ["withdrawn"],
        "second-loan": ["completed", "waiting"],
        "queued-review": ["completed"],
        "two-cases": ["waiting", "completed"],
        "withdrawn": ["withdrawn", "open"],
        "rejected": ["rejected", "open"],
    }
    assert {customer: statuses(agent, customer) for customer in expected} == expected
    assert [each.customer_id for each in agent.events(types=["completed"])] == [
        "second-loan",
        "queued-review",
        "two-cases",
    ]
