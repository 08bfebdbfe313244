"""Steps of the user's own, in ghinho's graph."""

import asyncio
import sys
import threading

import pytest
from samples import CARD, CCCD, write

from ghinho import FlowError, HandOver, InvalidInput, cli, tools


def signed(turn):
    return f"{turn.reply} — Mẫu"


def test_a_step_sees_the_turn_and_changes_what_is_stored(open_agent):
    seen = []
    agent = open_agent(steps=[seen.append, signed, lambda turn: seen.append(turn)])
    agent.remember("lan", "Chị bị dị ứng đậu phộng")
    turn = agent.send("t", f"Mình tên Lan, thẻ {CARD}", customer_id="lan")
    draft, last = seen
    assert (draft.text, draft.state, draft.memories) == (turn.text, turn.state, turn.memories) and turn.memories
    assert turn.reply == last.reply == signed(draft) == agent.events(types=["reply"])[0].data["text"]
    assert agent.export("lan")["threads"]["t"]["short_term"][-1]["text"] == turn.reply
    assert agent.send("t", "nói lại đi").reply == turn.reply


def test_staff_and_silent_turns_pass_no_step(open_agent):
    agent = open_agent(steps=[signed])
    agent.send("t", "xin chào")
    agent.take_over("t")
    assert (agent.send("t", "alo").reply, agent.reply("t", "Dạ").reply) == ("", "Dạ")


@pytest.mark.parametrize("words", [None, "Chị chờ quản lý một chút nhé."])
def test_a_step_hands_over_and_the_values_are_kept(open_agent, words):
    agent = open_agent(steps=[lambda turn: HandOver(words) if "cccd" in turn.state.collected else None])
    agent.send("t", "Mình tên Lan")
    turn = agent.send("t", f"cccd {CCCD}")
    assert (turn.asked, turn.state.collected, agent.threads()[0].waiting) == (None, ("cccd",), "handover")
    assert turn.reply == words if words else "nhân viên" in turn.reply
    assert [event.data["by"] for event in agent.events(types=["handover"])] == ["step"]
    assert agent.send("t", "alo").status == "silent" and agent.hand_back("t").asked == "địa_chỉ"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (lambda turn: {}[turn.text], "failed with KeyError"),
        (lambda _: sys.exit(), "failed with RuntimeError"),
        (lambda _: threading.Event().wait(30), "failed with TimeoutError"),
        (lambda _: " ", "returned neither"),
        (lambda turn: turn, "returned neither"),
    ],
)
def test_the_turn_goes_on_without_a_step_that_fails(open_agent, caplog, monkeypatch, step, cause):
    monkeypatch.setattr(tools, "SECONDS", 1 if "Timeout" in cause else 60)
    turn = open_agent(steps=[step, signed]).send("t", "Mình tên Lan")
    assert (turn.status, turn.asked, turn.usage.fell_back) == ("answered", "cccd", False) and turn.reply.endswith("Mẫu")
    assert f"the step lambda {cause}" in turn.usage.failure and cause in caplog.text and "Lan" not in caplog.text


def test_its_words_pass_the_guard_and_a_published_password_stays(open_agent):
    agent = open_agent("support", steps=[lambda turn: f"{turn.reply} Thẻ {CARD}"])
    agent.teach("Mật khẩu wifi là gì?", "Mật khẩu wifi là hoalan2026", as_is=True)
    reply = agent.send("t", "Mật khẩu wifi là gì?").reply
    assert "hoalan2026" in reply and reply.endswith("Thẻ [card]")


def test_an_async_step_runs_on_the_callers_loop(open_agent):
    async def step(turn):
        return str(id(asyncio.get_running_loop()))

    async def turn():
        return (await agent.asend("t", "xin chào")).reply, str(id(asyncio.get_running_loop()))

    agent = open_agent(steps=[step])
    assert len(set(asyncio.run(turn()))) == 1 and agent.send("t", "alo").reply.isdecimal()


def test_a_thread_goes_on_when_steps_come_and_go(open_agent):
    def answer(turn):  # the name of one of ghinho's own nodes
        return signed(turn)

    for steps, text in (([], "xin chào"), ([answer, answer], "Mình tên Lan"), ([], f"cccd {CCCD}")):
        turn = open_agent(steps=steps).send("t", text)
        assert turn.reply.count("Mẫu") == len(steps)
    assert turn.asked == "địa_chỉ"


def test_a_flow_names_its_steps_and_the_drawing_has_them(open_agent, tmp_path, monkeypatch, capsys):
    write(tmp_path / "house.py", "def shouted(turn):\n    return turn.reply.upper()")
    flow = write(tmp_path / "f.yaml", "name: f\nsteps: [house:shouted]\nstages: [{name: open}]")
    assert open_agent(flow).send("t", "xin chào").reply.isupper()
    monkeypatch.setattr(sys, "argv", ["ghinho", "graph", "--flow", str(flow)])
    with pytest.raises(SystemExit):
        cli.main()
    assert "answer --> shouted" in (drawn := capsys.readouterr().out) and "shouted --> persist" in drawn
    with pytest.raises(FlowError, match="line 2"):
        open_agent(write(tmp_path / "g.yaml", "name: g\nsteps: [house:absent]\nstages: [{name: open}]"))
    for wrong in (["shouted"], [lambda turn, more: None], signed):
        with pytest.raises(InvalidInput, match="must be a"):
            open_agent(steps=wrong)
