import pytest
from channels.loopback import units
from channels.pager import Pager

from ghinho.channels.parts import parts_for, split


class Buttons(Pager):
    def shows(self, options):
        return True


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" vừa đủ mười hai chữ. ", ["vừa đủ mười hai chữ."]),
        ("Một hai ba bốn\nA. Năm sáu", ["Một hai ba bốn", "A. Năm sáu"]),
        ("Một hai ba bốn. Năm sáu", ["Một hai ba bốn.", "Năm sáu"]),
        ("Dạ. Số tiền là 7.500.000đ", ["Dạ. Số tiền là", "7.500.000đ"]),
        ("x" * 41, ["x" * 20, "x" * 20, "x"]),
        ("x" + "😀" * 10, ["x" + "😀" * 9, "😀"]),
    ],
)
def test_a_text_is_split_at_its_best_break(text, expected):
    assert split(text, 20) == expected


@pytest.mark.parametrize("limit", [2, 3, 7, 50])
def test_no_part_is_empty_or_too_long_and_nothing_is_lost(limit):
    text = "Chào chị 😀!\n\n\n   Hồ sơ… đã   duyệt.\n" * 5
    parts = split(text, limit)
    assert all(0 < units(each) <= limit for each in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_buttons_go_with_the_last_part():
    assert [options for _, options in parts_for(Buttons(), "chữ " * 80, ["Có", "Không"])] == [(), ["Có", "Không"]]


def test_options_join_the_text_where_there_are_no_buttons():
    assert parts_for(Pager(), "Đúng chưa?", ["Có", "Không"]) == [("Đúng chưa?\n\n• Có\n• Không", ())]
