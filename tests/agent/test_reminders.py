import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from samples import SMALL_LOAN, say, write

from ghinho import Flow, FlowError
from ghinho.runtime import reminders
from ghinho.runtime.reminders import moment

HOUR, HANOI = timedelta(hours=1), ZoneInfo("Asia/Ho_Chi_Minh")
QUOTED = re.compile("“(.+?)”")
HALF_WAY = ["tôi muốn vay tiền", "Mình tên Lan"]


def at(day, hour, minute=0):
    return datetime(2030, 1, day, hour, minute, tzinfo=HANOI)


@pytest.mark.parametrize(
    ("stopped", "after", "window", "now", "expected"),
    [
        (at(1, 10), 2, None, at(1, 11), at(1, 12)),
        (at(1, 19), 2, None, at(1, 20), at(2, 8)),
        (at(1, 23), 2, None, at(2, 0), at(2, 8)),
        (at(1, 10), 2, None, at(3, 22), at(4, 8)),  # the server was down
        (at(1, 10), 24, 24, at(1, 22), at(2, 9, 45)),
        (at(1, 23), 24, 24, at(2, 11), at(2, 19, 45)),
        (at(1, 2), 24, 24, at(1, 14), at(1, 19, 45)),
        (at(1, 10), 24, 24, at(2, 9, 46), at(2, 9, 45)),
        (at(1, 10), 24, 24, at(2, 10, 1), None),
        (at(1, 10), 72, 24, at(2, 22), None),
    ],
)
def test_a_reminder_falls_in_daytime_and_inside_the_window(stopped, after, window, now, expected):
    assert moment(stopped, after * HOUR, window and stopped + window * HOUR, HANOI, now) == expected


@pytest.fixture
def agent(open_agent, tmp_path, monkeypatch):
    monkeypatch.setattr(reminders, "MORNING", time.min)
    monkeypatch.setattr(reminders, "EVENING", time.max)
    return open_agent(write(tmp_path / "loan.yaml", f"remind_after: 24h\n{SMALL_LOAN}"))


def nudges(agent, hours=25):
    """All that there are, that many hours from now."""
    now = datetime.now(UTC) + hours * HOUR
    for due in agent._reminders.due(now):
        agent._reminders.send(due, {}, now)
    turns = (turn for thread in agent.threads() for turn in agent.history(thread.thread_id))
    return [turn for turn in turns if turn.author == "agent" and not turn.text]


def test_one_nudge_asks_the_pending_question_in_the_latest_thread(agent):
    say(agent, HALF_WAY[0], thread="earlier")
    say(agent, HALF_WAY[1])
    assert nudges(agent, 23) == []
    (nudge,) = nudges(agent)
    assert (nudge.thread_id, nudge.asked) == ("t", "amount")
    assert agent.events(types=["reply"])[-1].data == {"text": nudge.reply, "author": "agent"}
    assert say(agent, "30 triệu").state.values == {"amount": "30000000"}
    assert nudges(agent, 100) == [nudge] and agent._reminders.due(datetime.now(UTC) + 999 * HOUR) == []


@pytest.mark.parametrize(
    "last", ["để mai mình làm tiếp", "mai nhớ nhắc mình nhé", "30 triệu", "xin lỗi đã làm phiền em nhé", "đúng"]
)
def test_a_pause_or_an_unconfirmed_read_back_is_nudged(agent, last):
    say(agent, *HALF_WAY, last)
    assert len(nudges(agent)) == 1


@pytest.mark.parametrize(
    "then",
    [
        ["30 triệu", "đúng rồi"],
        ["thôi mình không vay nữa, hủy hồ sơ đi"],
        ["thôi mình không vay nữa, hủy hồ sơ đi", "đúng"],
        ["cho mình gặp nhân viên"],
        ["đừng nhắn cho mình nữa nhé", "30 triệu"],
        ["please stop sending me messages"],
        ["/stop"],
        ["dừng"],
        ["nhắn nữa là chị chặn số đó nha"],
        ["how do I turn your messages off?"],
    ],
)
def test_no_nudge_after_the_end_a_withdrawal_a_handover_or_a_request_to_stop(agent, then):
    say(agent, *HALF_WAY, *then)
    assert nudges(agent) == []


def test_no_nudge_in_a_case_that_staff_had(agent):
    say(agent, *HALF_WAY)
    agent.take_over("t")
    agent.hand_back("t")
    assert nudges(agent) == []


def test_a_request_to_stop_is_no_answer_follows_a_login_and_can_be_taken_back(agent):
    turn = say(agent, HALF_WAY[0], "Dung Nhac Nua Nhe", customer=None)
    assert (turn.state.customer, turn.asked, agent.gaps()) == (None, None, [])
    say(agent, "tiếp tục", HALF_WAY[1])
    assert nudges(agent) == [] and agent.export("lan")["wants_reminders"] is False
    say(agent, "mai nhớ nhắc mình nhé")
    assert len(nudges(agent)) == 1


def test_a_request_to_stop_after_a_long_story_is_honoured_and_the_rest_is_read(agent):
    story = "Mình cần vay 30 triệu. Tháng này nhà mình sửa lại cái bếp với mái tôn, thợ báo giá cao hơn dự tính nhiều"
    turn = say(agent, *HALF_WAY, f"{story}. Mà đừng nhắn cho mình nữa nhé")
    assert turn.state.values == {"amount": "30000000"} and nudges(agent) == []


@pytest.mark.parametrize("name", ["Le Hai Yen", "Nguyen Van Nhan", "Nguyen Quang Huy", "Tran Thi Dung"])
def test_a_name_without_diacritics_is_no_request_to_stop(agent, name):
    assert say(agent, HALF_WAY[0], name).state.customer
    assert len(nudges(agent)) == 1


@pytest.mark.parametrize("text", ["đừng nhắc nữa", "thôi đừng nhắn nữa", "stop messaging me", "cancel the reminders"])
def test_a_request_to_stop_is_no_withdrawal(agent, text):
    say(agent, *HALF_WAY, text, "ừ")
    assert agent.cases()[0].status == "open" and not agent.export("lan")["wants_reminders"]


def test_it_is_none_in_a_flow_without_reminders_either(open_agent, tmp_path):
    agent = open_agent(write(tmp_path / "loan.yaml", SMALL_LOAN))
    say(agent, *HALF_WAY, "cancel the reminders", "yes")
    assert agent.cases()[0].status == "open"


@pytest.mark.parametrize(
    "text",
    [
        "đừng nhắc nữa, tôi không vay nữa",
        "cancel my application and stop texting me",
        "xoa ho so nay di",
        "tôi nhắn để báo là không vay nữa",
    ],
)
def test_a_withdrawal_beside_talk_of_messages_stands(agent, text):
    say(agent, *HALF_WAY, text, "ừ")
    assert agent.cases()[0].status == "withdrawn"


@pytest.mark.parametrize("opening", [HALF_WAY, ["I want a loan", "My name is Lan"]])
def test_a_reminder_says_how_to_stop_them(agent, opening):
    say(agent, *opening)
    (words,) = QUOTED.findall(nudges(agent)[0].reply)
    say(agent, words)
    assert not agent.export("lan")["wants_reminders"]


@pytest.mark.parametrize("text", ["phiền quá", f"{'I have been thinking about it all week. ' * 3}Stop texting me"])
def test_a_doubtful_stop_is_acknowledged_with_the_words_that_undo_it(agent, text):
    reply = say(agent, *HALF_WAY, text).reply
    assert not agent.export("lan")["wants_reminders"]
    say(agent, QUOTED.findall(reply)[0])
    assert agent.export("lan")["wants_reminders"]


@pytest.mark.parametrize(
    ("text", "limit"), [("remind me tomorrow", "can't time them"), ("nhắc tôi sau 2 tiếng", "không hẹn giờ được")]
)
def test_a_request_for_a_reminder_is_a_pause_and_is_promised_no_time(agent, text, limit):
    turn = say(agent, *HALF_WAY, text)
    assert limit in turn.reply and (turn.asked, agent.gaps()) == (None, [])
    assert len(nudges(agent)) == 1


def test_a_bad_time_is_named(tmp_path):
    with pytest.raises(FlowError, match=r"line 1: remind_after: .*24h"):
        Flow(write(tmp_path / "loan.yaml", f"remind_after: soon\n{SMALL_LOAN}"))
