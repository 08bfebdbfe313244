import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding
from samples import ADDRESS, CCCD, checkpoint, say, write

from ghinho import Agent, StorageError
from ghinho.runtime import attempts
from ghinho.stores.checkpoints import Checkpoints
from ghinho.stores.events import Events
from ghinho.stores.profiles import Profiles

processes = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def in_child(work, location, flow="onboarding"):
    def run():
        with Agent(flow, db=location, embeddings=DeterministicFakeEmbedding(size=384)) as agent:
            work(agent)

    child = processes.Process(target=run)
    child.start()
    return child


def exit_code(child):
    child.join(120)
    return child.exitcode


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def heard(agent):
    return [message.text for message in checkpoint(agent)["messages"] if message.type == "human"]


@pytest.mark.parametrize(
    ("store", "step"), [(Profiles, "load"), (Checkpoints, "replace"), (Profiles, "save"), (Events, "add")]
)
def test_a_kill_at_any_step_leaves_the_turn_to_be_done_once(location, open_agent, store, step):
    def killed(agent):
        say(agent, "Mình tên Lan")
        setattr(store, step, die)
        agent.send("t", f"cccd {CCCD}", message_id="cut")

    assert exit_code(in_child(killed, location)) == -signal.SIGKILL
    agent = open_agent()
    assert [turn.status for turn in agent.history("t")] == ["answered", "queued"]
    resumed = agent.resume("t")
    assert (resumed.message_id, resumed.asked) == ("cut", "địa_chỉ")
    assert agent.send("t", f"cccd {CCCD}", message_id="cut") == resumed
    assert heard(agent) == ["Mình tên Lan", f"cccd {CCCD}"]
    assert len(agent.export("lan")["value_history"]) == len(agent.events(types=["reply"])) == 2


def test_a_new_message_waits_for_the_open_ones(open_agent):
    agent = open_agent()
    assert agent.send("t", "Mình tên Lan", wait=False).status == "queued"
    agent.send("t", CCCD, wait=False)
    assert [thread.queued for thread in agent.threads(queued=True)] == [2]
    agent.send("t", ADDRESS)
    assert [turn.asked for turn in agent.history("t")] == ["cccd", "địa_chỉ", "mã_số_thuế"]


def test_competing_processes_answer_each_message_once(location, open_agent):
    def deliver(agent):
        for i in range(15):
            agent.send("t", f"đơn DH{i:03} giao trễ", message_id=f"m{i}")

    assert [exit_code(child) for child in [in_child(deliver, location, "support") for _ in range(3)]] == [0, 0, 0]
    agent = open_agent("support")
    assert [turn.message_id for turn in agent.history("t")] == [f"m{i}" for i in range(15)]
    assert len(heard(agent)) == 15 and len(agent.customers()) == 1


def test_threads_share_one_agent(open_agent):
    agent = open_agent("support")
    with ThreadPoolExecutor(12) as pool:
        turns = list(pool.map(lambda i: agent.send(f"t{i % 4}", f"tin {i}", customer_id=f"c{i % 2}"), range(48)))
    assert all(turn.status == "answered" for turn in turns)
    assert [len(agent.history(f"t{i}")) for i in range(4)] == [12] * 4
    assert [event.id for event in agent.events(limit=99)] == list(range(1, 51))  # 48 replies and 2 first stages


def test_a_redelivery_is_guarded_as_it_first_was(open_agent):
    agent = open_agent("support")
    say(agent, "mình gửi mã OTP ngay đây")
    first = agent.send("t", "482916", message_id="otp")
    say(agent, "cảm ơn")
    assert first.text == "[otp]" and agent.send("t", "482916", message_id="otp") == first


def test_a_thread_keeps_one_checkpoint(open_agent):
    agent = open_agent()
    say(agent, "Xin chào", "Mình tên Lan", CCCD)
    assert len(list(agent.graph.get_state_history({"configurable": {"thread_id": "t"}}))) == 1


def test_messages_encoded_in_earlier_turns_are_stored_whole_and_erased(open_agent):
    agent = open_agent("support", summarize_over=300)
    for number in range(12):
        agent.send("t", f"Đơn DH10{number} giao chậm quá, chị rất bực", customer_id="lan")
    stored = checkpoint(open_agent("support"))["messages"]
    assert stored[1].type == "system" and stored == checkpoint(agent)["messages"]
    agent.forget("lan")
    assert not agent._stores.checkpoints._encoded


def test_a_storage_fault_keeps_the_message_queued(open_agent, monkeypatch):
    def full(*_):
        raise StorageError("disk full")

    agent = open_agent()
    with monkeypatch.context() as patch:
        patch.setattr(Events, "add", full)
        for _ in range(attempts.CRASHES + 2):
            with pytest.raises(StorageError):
                agent.send("t", "Mình tên Lan", message_id="m1")
    assert agent.state("t").customer is None
    assert agent.resume("t").state.customer == "Lan"


def test_a_message_that_always_raises_is_set_aside_and_blocks_nothing(open_agent, tmp_path, caplog):
    write(tmp_path / "checks.py", "def code(value):\n    if value == 'AB13':\n        raise KeyError(value)\n")
    flow = """
        name: picky
        fields: {code: {type: pattern, pattern: 'AB\\d\\d', validator: 'checks:code'}}
        stages: [{name: asking, collect: [code]}, {name: done}]
    """
    agent = open_agent(write(tmp_path / "picky.yaml", flow))
    assert say(agent, "hi", "AB13").status == "set_aside"
    assert "KeyError" in caplog.text and "AB13" not in caplog.text
    assert say(agent, "AB12").state.stage == "done" and heard(agent) == ["hi", "AB12"]
    assert [thread.waiting for thread in agent.threads()] == ["set_aside"]
    agent.reply("t", "Sorry about that.")
    assert agent.threads(waiting=True) == []


def test_a_message_that_kills_every_process_is_set_aside(location, open_agent, monkeypatch):
    def killed(agent):
        Profiles.save = die
        agent.send("t", "alo", message_id="poison")

    monkeypatch.setattr(attempts, "CRASHES", 2)
    assert [exit_code(in_child(killed, location)) for _ in range(4)] == [-signal.SIGKILL] * 3 + [0]
    assert [turn.status for turn in open_agent().history("t")] == ["set_aside"]


def test_agents_that_take_turns_see_each_others_checkpoints(open_agent):
    agents = open_agent("support"), open_agent("support")
    for i in range(6):
        say(agents[i // 2 % 2], f"tin số {i}")
    assert heard(agents[0]) == heard(agents[1]) == [f"tin số {i}" for i in range(6)]
