import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from samples import ADDRESS, CARD, CCCD, OTHER_CCCD, say, write

from ghinho import Agent, InvalidInput
from ghinho.runtime.ledger import Ledger


def test_the_agent_never_asks_for_what_the_crm_knows(open_agent, tmp_path):
    sheet = f'customer_id,Họ tên,CCCD,Địa chỉ,tier,Ghi chú\nlan,Lan,{CCCD[1:]},"{ADDRESS}",VIP,x\nminh,Minh,12,,,\n'
    agent = open_agent()
    report = agent.import_customers(write(tmp_path / "crm.csv", sheet))
    assert (report.stored, report.ignored) == (1, ("Ghi chú",)) and report.problems[0].startswith("line 3")
    turn = say(agent, "Xin chào")
    assert turn.asked == "mã_số_thuế" and turn.state.values["cccd"] == CCCD
    assert {each["source"] for each in agent.export("lan")["value_history"]} == {"crm.csv"}


def test_an_import_does_not_undo_what_the_customer_said(open_agent, tmp_path):
    agent = open_agent()
    say(agent, f"cccd {CCCD}")
    report = agent.import_customers(write(tmp_path / "crm.csv", f"customer_id,name,cccd\nlan,Lan,{OTHER_CCCD}\n"))
    assert "another value in chat: cccd" in report.problems[0]
    assert agent.export("lan")["values"] == {"cccd": CCCD, "customer": "Lan"}


@pytest.mark.parametrize(
    ("values", "cause"),
    [({"cccd": "123"}, "cccd"), ({"teir": "VIP"}, "did you mean 'tier'"), ({"tier": CARD}, "secret")],
)
def test_update_checks_every_value_first(open_agent, values, cause):
    agent = open_agent()
    with pytest.raises(InvalidInput, match=cause):
        agent.update_customer("lan", {"customer": "Lan", **values})
    assert agent.customers() == {}


def test_transcripts_are_guarded_in_context_and_imported_once(open_agent, tmp_path):
    texts = ["mình gửi mã OTP ngay đây", "482916", "máy xay bị nứt cối"]
    lines = [json.dumps({"customer_id": "lan", "text": text, "source": f"old-{i}"}) for i, text in enumerate(texts)]
    agent, path = (
        open_agent(),
        write(tmp_path / "old.jsonl", "\n".join([*lines, "{oops", json.dumps({"customer_id": "a\tb", "text": "alo"})])),
    )
    report = agent.import_transcripts(path)
    assert report.stored == 3 and [problem[:6] for problem in report.problems] == ["line 4", "line 5"]
    assert [note["text"] for note in agent.export("lan")["notes"]] == [texts[0], "[otp]", texts[2]]
    assert agent.recall("lan", "may xay nut coi")[0].source == "old-2"
    assert agent.import_transcripts(path).stored == 0


def test_a_bad_document_is_named_while_the_rest_go_in(open_agent, tmp_path):
    folder, agent = tmp_path / "docs", open_agent()
    for name in ("good.md", "broken.pdf", "logo.png", ".hidden.md"):
        write(folder / name, "Phí là 2%.")
    report = agent.ingest(folder)
    assert (report.stored, report.embedded, report.ignored) == (1, 1, ("logo.png",))
    assert [problem.partition(":")[0] for problem in report.problems] == ["broken.pdf"]
    with pytest.raises(InvalidInput, match="no file or folder"):
        agent.ingest(tmp_path / "nowhere")


def test_a_file_keeps_one_name_however_it_is_reached(open_agent, tmp_path):
    agent = open_agent()
    agent.ingest(write(tmp_path / "a" / "sub" / "fees.md", "Phí là 2%.").parent.parent)
    assert agent.ingest(tmp_path / "a" / "sub" / "fees.md").embedded == 0
    assert agent.ingest((tmp_path / "a").rename(tmp_path / "moved")).embedded == 0
    agent.ingest(write(tmp_path / "b" / "sub" / "fees.md", "Phí là 3%.").parent.parent)
    assert sorted(document.name for document in agent.documents()) == ["b/sub/fees.md", "sub/fees.md"]
    agent.remove_document("sub/fees.md")
    assert [hit.text for hit in agent.search("phí")] == ["Phí là 3%."]


def test_a_files_name_passes_the_guard(open_agent, tmp_path):
    agent = open_agent()
    agent.import_customers(write(tmp_path / f"thẻ {CARD}.csv", "customer_id,name\nlan,Lan\n"))
    assert [each["source"] for each in agent.export("lan")["value_history"]] == ["thẻ [card].csv"]


@pytest.mark.parametrize("way", ["file", "update"])
def test_a_customer_can_chat_while_their_row_is_checked(open_agent, tmp_path, monkeypatch, way):
    """The turn would wait for ever for an import that held a transaction, and be overwritten by one that was stale."""
    agent, server, turns = open_agent(), open_agent(), []
    say(agent, "Xin chào")
    check = Ledger.check_edit

    def slow_check(*arguments):
        assert not getattr(agent._stores.db._local, "writing", False)
        if not turns and way == "file":
            turns.append(say(server, f"cccd {CCCD}"))
        check(*arguments)

    monkeypatch.setattr(Ledger, "check_edit", slow_check)
    if way == "update":
        agent.update_customer("lan", {"customer": "Lan", "cccd": CCCD})
    else:
        report = agent.import_customers(write(tmp_path / "crm.csv", f"customer_id,name,cccd\nlan,Lan,{OTHER_CCCD}\n"))
        assert report.stored == 1 and len(report.problems) == 1 and "in chat: cccd" in report.problems[0]
    assert agent.export("lan")["values"] == {"cccd": CCCD, "customer": "Lan"}


def test_two_imports_in_opposite_orders_both_finish(open_agent, tmp_path):
    rows = [f"c{number},Lan" for number in range(150)]
    files = [write(tmp_path / f"{step}.csv", "\n".join(["customer_id,name", *rows[::step]])) for step in (1, -1)]
    agents = [open_agent(), open_agent()]
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(Agent.import_customers, agents, files))
    assert [(report.stored, report.problems) for report in reports] == [(150, ())] * 2
    assert all(len(agents[0].export(f"c{number}")["value_history"]) == 1 for number in range(150))
