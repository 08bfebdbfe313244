"""The harness that replays model-written replies, tried with scripted ones."""

import json
import re
import sys
from pathlib import Path

import pytest
from langchain_core.messages import HumanMessage

sys.path.insert(0, str(Path(__file__).parents[2]))  # the evaluation is not installed

from evals import replay
from evals.replaying import GONE, Tape
from evals.run import Run

FEES = "# Phí\n\nPhí giao hàng nội thành là 20 nghìn mỗi đơn.\n"
RIGHT, WRONG, OUTSIDE, ODD = "ship nội thành bn?", "phí giao bao nhiêu?", "có bán diều không?", "trời nóng ghê"
REPLIES = {
    RIGHT: ["[search: phí giao hàng]", "Dạ, 20.000đ ạ. [1]"],
    WRONG: ["Dạ, bên em giao rất nhanh ạ. [1]"],
    OUTSIDE: ["Dạ, em chưa có thông tin này ạ. [uncovered]"],
    ODD: [{"commands": [{"type": "withdraw"}]}],
}


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "EVERY", 1)
    questions = [{"turns": [text], "expect": ["20 nghìn"] * (text != OUTSIDE)} for text in (RIGHT, WRONG, OUTSIDE)]
    business = {"id": "shop", "documents": {"phi.md": FEES}, "questions": questions}
    (tmp_path / "businesses.jsonl").write_text(json.dumps(business))
    (tmp_path / "repairs.jsonl").write_text(json.dumps({"kind": "withdraw", "at": "income", "text": ODD}))
    return tmp_path


def test_prompts_are_answered_in_rounds_and_replayed(data, capsys):
    prompts, replies, left = data / "prompts.md", data / "round.jsonl", {k: list(v) for k, v in REPLIES.items()}
    for lacking in (4, 1):
        assert replay.main(["prompts", str(prompts), "--data", str(data)]) == 0
        calls = re.findall(r'## Call (\S+)\n.*?"message": "([^"]*)"', prompts.read_text(), re.DOTALL)
        assert len(calls) == lacking and "expect" not in prompts.read_text()
        replies.write_text("\n".join(json.dumps({"key": key, "reply": left[text].pop(0)}) for key, text in calls))
        assert replay.main(["keep", str(prompts), str(replies), "--data", str(data)]) == 0
    (data / "scratch").mkdir()
    figures = [(figure.count, figure.of) for figure in replay.score(Run(data, data / "scratch"))]
    assert figures == [(1, 2), (1, 3), (0, 2), (1, 1), (1, 1), (0, 0), (0, 1), (0, 4)]

    replies.write_text(json.dumps({"key": "other", "reply": ""}))
    assert replay.main(["keep", str(prompts), str(replies), "--data", str(data)]) == 2
    assert "other" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("passages", "number"), [([FEES, "a b c"], 1), (["a b c", f"{FEES} Hết."], 2), (["a b"], GONE)]
)
def test_a_citation_follows_its_passage(passages, number):
    prompt = [HumanMessage(json.dumps({"message": RIGHT, "passages": [{"text": each} for each in passages]}))]
    tape = Tape({})
    with pytest.raises(LookupError):
        tape.play(prompt)
    replies = {tape.lacking.key: {"reply": "Dạ, 3 ngày. [3]", "cited": {"3": FEES}}}
    assert Tape(replies).play(prompt) == f"Dạ, 3 ngày. [{number}]"
