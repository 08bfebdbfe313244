import os

import pytest
from samples import write

from ghinho import DocumentWarning
from ghinho.retrieval import copies

POLICY = """# Chính sách bán hàng

## Giao hàng
Phí giao hàng nội thành là 22.000 đồng. Đơn từ 500.000 đồng được miễn phí. Tài xế gọi trước khi đến.

## Đổi trả
Khách được đổi hàng trong 7 ngày nếu còn nguyên tem. Hàng giảm giá không được trả lại.

## Bảo hành
Nồi và chảo được bảo hành 18 tháng tại mọi cửa hàng. Hãy giữ hoá đơn để nhân viên đối chiếu.
"""
NEW = POLICY.replace("22.000", "25.000")
LETTERHEAD = (
    "Cửa hàng Mây phục vụ đồ gia dụng chính hãng cho mọi gia đình, từ thứ hai đến chủ nhật.\n"
    "Mọi thắc mắc xin gọi tổng đài hoặc nhắn tin cho trang của chúng tôi để được hỗ trợ ngay.\n"
    "Tài liệu này thuộc về cửa hàng, và có thể thay đổi mà không cần báo trước cho quý khách.\n"
)


@pytest.fixture
def agent(open_agent):
    return open_agent("support")


def add(agent, name, text):
    return agent.add_document(name, text.encode()).warnings


def near_copy(name, newer, older):
    return (DocumentWarning("near_copy", name, {"newer": newer, "older": older}),)


@pytest.mark.parametrize(
    "text",
    [
        POLICY,
        NEW,
        NEW.replace("bán hàng", "bán hàng mới 2027").replace("không được", "vẫn được"),
        NEW + "\n## Gói quà\nCửa hàng gói quà miễn phí vào dịp lễ, kèm thiệp viết tay theo yêu cầu.",
        NEW.replace("#", "").replace(". ", ".\n"),
    ],
    ids=["same", "a fee", "words", "a new section", "another layout"],
)
def test_a_near_copy_names_both(agent, text):
    assert add(agent, "Chính sách.md", POLICY) == ()
    assert add(agent, "mới.md", text) == near_copy("mới.md", "mới.md", "Chính sách.md")


def test_the_same_name_is_a_replacement_and_an_unchanged_file_stays_the_older(agent):
    assert add(agent, "a.md", NEW) == add(agent, "a.md", POLICY) == ()
    add(agent, "b.md", NEW)
    assert add(agent, "a.md", POLICY) == near_copy("a.md", "b.md", "a.md")


@pytest.mark.parametrize(
    ("suffix", "one", "other"),
    [
        ("md", POLICY, "# Giao hàng\nGiao hàng đi tỉnh mất 3 ngày, phí giao hàng tính theo cân nặng của đơn."),
        (
            "txt",
            LETTERHEAD + "Nồi được bảo hành hai năm kể từ ngày mua.",
            LETTERHEAD + "Tài xế luôn gọi trước khi đến giao đơn.",
        ),
        ("csv", "Tên món,Giá bán lẻ\nTrà đào,20\nTrà vải,25", "Tên món,Giá bán lẻ\nBánh mì,20\nXôi gà,25"),
        ("md", POLICY.replace("bán hàng", "ở Huế"), NEW.replace("bán hàng", "ở Vinh").replace("Nồi và chảo", "Bếp")),
    ],
    ids=["topic", "letterhead", "columns", "two branches"],
)
def test_sharing_a_topic_or_a_header_is_no_copy(agent, suffix, one, other):
    assert add(agent, f"a.{suffix}", one) == add(agent, f"b.{suffix}", other) == ()


@pytest.mark.parametrize(("newer", "older"), [("a.md", "b.md"), ("b.md", "a.md")])
def test_in_a_folder_the_file_saved_last_is_the_newer(agent, tmp_path, newer, older):
    (folder := tmp_path / "in").mkdir()
    write(folder / newer, NEW)
    os.utime(write(folder / older, POLICY), (1e9, 1e9))
    for _ in range(2):
        [warning] = agent.ingest(folder).warnings
        assert warning.details == {"newer": newer, "older": older}
        assert max(agent.documents(), key=lambda each: each.at).name == newer


def test_only_a_few_documents_are_compared(agent, monkeypatch):
    add(agent, "old.md", POLICY)
    for number in range(30):
        add(agent, f"{number}.txt", f"Phí giao hàng của kho k{number} là 22.000 đồng.")
    compared, compare = [], copies._are_copies
    monkeypatch.setattr(copies, "_are_copies", lambda *pair: compared.append(pair) or compare(*pair))
    assert add(agent, "new.md", NEW) == near_copy("new.md", "new.md", "old.md")
    assert len(compared) <= 3


def test_fonts_and_tables_are_reported_without_secrets(agent):
    assert add(agent, "a.txt", "Chính saùch ñoåi traû") == (
        DocumentWarning("font_converted", "a.txt", {"font": "VNI"}),
    )
    assert [each.kind for each in add(agent, "b.txt", "Ñoåi traû")] == ["font_unconverted"]
    *cards, table = add(agent, "c.csv", "Lan,2%,4111 1111 1111 1111\nMai,1%,5555 5555 5555 4444")
    assert [each.kind for each in cards] == ["card_removed"] * 2
    assert table.kind == "table_header" and table.details["row"].startswith("Lan; 2%") and "4111" not in str(table)
