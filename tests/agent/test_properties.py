from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.embeddings import DeterministicFakeEmbedding
from samples import ADDRESS, CARD, CCCD, OTHER_ADDRESS, OTHER_CCCD, TAX_CODE

from ghinho import Agent, Flow

PIECES = [
    *(CCCD, OTHER_CCCD, CCCD[:-1], TAX_CODE, "0312345670", "0912345678", ADDRESS, OTHER_ADDRESS, CARD, "a@example.com"),
    *(
        "mình tên Lan",
        "cccd",
        "mst",
        "địa chỉ",
        "à nhầm",
        "của vợ mình",
        "mai gửi",
        "giống cccd",
        "sai rồi",
        "đúng rồi",
    ),
    *("đồng ý", "không", "công ty", "hộ kinh doanh", "bỏ qua", "phí bao nhiêu?", "my name is", "gặp nhân viên", ","),
]
messages = st.lists(st.sampled_from(PIECES) | st.text(min_size=1, max_size=6), min_size=1, max_size=4).map(" ".join)
customers = count()


@pytest.fixture(scope="module", params=["onboarding", "merchant"])
def flow_and_agent(request, tmp_path_factory):
    flow, db = Flow(request.param), tmp_path_factory.mktemp("db") / "properties.db"
    with Agent(flow, db=db, embeddings=DeterministicFakeEmbedding(size=8)) as agent:
        yield flow, agent


@given(st.lists(st.tuples(st.sampled_from("ab"), messages.filter(str.strip)), min_size=3, max_size=10))
def test_no_conversation_asks_for_a_collected_field_or_stores_an_invalid_value(flow_and_agent, conversation):
    (flow, agent), customer = flow_and_agent, f"c{next(customers)}"
    for thread, text in [("a", "chào shop"), ("a", "đồng ý"), *conversation]:
        turn = agent.send(customer + thread, text, customer_id=customer)
        assert turn.status in ("answered", "silent") and turn.state == agent.state(customer + thread)
        assert turn.asked not in turn.state.collected and not (turn.asked == "customer" and turn.state.customer)
    for fact in agent.export(customer)["value_history"]:
        assert flow.fields[fact["field"]].check(fact["value"], flow.languages) == fact["value"]
