from itertools import pairwise

from samples import CCCD, UP_TO_TAX_CODE, checkpoint, say

from ghinho import tokens


def chatter(i):
    return f"hôm nay trời đẹp nên mình đi dạo ngắm phố phường một vòng rồi ghé hàng nước quen {'à ' * (i % 7)}"


def summary_of(agent):
    second = checkpoint(agent)["messages"][1]
    return second.text if second.type == "system" else None


def test_a_summary_leaves_the_system_message_itself_and_four_messages(open_agent):
    agent = open_agent(summarize_over=900)
    say(agent, *UP_TO_TAX_CODE)
    for i in range(30):
        last = say(agent, chatter(i))
        if summary_of(agent):
            break
    saved = checkpoint(agent)
    assert [message.type for message in saved["messages"]] == ["system", "system", "ai", "human", "ai", "human", "ai"]
    assert summary_of(agent).startswith("Tóm tắt trước đó: ")
    assert last.usage.tokens == sum(tokens.count(message.text) for message in saved["messages"]) < 900
    assert saved["values"]["cccd"] == CCCD


def test_summaries_build_on_each_other_and_the_transcript_stays_whole(open_agent):
    agent = open_agent("support", summarize_over=800)
    say(agent, "đơn DH7310 giao tới bị móp hộp", "mình mặc size M", "giờ mình mặc size L rồi")
    sizes = [say(agent, chatter(i)).usage.tokens for i in range(45)]
    assert sum(later < earlier for earlier, later in pairwise(sizes)) >= 3 and max(sizes) < 900
    assert "DH7310" in summary_of(agent) and "size L" in summary_of(agent) and "size M" not in summary_of(agent)
    assert len(agent.history("t")) == 48


def test_an_oversized_message_is_clipped_in_the_context_only(open_agent):
    agent = open_agent("support")
    text = " ".join(f"dòng{i}" for i in range(3000))
    turn = say(agent, text)
    assert turn.text == text and turn.usage.tokens < 1500
    assert checkpoint(agent)["messages"][1].text.endswith("dòng2999")


def test_tokens_are_counted_by_o200k_base():
    assert tokens.count("hello world") == 2
    assert tokens.count("<|endoftext|>") > 1  # as ordinary text, not as the one special token
