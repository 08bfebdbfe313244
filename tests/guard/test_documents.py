"""The guard for documents: structure labels a value, and a help page keeps its numbers."""

from pathlib import Path

import pytest
from docx import Document
from readers.samples import pdf, put, saved, workbook

from ghinho.flow import Flow
from ghinho.guard.documents import guard_document, guard_path
from ghinho.readers.documents import read_document

LANGUAGES = Flow("support").languages
PAGES = sorted((Path(__file__).parent / "pages").iterdir())


def guarded(name, data, **options):
    sections = read_document(name, data.encode() if isinstance(data, str) else data, LANGUAGES).sections
    kept, removals = guard_document(sections, LANGUAGES, **options)
    return "\n".join(f"{each.heading}\n{each.text}" for each in kept), removals


def word(*paragraphs, bold=()):
    document = Document()
    for text in paragraphs:
        document.add_paragraph().add_run(text).bold = text in bold
    return saved(document)


LAYOUTS = {
    "heading.md": "# Quán\n\n## {label}\n\n{value}\n\n## Giờ mở cửa\n\n7h00",
    "subheading.md": "# {label}\n\n## Lobby\n\n{value}\n",
    "bold.md": "{label}:\n\n**{value}**\n\nMở cửa 7h00.",
    "list.md": "{label}:\n\n- Lobby: {value}\n- Garden: {value}\n",
    "above.txt": "Mở cửa 7h00.\n{label}\n{value}\nĐóng cửa 22h00.",
    "inline.txt": "{label}: {value}",
    "answer.txt": "Q: {label}?\nA: {value}",
    "same-line.txt": "{label}? Dạ {value} nhé.",
    "bars.txt": "Branch | {label} | Opens\nHue | {value} | 7h00\nVinh | {value} | 8h00",
    "terms.html": "<dl><dt>{label}</dt><dd>{value}</dd></dl>",
    "column.html": "<table><tr><th>Branch<th>{label}<tr><td>Hue<td>{value}</table>",
    "faq.csv": "Câu hỏi,Trả lời\n{label}?,{value}\n",
    "column.csv": "Branch,{label},Opens\nHue,{value},7h00\nVinh,{value},8h00\n",
    "one-column.csv": "{label}\n{value}\n",
    "row.csv": "Mục,Nội dung\nMở cửa,7h00\n{label},{value}\n",
    "rows.csv": "Info,Hue,Vinh\nOpens,7h00,8h00\n{label},{value},{value}\n",
    "joined.md": "Mở cửa 7h00.\n{label}: {value}\nOpen until 22h00",
}
SECRETS = [
    ("Mật khẩu wifi", "hoalan2026", "password"),
    ("mat khau wifi cua quan la gi", "88886666", "password"),
    ("Pass wifi", "caphesuada", "password"),
    ("What is the guest wifi password", "sunflower", "password"),
    ("Admin password", "HERON2026", "password"),
    ("Mã PIN két sắt", "4829", "pin"),
    ("Door code", "730514", "pin"),
    ("OTP", "482913", "otp"),
    ("API key", "9f8e7d6c5b4a39281706f5e4", "key"),
]


@pytest.mark.parametrize("name", LAYOUTS)
def test_structure_labels_a_value(name):
    for label, value, kind in SECRETS:
        text, removals = guarded(name, LAYOUTS[name].format(label=label, value=value))
        assert value not in text + str(removals), label
        assert {each.kind for each in removals} == {kind}, label
        assert all(time in text for time in ("7h00", "8h00", "22h00") if time in LAYOUTS[name])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.docx", word("Wifi password", "hoalan2026", "Open daily.", bold=("Wifi password", "hoalan2026"))),
        ("a.xlsx", saved(workbook([["Branch", "Password"], ["Hue", "hoalan2026"]]))),
        ("a.pdf", pdf(put(72, 700, "We open at seven.") + put(72, 90, "Wifi password:"), put(72, 700, "hoalan2026"))),
    ],
    ids=["docx", "xlsx", "pdf"],
)
def test_in_office_files_and_over_a_page_break(name, data):
    text, removals = guarded(name, data)
    assert "hoalan2026" not in text and [each.kind for each in removals] == ["password"]


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Mật khẩu wifi của quán là hoalan2026, mở cửa 7h.", "hoalan2026"),
        ("Wifi: HoaLan - Pass: 0912345678", "0912345678"),
        ("Wifi HoaLan, mật khẩu 12345678.", "12345678"),
        ("Sau khi đặt lại mật khẩu mặc định là 246810.", "246810"),
        ('The wifi password is "blue heron bay".', "heron"),
        ("Mật khẩu wifi là gì?\nhoa lan 2026", "2026"),
        ("Mật khẩu wifi là gì?\nBạn chọn mạng HoaLan rồi nhập hoalan2026 nhé.", "hoalan2026"),
        ("Mật khẩu wifi là gì?\nDạ có ạ. Của quán là hoalan2026 nhé.", "hoalan2026"),
        ("Wifi name and password\nHeronBay / heronbay2026", "heronbay2026"),
        ("Mật khẩu wifi mới đổi là gì?\n88886666", "88886666"),
        ("What is the door code?\n4829#", "4829"),
        ("Pass wifi?\n68686868 (tám số)", "68686868"),
        ("Log in with user/pass: admin/Lotus2031", "Lotus2031"),
        ("user,password,role\nbob,flashlight,admin", "flashlight"),
        ("DB_PASSWORD=flashlight", "flashlight"),
        ('{"userPassword": "flashlight"}', "flashlight"),
        ("The PIN for the side gate is 4829.", "4829"),
        ("Mã OTP của bạn là 482913.", "482913"),
        ("Use sk_live_4eC39HqLyjWDarjtT1zdp7dc to start.", "4eC39"),
        ("-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n-----END PRIVATE KEY-----", "MIIE"),
    ],
)
def test_a_stated_secret_goes_unless_published_as_it_is(text, secret):
    kept, removals = guarded("a.txt", text)
    assert secret not in kept + str(removals) and len(removals) == 1
    assert guarded("a.txt", text, as_is=True) == (f"\n{text}", [])


@pytest.mark.parametrize("as_is", [False, True])
@pytest.mark.parametrize("text", ["Thẻ 4111 1111 1111 1111 04/29 737", "4111111111111111\nHạn: 04/29\nCVV\n737"])
def test_a_card_always_goes(text, as_is):
    kept, removals = guarded("a.txt", text, as_is=as_is)
    assert not any(map(str.isdigit, kept)) and [each.kind for each in removals] == ["card", "expiry", "cvv"]


@pytest.mark.parametrize("suffix", [".md", ".txt"])
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_help_page_loses_nothing(page, suffix):
    assert guarded(page.stem + suffix, page.read_bytes())[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "Dịch vụ: Mã PIN giấy; Đơn giá: 22500; Áp dụng: 2026",
        "Sản phẩm: Khóa cửa mật khẩu; Mã: KC2026X; Giá: 2450000",
        "Password: minimum eight characters",
        "Password locked? 0800 123 4567",
        "Nhập mã PIN rồi bấm 1080.",
        "Mã kích hoạt gói: ST120K",
    ],
)
def test_a_label_that_only_speaks_of_a_secret_takes_nothing(text):
    assert guarded("a.txt", text)[1] == []


def test_a_path_loses_its_secrets_and_keeps_its_versions():
    for path in (
        "4111111111111111.md",
        "the_4111-1111-1111-1111/a.md",
        "mat-khau-wifi-hoalan2026.txt",
        "otp_482913.md",
    ):
        assert not any(map(str.isdigit, guard_path(path, LANGUAGES))), path
    for path in ("doi-mat-khau-2026.pdf", "password_policy_v2.docx", "OTP-20260301.pdf", "PIN 2025/wifi-password.md"):
        assert guard_path(path, LANGUAGES) == path
