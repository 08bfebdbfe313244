import pytest

from ghinho.guard import names_secret, stated
from ghinho.language.analysis import forget_texts
from ghinho.language.files import load

SECRET = {
    "password": ["mật_khẩu", "mat_khau", "Password", "newPassword", "db_pass", "mk", "Mật khẩu của anh là gì ạ?"],
    "card": ["card_number", "số_thẻ", "Số thẻ tín dụng", "What is your credit card number?", "credit_card", "thẻ visa"],
    "otp": ["otp", "Cho em xin mã OTP", "verification_code", "Enter the code we sent by SMS", "mã_xác_thực"],
    "pin": ["pin", "mã_pin", "What is your PIN?", "user_pin", "Please enter a PIN"],
    "cvv": ["cvv", "CVC2", "3 số mặt sau thẻ"],
    "expiry": ["card_expiry", "Ngày hết hạn thẻ"],
    "key": ["api_key", "APIKey", "client_secret", "access-token"],
}
HARMLESS = [
    *["số thẻ căn cước", "số_thẻ_cccd", "ID card number", "passport", "số tài khoản", "membership card number"],
    *["Số thẻ bảo hiểm y tế", "insurance_card_number", "mã_số_thuế", "promo_code", "code", "mã", "date", "the name"],
    *["Ngày hết hạn hộ chiếu", "What is the expiry date of the licence?", "dung_lượng_pin", "boarding pass"],
    *["4 số cuối của số thẻ", "password_changed_at", "Did you receive the OTP?", "Anh nhận được OTP chưa ạ?"],
    *["Never share your password. What is your name?", "key contact", "khóa học", "Khoa", "khoa_khám", "card_type"],
    *["Pay by cash or card?", "Anh trả bằng tiền mặt hay thẻ tín dụng?", "họ_tên", "địa_chỉ", ""],
]


@pytest.mark.parametrize(("label", "kind"), [(label, kind) for kind, labels in SECRET.items() for label in labels])
def test_a_label_that_asks_for_a_secret_is_named(label, kind):
    assert names_secret(label, load()) == kind


@pytest.mark.parametrize("label", HARMLESS)
def test_other_labels_are_not(label):
    assert names_secret(label, load()) is None


def test_a_forgotten_question_is_not_kept_in_memory():
    readers = (stated.label_in, stated.is_other_matter)
    stated.label_in("Mật khẩu wifi của Lan là gì?", load())
    assert all(each.cache_info().currsize for each in readers)
    forget_texts()
    assert not any(each.cache_info().currsize for each in readers)
