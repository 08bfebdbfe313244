"""A page costs a page. The cost is counted in SQLite's own steps, so nothing here is timed."""

import pytest

from benchmarks import pages
from ghinho.stores.sqlite import Sqlite

FLOW = pages.FLOW
LISTINGS = {
    **pages.LISTINGS,
    "all threads": lambda agent: agent.threads(limit=10),
    "waiting threads": lambda agent: agent.threads(flow=FLOW, waiting=True, limit=10),
    "other threads": lambda agent: agent.threads(flow=FLOW, waiting=False, limit=10),
    "queued threads": lambda agent: agent.threads(flow=FLOW, queued=True),
    "threads of a rare stage": lambda agent: agent.threads(flow=FLOW, stage="none", limit=10),
    "threads of a rare flow": lambda agent: agent.threads(flow="none", limit=10),
    "a customer's threads": lambda agent: agent.threads(flow=FLOW, customer_id="first", waiting=True, limit=10),
    "all cases": lambda agent: agent.cases(limit=10),
    "cases of a rare flow": lambda agent: agent.cases(flow="none", limit=10),
    "cases of a rare status": lambda agent: agent.cases(flow=FLOW, status="rejected", limit=10),
    "a customer's cases": lambda agent: agent.cases(customer_id="first", flow=FLOW, status="waiting", limit=10),
}


@pytest.fixture(scope="module")
def counted(tmp_path_factory):
    """A large and a small agent, and a list that grows as their databases work."""
    folder, steps, connect = tmp_path_factory.mktemp("pages"), [], Sqlite._connect

    def counting(self):
        connection = connect(self)
        connection.set_progress_handler(lambda: steps.append(1), 50)
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sqlite, "_connect", counting)
        with pages._filled(folder / "large.db", 1000) as large, pages._filled(folder / "small.db", 20) as small:
            yield large, small, steps


@pytest.mark.parametrize("name", LISTINGS)
def test_a_page_among_many_takes_no_more_steps_than_among_few(counted, name):
    *agents, steps = counted
    taken = []
    for agent in agents:
        LISTINGS[name](agent)
        steps.clear()
        LISTINGS[name](agent)
        taken.append(len(steps))
    assert taken[0] <= 2 * taken[1] + 5


@pytest.mark.parametrize("name", ["customers", "gaps", "cases", "threads"])
def test_pages_add_up_to_the_whole(counted, name):
    listing = getattr(counted[0], name)
    whole = list(listing())
    assert len(whole) >= 999
    assert [each for offset in range(0, 1001, 300) for each in listing(limit=300, offset=offset)] == whole
