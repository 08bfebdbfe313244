"""A page costs a page. The cost is counted in SQLite's own steps, so nothing here is timed."""

from typing import get_args

import pytest

from benchmarks import inbox, pages
from ghinho.language.text import fold
from ghinho.runtime.triage import Triage
from ghinho.stores import roster_pages, terms
from ghinho.stores.roster_pages import Filter, View
from ghinho.stores.sqlite import Sqlite

FLOW = pages.FLOW
QUERIES = ("nguyen", "nguyen 0903000005", "0903000007", "customer-000003", "nobody")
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


def triage(agent):
    return Triage(agent._flow, agent._stores)


INBOX = {
    "counts": lambda agent: triage(agent).counts("an"),
    **{view: lambda agent, view=view: triage(agent).page(Filter(view, "none"), 5) for view in get_args(View)},
    **{query: lambda agent, query=query: triage(agent).search(query, 5) for query in QUERIES},
    **{f"threads {query}": lambda agent, query=query: agent.threads(query=query, limit=5) for query in QUERIES},
    "waiting threads by phone": lambda agent: agent.threads(flow=FLOW, waiting=True, query="0903000007"),
}


def counting_steps(folder, fill):
    """A large and a small agent, and a list that grows as their databases work."""
    steps, connect = [], Sqlite._connect

    def counting(self):
        connection = connect(self)
        connection.set_progress_handler(lambda: steps.append(1), 50)
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sqlite, "_connect", counting)
        with fill(folder / "large.db", 1000) as large, fill(folder / "small.db", 20) as small:
            yield large, small, steps


@pytest.fixture(scope="module")
def counted(tmp_path_factory):
    yield from counting_steps(tmp_path_factory.mktemp("pages"), pages._filled)


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    yield from counting_steps(tmp_path_factory.mktemp("inbox"), inbox.filled)


def check_steps(counted, read):
    *agents, steps = counted
    taken = []
    for agent in agents:
        read(agent)
        steps.clear()
        read(agent)
        taken.append(len(steps))
    assert taken[0] <= 2 * taken[1] + 5


@pytest.mark.parametrize("name", LISTINGS)
def test_a_page_among_many_takes_no_more_steps_than_among_few(counted, name):
    check_steps(counted, LISTINGS[name])


@pytest.mark.parametrize("name", INBOX)
def test_nor_does_the_inbox_or_a_search(named, name, monkeypatch):
    monkeypatch.setattr(roster_pages, "MOST_COUNTED", 10)
    monkeypatch.setattr(terms, "COMMON", 8)
    monkeypatch.setattr(terms, "HEAD", 4)
    check_steps(named, INBOX[name])


@pytest.mark.parametrize("query", ["nguyen", "thi nguyen", "l", "nguyen lan"])
def test_pages_of_a_search_add_up_to_the_whole(named, query, monkeypatch):
    """Its first pages come from the head of the listing, and the later ones from the index."""
    monkeypatch.setattr(terms, "COMMON", 20)
    agent = named[0]

    def is_meant(thread):
        return all(any(word.startswith(each) for word in fold(thread.customer).split()) for each in query.split())

    whole = list(filter(is_meant, agent.threads()))
    assert len(whole) > 10 and agent.threads(query=query) == whole
    assert [each for offset in range(0, 60, 6) for each in agent.threads(query=query, limit=6, offset=offset)] == whole[
        :60
    ]


@pytest.mark.parametrize("name", ["customers", "gaps", "cases", "threads"])
def test_pages_add_up_to_the_whole(counted, name):
    listing = getattr(counted[0], name)
    whole = list(listing())
    assert len(whole) >= 999
    assert [each for offset in range(0, 1001, 300) for each in listing(limit=300, offset=offset)] == whole
