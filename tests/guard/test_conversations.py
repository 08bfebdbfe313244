"""Conversations, model-labelled and written as in `test_messages.py`, with ` >> ` between any two messages."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from guard.test_messages import SECRET, lines
from samples import UP_TO_REVIEW, say, write

from ghinho import Conflict
from ghinho.guard import claims, follow, guard, guard_together
from ghinho.language.files import load
from ghinho.runtime import intake, remembering

ASK = "Chị đọc giúp em mã OTP nhé"
FORM = "name: form\nfields:\n  {}\nstages:\n  - {{name: ask, collect: [{}]}}\n  - {{name: done}}\n"


@pytest.mark.parametrize("line", lines("conversations.txt"))
def test_secrets_become_markers_and_the_rest_stays(line):
    expecting = None
    for labelled in line.replace("⏎", "\n").split(" >> "):
        guarded = follow(SECRET.sub(r"\2", labelled), load(), expecting)
        assert guarded.text == SECRET.sub(r"[\1]", labelled)
        expecting = guarded.expecting


def test_fillers_do_not_keep_an_expectation_for_ever():
    expecting = "otp"
    for _ in range(remembering.REREAD):
        assert expecting
        expecting = follow("ok", load(), expecting).expecting
    assert expecting is None


def test_what_is_expected_tells_nothing_of_a_password_but_its_form():
    assert len({follow(each, load(), "password").expecting for each in ("hoalan2026", "Tre#Xanh88xyz")}) == 1


@pytest.mark.parametrize("stored", ["", "nonsense", "otp:", "otp:given:x", "pin:digits4:3:more"])
def test_a_stored_expectation_that_makes_no_sense_does_no_harm(stored):
    assert follow("xin chào", load(), stored).text == "xin chào"


def test_customers_and_staff_share_the_expectation_and_redeliveries_stay_equal(open_agent):
    agent = open_agent("support")
    say(agent, "alo")
    steps = [
        (agent.reply, ASK, ASK),
        (agent.send, "ok em", "ok em"),
        (agent.send, "682913", "[otp]"),
        (agent.reply, "682913 đúng không chị?", "[otp] đúng không chị?"),
        (agent.reply, "Mật khẩu mới của chị là:", "Mật khẩu mới của chị là:"),
        (agent.reply, "hoalan2026", "[password]"),
        (agent.reply, "Chị cho em xin mã đơn", "Chị cho em xin mã đơn"),
        (agent.send, "552190", "552190"),
    ]
    for _ in range(2):
        for number, (verb, text, kept) in enumerate(steps):
            turn = verb("t", text, message_id=f"m{number}")
            assert (turn.reply if turn.author == "staff" else turn.text) == kept
    assert len(agent.history("t")) == len(steps) + 1
    for verb, message_id in ((agent.send, "m2"), (agent.reply, "m5"), (agent.reply, "m1"), (agent.send, "m0")):
        with pytest.raises(Conflict):
            verb("t", "xin chào", message_id=message_id)


def test_a_reason_for_a_review_reads_and_sets_the_expectation(open_agent):
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW, "otp là 482913")
    assert "482913" not in agent.review("t", approve=False, reason="482913 không đúng").reply
    agent.review("t", approve=False, reason="Chị gửi lại mật khẩu giúp em")
    assert say(agent, "ok", "hoalan2026").text == "[password]"


def test_a_kind_that_the_first_release_stored_is_read(open_agent):
    agent = open_agent("support")
    say(agent, "alo")
    agent._stores.threads.expect("t", "otp")
    assert say(agent, "482913").text == "[otp]"


@pytest.mark.parametrize(
    ("field", "secret", "then", "kept"),
    [
        (r"member: {type: pattern, pattern: '\d{6}'}", "otp là 482913", "552190", "552190"),
        (r"member: {type: pattern, pattern: '\d{6}'}", "otp là 482913", "à nhầm 482914", "à nhầm [otp]"),
        (r"member: {type: pattern, pattern: '\d{6}'}", "mình gửi mã OTP nhé", "482913", "[otp]"),
        (r"order_code: {type: pattern, pattern: '\d{6}'}", "mình không nhận được otp", "345678", "345678"),
        (r"order_code: {type: pattern, pattern: '\d{6}'}", "I forgot my PIN", "345679", "345679"),
        (r"order_code: {type: pattern, pattern: '\d{6}'}", "mình quên mã pin rồi", "345679", "345679"),
        (r"order_code: {type: pattern, pattern: '\d{6}'}", "otp tới rồi", "345679", "[otp]"),
        ("guests: {type: number}", "mã pin là 4821", "1250", "1250"),
        ("order_code: {type: text}", "otp là 482913", "552190", "552190"),
        ("remark: {type: text}", "otp là 482913", "482913", "[otp]"),
        ("customer: {type: name}", "otp là 482913", "482913", "[otp]"),
        ("customer: {type: name}", "my password is Dragonfly", "Jonathan", "Jonathan"),
        ("customer: {type: name}", "my password is dragonfly", "dragonfly", "[password]"),
    ],
)
def test_an_answer_to_the_form_is_no_repeat(open_agent, tmp_path, field, secret, then, kept):
    agent = open_agent(write(tmp_path / "form.yaml", FORM.format(field, field.partition(":")[0])))
    assert say(agent, secret).asked
    for _ in range(2):
        assert agent.send("t", then, message_id="m").text == kept


def test_a_secret_that_is_owed_outlasts_an_answer_to_the_form(open_agent, tmp_path):
    flow = FORM.format("guests: {type: number}\n  customer: {type: name}", "guests, customer")
    agent = open_agent(write(tmp_path / "form.yaml", flow))
    say(agent, "mình gửi mã OTP nhé", "đợi chút")
    assert [say(agent, text).text for text in ("12", "573927")] == ["12", "[otp]"]


def test_an_import_keeps_a_secret_owed_past_another_value(open_agent, tmp_path):
    agent, said = open_agent("support"), [ASK, "cho đơn 552190 hả em", "Dạ đúng rồi ạ"]
    rows = (json.dumps({"customer_id": "lan", "thread_id": "a", "text": text}) for text in [*said, "573927"])
    agent.import_transcripts(write(tmp_path / "old.jsonl", "\n".join(rows)))
    assert [note["text"] for note in agent.export("lan")["notes"]] == [*said, "[otp]"]


def test_remembered_lines_are_one_conversation_even_in_two_processes(open_agent):
    first, second = open_agent("support"), open_agent("support")
    first.remember("lan", ASK, thread_id="old")
    first.remember("lan", "552190", thread_id="other")
    second.remember("lan", "ok em", thread_id="old")
    first.remember("lan", "682913", thread_id="old")
    second.remember("lan", "à nhầm 682914", thread_id="old")
    assert [note["text"] for note in first.export("lan")["notes"]] == [ASK, "552190", "ok em", "[otp]", "à nhầm [otp]"]


def test_an_announcement_that_is_not_stored_as_it_is_a_repeat_still_counts(open_agent):
    agent = open_agent("support")
    for text in (ASK, "đơn 552190", ASK, "682913"):
        agent.remember("lan", text, thread_id="old")
    assert [note["text"] for note in agent.export("lan")["notes"]] == [ASK, "đơn 552190", "[otp]"]


def test_an_import_follows_each_thread_across_batches_and_files(open_agent, tmp_path, monkeypatch):
    monkeypatch.setattr(remembering, "BATCH", 2)
    agent = open_agent("support")
    for said in ([("a", ASK), ("b", "552190"), ("a", "ok em"), ("a", "682913")], [("a", "à nhầm 682914")]):
        rows = (json.dumps({"customer_id": "lan", "thread_id": thread, "text": text}) for thread, text in said)
        agent.import_transcripts(write(tmp_path / "old.jsonl", "\n".join(rows)))
    assert [note["text"] for note in agent.export("lan")["notes"]] == [ASK, "552190", "ok em", "[otp]", "à nhầm [otp]"]


@pytest.mark.parametrize("verb", ["send", "reply"])
def test_an_announcement_that_arrives_while_a_message_is_guarded_is_not_missed(open_agent, monkeypatch, verb):
    """It is sent from within the guard, and so would also wait for ever if that ran in a transaction."""
    agent, waiting = open_agent("support"), [ASK]
    say(agent, "alo")

    def interrupted(*arguments):
        assert not getattr(agent._stores.db._local, "writing", False)
        if waiting:
            with ThreadPoolExecutor(1) as other:
                other.submit(agent.send, "t", waiting.pop(), wait=False).result()
        return follow(*arguments)

    monkeypatch.setattr(intake, "follow", interrupted)
    for _ in range(2):
        turn = getattr(agent, verb)("t", "682913", message_id="m")
        assert (turn.text if verb == "send" else turn.reply) == "[otp]"


def test_a_run_of_cues_is_read_once(monkeypatch):
    weighed, fit = [], claims.fit
    monkeypatch.setattr(claims, "fit", lambda *arguments: weighed.append(1) or fit(*arguments))
    assert guard("mk Ab1@x " * 500, load()).text == "mk [password] " * 500
    assert len(weighed) < 3 * 500


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        (["5555 5555", "[card]"], ["[card]", "[card]"]),
        (["4111", "1111", "[card]", "[card]"], ["[card]"] * 4),
        (["alo\nđây nè", "4111 1111 11", "", "11 1111 nhé"], ["alo\nđây nè", "[card]", "", "[card] nhé"]),
        (["482915", "đó là mã otp nha"], ["[otp]", "đó là mã otp nha"]),
        (["0912 345", "678"], ["0912 345", "678"]),
    ],
)
def test_each_message_loses_its_part_of_a_secret_that_only_the_whole_shows(sent, kept):
    assert [each.text for each in guard_together(sent, load())] == kept


def test_what_is_expected_tells_nothing_of_the_digits_that_were_removed():
    assert len({follow(each, load(), "card").expecting for each in ("4111 1111", "5105 1052")}) == 1


def test_digits_that_the_form_asked_for_are_no_piece_of_a_card(open_agent, tmp_path):
    field = r"member: {type: pattern, pattern: '\d{4} ?\d{4}'}"
    agent = open_agent(write(tmp_path / "form.yaml", FORM.format(field, "member")))
    assert say(agent, "em hay trả bằng thẻ tín dụng lắm").asked == "member"
    assert say(agent, "4521 8890").text == "4521 8890"


def test_a_marker_that_a_host_left_is_treated_as_one_left_here(open_agent):
    agent = open_agent()
    turns = []
    for thread, card in (("here", "4111 1111 1111 1111"), ("host", "[card]")):
        agent.send(thread, "chào em")
        turns.append([agent.send(thread, text) for text in (f"Thẻ của chị là {card}", "552")])
    here, host = ([(each.text, each.reply) for each in pair] for pair in turns)
    assert here == host and "đã xóa số thẻ" in host[0][1] and host[1][0] == "[cvv]"
