"""The turn's parts: commands, options, a pure policy, and waiting for it from an event loop."""

import asyncio
import copy
import threading

import pytest
from samples import CCCD, ONBOARDING, UP_TO_REVIEW, checkpoint, say, write

from ghinho import InvalidInput
from ghinho.dialogue import policy
from ghinho.nodes import collect


def commands(agent, turn):
    return agent.export(turn.customer_id)["threads"][turn.thread_id]["commands"][turn.message_id]


def test_a_turn_keeps_its_commands_without_the_customers_words(open_agent):
    agent = open_agent()
    turn = say(agent, "Mình tên Lan", f"cccd {CCCD}, mình bị dị ứng tôm. Phí bao nhiêu?")
    assert commands(agent, turn) == [
        {"type": "set_value", "field": "cccd", "value": CCCD},
        {"type": "ask"},
        {"type": "remember", "kind": "constraint"},
    ]


def test_every_staff_action_records_who_did_it(open_agent):
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW)
    turns = [
        agent.take_over("t", by="a"),
        agent.reply("t", "Chào chị", by="b"),
        agent.hand_back("t", by="c"),
        agent.review("t", approve=True, by="d"),
    ]
    done = [(each["type"], each["by"]) for turn in turns for each in commands(agent, turn)]
    assert done == [("take_over", "a"), ("reply", "b"), ("hand_back", "c"), ("review", "d")]
    with pytest.raises(InvalidInput, match="staff member"):
        agent.take_over("t", by="")


def test_the_policy_changes_no_argument_and_decides_alike_twice(open_agent, monkeypatch):
    decided = []

    def watched(flows, profile, scene, *rest):
        before = copy.deepcopy((profile, scene.profile, scene.dialogue, rest))
        outcome = policy.decide(flows, profile, scene, *rest)
        decided.append(
            before == (profile, scene.profile, scene.dialogue, rest)
            and outcome == policy.decide(flows, profile, scene, *rest)
        )
        return outcome

    monkeypatch.setattr(collect, "decide", watched)
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW)
    agent.review("t", approve=False, reason="Mờ", fields=["cccd"])
    say(agent, "rút hồ sơ", "ừ", "gặp nhân viên")
    assert decided == [True] * (len(UP_TO_REVIEW) + 4)


@pytest.mark.parametrize("greeting", ["Chào shop", "Hello"])
def test_picking_the_first_option_each_time_goes_through_a_form(open_agent, greeting):
    agent, offered = open_agent("merchant"), []
    typed = {"customer": "Lan", "cccd": CCCD, "địa_chỉ": UP_TO_REVIEW[5], "số_điện_thoại": UP_TO_REVIEW[6]}
    turn = say(agent, greeting)
    for _ in UP_TO_REVIEW[1:]:
        offered += [len(turn.options)] * bool(turn.options)
        turn = say(agent, turn.options[0] if turn.options else typed[turn.asked])
    assert turn.state.stage == "chờ_duyệt" and offered == [2, 2, 1, 2]  # consent, a choice, skip, the read-back
    assert agent.history("t")[0].options == (
        ("Đồng ý", "Không đồng ý") if "Chào" in greeting else ("I agree", "I don't agree")
    )


def test_an_option_is_picked_whatever_else_its_text_could_mean(open_agent, tmp_path):
    flow = """
        name: odd
        fields: {pick: {type: choice, choices: {a: "3", b: "gặp nhân viên", c: "1", d: Không, e: "Sao lại?"}}}
        stages: [{name: asking, collect: [pick]}, {name: done}]
    """
    agent = open_agent(write(tmp_path / "odd.yaml", flow))
    options = say(agent, "chào shop").options
    picked = [say(agent, "chào shop", text, thread=text, customer=text).state.values["pick"] for text in options]
    assert picked == list("abcde")


def test_staff_are_an_option_and_not_a_question_when_nothing_answers(open_agent):
    agent = open_agent()
    turn = say(agent, *ONBOARDING[:-1], "có chỗ đậu ô tô không?")
    assert turn.options == ("Đúng rồi", "Chưa đúng", "Gặp nhân viên")
    assert say(agent, "ừ").state.stage == "hoàn_tất" and agent.threads(waiting=True) == []
    say(agent, "có chỗ đậu ô tô không?", "gap nhan vien")
    assert agent.threads()[0].waiting == "handover"


def test_a_validator_that_is_down_asks_the_customer_to_try_again(open_agent, tmp_path):
    code = "import os\ndef known(value):\n    if os.environ.get('REGISTRY_DOWN'):\n        raise ConnectionError\n"
    write(tmp_path / "registry.py", code)
    flow = (
        "name: f\nfields: {id: {type: cccd, validator: 'registry:known'}}\nstages: [{name: a, collect: id}, {name: b}]"
    )
    agent = open_agent(write(tmp_path / "f.yaml", flow))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REGISTRY_DOWN", "1")
        turn = say(agent, "chào shop", CCCD)
    assert "gửi lại" in turn.reply and (turn.status, turn.asked) == ("set_aside", "id")
    assert agent.events(types=["reply"])[-1].data["text"] == turn.reply
    assert say(agent, CCCD).state.stage == "b"


def test_async_turns_are_the_same_turns(open_agent):
    agent = open_agent()
    config = {"configurable": {"thread_id": "t"}}

    async def talk():
        queued = await agent.asend("t", "Mình tên Lan", message_id="m", wait=False)
        answered = await agent.aresume("t")
        history = [each async for each in agent.graph.aget_state_history(config)]
        with pytest.raises(InvalidInput, match="empty"):
            await agent.asend("t", "")
        return queued, answered, await agent.graph.aget_state(config), history

    queued, answered, state, history = asyncio.run(talk())
    assert (queued.status, answered) == ("queued", agent.send("t", "Mình tên Lan", message_id="m"))
    assert state.values == checkpoint(agent) == history[0].values and state.values["customer"] == "Lan"


def test_slow_turns_wait_side_by_side_and_leave_the_loop_free(open_agent, tmp_path):
    customers = 40
    everyone = threading.Barrier(customers + 1, timeout=60)

    def look_up(order: str) -> str:
        """Where an order is."""
        everyone.wait()
        return "in the depot"

    flow = "name: shop\ntools: [{use: look_up, pattern: '#(\\d+)'}]\nstages: [{name: open}]"
    agent = open_agent(write(tmp_path / "shop.yaml", flow), tools=[look_up])

    async def talk():
        turns = asyncio.gather(*(agent.asend(f"t{i}", "where is #123?") for i in range(customers)))
        while everyone.n_waiting < customers and not turns.done():
            await asyncio.sleep(0.01)
        everyone.wait()
        return await turns

    assert all("in the depot" in turn.reply for turn in asyncio.run(talk()))
