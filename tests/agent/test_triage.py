"""The inbox's rows, on both databases: their order, the wait, what is unread, and who has taken them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from console.staffroom import say, up_to_review
from release.test_upgrade import restore

from ghinho import Conflict, InvalidInput, NotFound
from ghinho.records import stamp
from ghinho.runtime import erasure
from ghinho.runtime.triage import Triage
from ghinho.stores import changes
from ghinho.stores.roster_pages import Filter

PERSON, FRAUD = "cho tôi gặp nhân viên", "tôi bị lừa đảo mất tiền rồi"


@pytest.fixture
def agent(open_agent):
    """Afterwards, deriving every row again must change none."""
    yield (agent := open_agent("merchant"))
    rows = "SELECT * FROM ghinho_roster ORDER BY customer_id, flow"
    kept = agent._stores.db.rows(rows)
    agent._stores.roster.restate_all()
    assert agent._stores.db.rows(rows) == kept


@pytest.fixture
def inbox(agent):
    return Triage(agent._flow, agent._stores)


def listed(inbox, view="all", name=None):
    return [row.thread_id for row in inbox.page(Filter(view, name), 100)]


def test_the_urgent_come_first_and_then_the_longest_wait(agent, inbox):
    say(agent, "review", "xin chào")
    say(agent, "answered", PERSON)
    agent.reply("answered", "Em đây ạ")
    say(agent, "person", PERSON)
    up_to_review(agent, "review")
    say(agent, "urgent", FRAUD)
    say(agent, "idle", "xin chào")
    say(agent, "trial", PERSON, customer="try-1")
    say(agent, "person", "alo?")
    assert listed(inbox) == ["urgent", "person", "review", "answered", "idle"]
    assert listed(inbox, "unread") == ["urgent", "person", "review"]
    assert (listed(inbox, "review"), listed(inbox, "trials")) == (["review"], ["trial"])
    counts = inbox.counts(None)
    assert [counts[each] for each in ("all", "waiting", "review", "mine")] == [5, 4, 1, 0]
    assert inbox.of_thread("person").since == stamp(agent.history("person")[0].at)


def test_a_customer_with_staff_waits_from_their_first_unanswered_message(agent, inbox):
    say(agent, "a", PERSON)
    agent.reply("a", "Em đây ạ")
    row = inbox.of_thread("a")
    assert (row.since, row.unread, row.last.author, row.needs) == (None, None, "staff", ["handover"])
    first = say(agent, "b", "đơn của tôi đâu", customer="of-a")
    say(agent, "b", "alo?", customer="of-a")
    [row] = inbox.page(Filter("unread"), 10)
    assert (row.thread_id, row.since, row.last.text) == ("b", stamp(first.at), "alo?")

    inbox.mark_read("of-a", None, 2**62)
    say(agent, "b", "còn đó không", customer="of-a")
    inbox.mark_read("of-a", None, row.unread.up_to)
    assert listed(inbox, "unread") == ["b"]
    inbox.mark_read("of-a", None, inbox.of_thread("b").unread.up_to)
    assert (listed(inbox, "unread"), inbox.of_thread("a").since) == ([], stamp(first.at))


def test_of_staff_who_take_a_customer_at_once_one_wins(agent, inbox, open_agent):
    up_to_review(agent, "a")
    replica = open_agent("merchant")

    def take(name):
        try:
            return (inbox if name < "c" else Triage(replica._flow, replica._stores)).take("of-a", name)
        except Conflict as refusal:
            return str(refusal)

    with ThreadPoolExecutor(4) as pool:
        refusals = dict(zip("abcd", pool.map(take, "abcd"), strict=True))
    winner = inbox.of_thread("a").taken_by
    assert refusals == dict.fromkeys("abcd", f"{winner} has taken this customer") | {winner: None}
    assert agent.export("of-a")["taken_by"] == {"merchant": winner}

    inbox.mark_read("of-a", "e", inbox.of_thread("a").unread.up_to)
    assert listed(inbox, "unread") == ["a"]
    with pytest.raises(Conflict):
        inbox.release("of-a", "e")
    inbox.take("of-a", "e", taken_from=winner)
    assert (listed(inbox, "mine", "e"), listed(inbox, "mine", winner)) == (["a"], [])
    agent.review("a", approve=True)
    assert listed(inbox, "mine", "e") == []
    with pytest.raises(InvalidInput):
        inbox.take("of-a", None)
    agent.forget("of-a")
    with pytest.raises(NotFound):
        inbox.take("of-a", "e")
    assert listed(inbox) == []


def test_a_take_over_is_a_take_and_follows_a_visitor_who_logs_in(agent, inbox):
    agent.send("web", PERSON)
    agent.take_over("web", by="an")
    say(agent, "app", "xin chào", customer="account")
    say(agent, "web", "tôi đăng nhập rồi", customer="account")
    [row] = inbox.page(Filter("all"), 10)
    assert (row.customer_id, row.thread_id, row.taken_by) == ("account", "web", "an")
    inbox.release("account", "an")
    say(agent, "web", "alo", customer="account")
    assert inbox.of_thread("web").taken_by is None
    agent.take_over("web", by="bình")
    assert listed(inbox, "mine", "bình") == ["web"]
    agent.hand_back("web")
    assert listed(inbox, "mine", "bình") == []


def test_a_taken_customer_is_unread_only_for_what_they_write_next(agent, inbox):
    say(agent, "a", "xin chào")
    inbox.take("of-a", "an")
    assert listed(inbox, "unread") == []
    say(agent, "a", "cảm ơn")
    assert listed(inbox, "unread") == listed(inbox, "mine", "an") == ["a"]


def test_a_row_goes_with_its_last_thread(agent, inbox):
    say(agent, "a", PERSON)
    cutoff = stamp(datetime.now(UTC))
    agent.update_customer("of-a", {"customer": "Lê Văn Thử"})
    erasure.purge(agent._stores, agent._retrieval, cutoff)
    assert listed(inbox) == []
    assert [(row.customer_id, row.thread_id) for row in inbox.search("thu", 10)] == [("of-a", None)]


def test_an_upgraded_database_has_its_rows(location, open_agent):
    restore(location)
    for agent in (open_agent(), open_agent("merchant")):
        inbox, flow = Triage(agent._flow, agent._stores), agent.overview().flow
        for view, waiting in (("all", None), ("waiting", True)):
            customers = {thread.customer_id for thread in agent.threads(flow=flow, waiting=waiting)}
            assert customers and {row.customer_id for row in inbox.page(Filter(view), 100)} == customers
    assert listed(inbox, "rejected") == ["rejected"]


def test_the_marker_moves_with_each_change_and_with_no_reading(agent, inbox, open_agent, monkeypatch):
    monkeypatch.setattr(changes, "KEPT", 8)
    say(agent, "a", PERSON)
    marker = open_agent("merchant")._stores.changes.marker
    for change in (
        lambda: agent.send("a", "alo", wait=False),
        lambda: agent.resume("a"),
        lambda: inbox.mark_read("of-a", None, inbox.of_thread("a").unread.up_to),
        lambda: inbox.take("of-a", "an"),
        lambda: agent.update_customer("of-a", {"tier": "vàng"}),
        lambda: agent.remember("of-a", "thích màu xanh"),
        lambda: agent.teach("Mấy giờ mở cửa?", "8 giờ sáng."),
        lambda: agent.forget("of-a"),
    ):
        before = marker()
        inbox.counts("an"), listed(inbox), inbox.search("a", 5), agent.gaps(), agent.lessons(), agent.customers()
        assert marker() == before
        change()
        assert marker() != before
    assert agent._stores.db.value("SELECT COUNT(*) FROM ghinho_changes") <= 16
