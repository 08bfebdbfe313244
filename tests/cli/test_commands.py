import csv
import io
import subprocess
import sys

import pytest
from cards import card_photo
from samples import CCCD, UP_TO_REVIEW, two_forms, write

from ghinho.spreadsheet import unescape


def test_help_imports_no_langgraph():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ghinho", "--help"], capture_output=True, text=True
    )
    assert "demo" in result.stdout and "typer" in result.stderr
    assert not [name for name in ("langgraph", "langchain", "numpy") if name in result.stderr]


def test_the_demo_runs_twice_on_one_database(ghinho):
    assert "hoàn_tất" in ghinho("demo", "--db", "demo.db")
    turns = ghinho("demo", "--db", "demo.db", "--json")
    assert turns[0]["asked"] == "customer" and any("1,2%" in turn["reply"] for turn in turns)
    assert all(words in turns[-1]["reply"] for words in ("#123", "VIP", "giao chậm 5 ngày"))


def test_chat_shows_state_and_comes_back(ghinho):
    assert "missing: địa_chỉ, mã_số_thuế" in ghinho("chat", "t", typed=f"Mình tên Lan\n\n{CCCD}\n/quit\nunsent")
    assert "Lan quay lại" in ghinho("chat", "t") and len(ghinho("show", "t", "--json")["turns"]) == 2


def test_send_resume_threads_and_show(ghinho):
    turn = ghinho("send", "t", "Mình tên Lan", "--customer", "lan", "--message-id", "m1", "--json")
    assert ghinho("resume", "t", "--json")["state"] == turn["state"]
    ghinho("send", "t", "à nhầm, mình tên Lam")
    assert [thread["customer"] for thread in ghinho("threads", "--json")] == ["Lam"]
    assert any("Lan" in line and "earlier" in line and "m1" in line for line in ghinho("show", "t").splitlines())


def test_customers_text_is_printed_as_text(ghinho):
    ghinho("send", "[red]t", "[/bold] \x1b[2J alo")
    shown = ghinho("show", "[red]t") + ghinho("threads")
    assert "[/bold]" in shown and "[red]t" in shown and "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["resume", "nobody"], "no thread 'nobody'"),
        (["send", "t", " "], "empty"),
        (["send", "t", "hi", "--flow", "notes.txt"], "line 1"),
        (["threads", "--db", "notes.txt"], "not a database"),
        (["threads", "--db", "."], "cannot use the database"),
        (["ingest", "nowhere"], "no file or folder"),
        (["import", "customers", "nowhere.csv"], "nowhere.csv"),
        (["purge", "--older-than", "90"], "90d"),
        (["forget", "lan", "--db", "typo.db"], "no database typo.db"),
        (["teach", "7", "answer"], "lists no question 7"),
        (["review", "t"], "--approve or --reject"),
        (["graph", "-o", "graph.gif"], ".png"),
        (["export", "-o", "nowhere/out.csv"], "nowhere"),
    ],
)
def test_an_error_is_one_clear_line(ghinho, tmp_path, arguments, cause):
    write(tmp_path / "notes.txt", "some words")
    [line] = ghinho(*arguments, status=1).splitlines()
    assert line.startswith("error: ") and cause in line


def test_staff_work_a_case(ghinho, monkeypatch):
    monkeypatch.setenv("GHINHO_FLOW", "merchant")
    ghinho("chat", "t", typed="\n".join(UP_TO_REVIEW))
    assert "review" in ghinho("threads", "--waiting")
    assert ghinho("review", "t", "--reject", "Ảnh mờ", "--field", "cccd", "--json")["asked"] == "cccd"
    ghinho("take-over", "t")
    assert "staff> Chào chị" in ghinho("reply", "t", "Chào chị")
    assert ghinho("hand-back", "t", "--json")["asked"] == "cccd"
    assert "handover" in ghinho("events")


def test_ingest_warns_of_a_near_copy(ghinho, tmp_path):
    old, new = (str(write(tmp_path / f"{fee}.md", f"Phí giao dịch là {fee}%.")) for fee in (2, 3))
    assert "Warning" not in ghinho("ingest", old)
    assert "Warning: 3.md: 3.md and 2.md" in ghinho("ingest", new)
    assert ghinho("ingest", old, "--json")["warnings"][0]["details"] == {"newer": "3.md", "older": "2.md"}


def test_documents_gaps_and_lessons(ghinho, tmp_path):
    assert "Stored 1" in ghinho("ingest", str(write(tmp_path / "phi.md", "Phí giao dịch là 2%.")))
    assert ghinho("search", "phi giao dich", "--json")[0]["source"] == "phi.md"
    assert ghinho("reindex", "--json") == {"embedded": 0}
    assert "Removed" in ghinho("remove-document", "phi.md") and ghinho("documents", "--json") == []
    ghinho("send", "t", "shop có gói quà không?")
    [gap] = ghinho("gaps", "--json")
    lesson = ghinho("teach", str(gap["id"]), "Có ạ.", "--json")
    assert "gói quà" in ghinho("lessons")
    ghinho("withdraw-lesson", str(lesson["id"]))
    ghinho("dismiss-gap", str(gap["id"]))
    assert ghinho("gaps", "--json") == []


def test_customers_go_out_and_come_back(ghinho, tmp_path):
    ghinho("update-customer", "=1+1", "customer=Lan", f"cccd={CCCD}")
    ghinho("export", "-o", "out.csv")
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert not row["customer_id"].startswith("=") and unescape(row["cccd"]) == CCCD
    ghinho("import", "customers", "out.csv", "--db", "other.db")
    assert ghinho("export", "--json", "--db", "other.db") == ghinho("export", "--json")
    ghinho("remember", "=1+1", "thích trà sen")
    assert "trà sen" in ghinho("recall", "=1+1", "tra sen")
    assert "notes: 1" in ghinho("delete-note", "=1+1", "1") and "values: 2" in ghinho("forget", "=1+1")
    assert "nothing to erase" in ghinho("purge", "--older-than", "1d")


def test_init_writes_a_flow_whose_tests_pass_and_can_fail(ghinho, tmp_path):
    ghinho("init")
    assert "already exists" in ghinho("init", status=1)
    assert ghinho("check", "--json") == {"passed": 2, "failed": {}}
    tests = tmp_path / "flow.tests.yaml"
    write(tests, tests.read_text("utf-8").replace("asked: referral", "asked: address"))
    assert "line 10: asked is referral, not address" in ghinho("check", status=1)


def test_the_graph_is_drawn_locally(ghinho, tmp_path):
    assert "summarize --> collect" in ghinho("graph")
    ghinho("graph", "-o", "graph.png")
    assert (tmp_path / "graph.png").read_bytes().startswith(b"\x89PNG")


def test_cases_are_listed_reviewed_shown_and_exported(ghinho, tmp_path):
    flow = ("--flow", str(two_forms(tmp_path)))
    typed = "chào shop\nTôi muốn vay tiền\nMình tên Lan\n30 triệu\nĐúng rồi\ntôi muốn mở thẻ\nđỏ"
    assert "[Đúng rồi] [Chưa đúng]" in ghinho("chat", "t", "--customer", "lan", *flow, typed=typed)
    assert "could mean case 1 (loan) or 2 (card)" in ghinho("review", "t", "--approve", *flow, status=1)
    [loan] = ghinho("cases", "--of-flow", "loan", "--status", "waiting", "--json")
    ghinho("review", "t", "--approve", "--case-id", "1", "--version", str(loan["version"]), "--by", "hoa", *flow)
    shown = ghinho("show", "t")
    for line in ("set_value(field=amount, value=30000000)", "by=hoa", "Case 1 (loan): completed", "amount (case 1)"):
        assert line in shown
    rows = list(csv.DictReader(io.StringIO(ghinho("export", "--cases").lstrip("\ufeff"))))
    assert [(row["status"], row["customer"], row["amount"], row["colour"]) for row in rows] == [
        ("completed", "Lan", "30000000", ""),
        ("waiting", "Lan", "", "red"),
    ]


def test_a_photo_is_attached_and_saved(ghinho, tmp_path):
    (tmp_path / "front.jpg").write_bytes(card_photo())
    assert "missing.jpg: No such file" in ghinho("send", "t", "", "--attach", "missing.jpg", "--flow", "loan", status=1)
    [attached] = ghinho("send", "t", "", "--attach", "front.jpg", "--flow", "loan", "--json")["attachments"]
    assert attached["file_id"] in ghinho("show", "t")
    ghinho("file", attached["file_id"], "-o", "saved.jpg")
    assert (tmp_path / "saved.jpg").read_bytes().startswith(b"\xff\xd8")
