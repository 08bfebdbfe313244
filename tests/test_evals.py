"""The scorers can fail, a fall fails the run, and the docs show the recorded figures."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))  # the evaluation is not installed

from evals import recorded  # noqa: E402
from evals.__main__ import SCORERS, main  # noqa: E402
from evals.run import Figure, Run  # noqa: E402

HOURS = "# Giờ mở cửa\n\nCửa hàng mở cửa từ 8 giờ sáng đến 9 giờ tối, kể cả chủ nhật.\n"


def business(expect):
    questions = [{"turns": ["Cửa hàng mở cửa lúc mấy giờ?"], "expect": [expect]}]
    return {"id": "shop", "documents": {"gio.md": HOURS}, "questions": questions}


# Each scorer's set, a case made from a label, the right label and a wrong one.
LABELLED = {
    "onboarding": (
        "onboarding",
        lambda cccd: {"id": "a", "turns": ["Em tên Lan, CCCD 079190001234"], "expect": {"cccd": cccd}},
        ("079190001234", "079190001235"),
    ),
    "secrets": (
        "secrets",
        lambda secret: {"id": "a", "text": "mã OTP là 482916, đơn DH7310", "secrets": [secret], "keep": []},
        ("482916", "DH7310"),
    ),
    "memory": (
        "memory",
        lambda phrase: {
            "id": "a",
            "sessions": [["đơn DH1023 giao chậm 5 ngày, chị rất bực"]],
            "question": "đơn DH1023 sao rồi?",
            "must_recall": [phrase],
            "must_not_recall": [],
        },
        ("giao chậm", "giao nhầm"),
    ),
    "repairs": ("repairs", lambda kind: {"kind": kind, "at": "income", "text": "gặp nhân viên"}, ("person", "decoy")),
    "values": ("values", lambda value: {"field": "amount", "text": "40 triệu", "expect": value}, ("40000000", "40")),
    "contact": ("contact", lambda kind: {"kind": kind, "text": "đừng nhắn nữa"}, ("stop", "near")),
    "answers": ("businesses", business, ("8 giờ sáng", "7 giờ sáng")),
    "evidence": ("businesses", business, ("8 giờ sáng", "7 giờ sáng")),
}


@pytest.mark.parametrize("scorer", [name for name in SCORERS if name != "replay"])  # which has tests of its own
def test_a_wrong_label_gives_a_miss(scorer, tmp_path):
    name, case, labels = LABELLED[scorer]
    results = []
    for number, label in enumerate(labels):
        folder = tmp_path / str(number)
        (folder / "scratch").mkdir(parents=True)
        (folder / f"{name}.jsonl").write_text(json.dumps(case(label)))
        run = Run(folder, folder / "scratch")
        results.append((SCORERS[scorer](run)[0].count, len(run.misses)))
    assert results == [(1, 0), (0, 1)]


@pytest.fixture
def root(tmp_path):
    """A project whose record, for `values`, has 5 right and 2 wrong."""
    for folder in ("evals", "docs"):
        (tmp_path / folder).mkdir()
    for page in recorded.PAGES:
        (tmp_path / page).write_text("| Right | 0 of 0 | as it was |\n")
    recorded.save(tmp_path, {"values": [RIGHT, WRONG], "memory": [Figure("Recalled", 1, 2)]})
    return tmp_path


RIGHT, WRONG = Figure("Right", 5, 10), Figure("Wrong", 2, 10, lower_is_better=True)


@pytest.mark.parametrize(
    ("figure", "status"),
    [
        (RIGHT, 0),
        (replace(RIGHT, count=6), 0),
        (replace(RIGHT, count=4), 1),
        (replace(RIGHT, count=6, of=20), 1),
        (replace(WRONG, count=1), 0),
        (replace(WRONG, count=3), 1),
        (replace(RIGHT, measure="Renamed"), 1),
    ],
)
def test_a_figure_may_not_fall(figure, status, root, monkeypatch):
    before = recorded.load(root)
    monkeypatch.setitem(SCORERS, "values", lambda run: [figure])
    assert main(["values"], root) == status
    assert main(["values", "--data", str(root)], root) == 0
    assert recorded.load(root) == before


@pytest.mark.parametrize(("count", "status"), [(48, 0), (47, 1)])
def test_a_figure_that_rests_on_the_reranker_may_fall_by_two_in_a_hundred(count, status, root, monkeypatch):
    recorded.save(root, {"answers": [Figure("Right", 50, 100)]})
    monkeypatch.setitem(SCORERS, "answers", lambda run: [Figure("Right", count, 100)])
    assert main(["answers"], root) == status


def test_recording_accepts_a_fall_and_rewrites_the_docs(root, monkeypatch):
    monkeypatch.setitem(SCORERS, "values", lambda run: [replace(RIGHT, count=4)])
    assert main(["values", "--record"], root) == 0
    assert main(["values"], root) == 0
    assert "memory" in recorded.load(root)
    assert {(root / page).read_text() for page in recorded.PAGES} == {"| Right | 4 of 10 | as it was |\n"}


@pytest.mark.parametrize(
    ("content", "error"), [(None, "cannot read"), ("\n", "has no cases"), ("{}\n[", "memory.jsonl:2 is not")]
)
def test_an_unreadable_set_is_named(content, error, root, capsys):
    if content:
        (root / "memory.jsonl").write_text(content)
    assert main(["memory", "--data", str(root)], root) == 2
    assert error in capsys.readouterr().err


def test_the_docs_show_the_recorded_figures():
    figures = recorded.load(ROOT)
    rows = {f"| {figure.measure} | {figure} |" for each in figures.values() for figure in each}
    readme, manual = (
        {row[0] for row in recorded.ROW.finditer((ROOT / page).read_text("utf-8"))} for page in recorded.PAGES
    )
    assert figures.keys() == SCORERS.keys()
    assert manual == rows
    assert readme and readme <= rows
