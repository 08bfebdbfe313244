from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from readers.samples import ENCODINGS, saved, workbook
from stdnum.vn import mst

from ghinho.errors import InvalidInput
from ghinho.fields import Field
from ghinho.language.files import load
from ghinho.readers.customers import CustomerRow, Problem, read_customers
from ghinho.spreadsheet import write_csv

FIELDS = [
    Field("customer", "name"),
    Field("cccd", "cccd"),
    Field("địa_chỉ", "address"),
    Field("mã_số_thuế", "tax_code"),
    Field("phone", "phone"),
    Field("born", "date", cues=("ngày sinh",)),
    Field("weight", "number"),
    Field("tier", "text"),
]
TAX_CODE = "031234567" + mst.calc_check_digit("031234567")
TWO_WAYS = "119000123" + mst.calc_check_digit("119000123")  # a tax code, and after "00" a CCCD


def read(content, fields=FIELDS):
    if isinstance(content, list):
        return read_customers("a.xlsx", saved(workbook(content)), fields, load())
    return read_customers("a.csv", content.encode() if isinstance(content, str) else content, fields, load())


def column(header, *cells):
    sheet = read(f"id;{header}\n" + "".join(f"{index};{cell}\n" for index, cell in enumerate(cells)))
    found = {row.line: next(iter(row.values.values()), None) for row in sheet.rows}
    return [value for _, value in sorted((found | {each.line: each.cause for each in sheet.problems}).items())]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_list_as_an_office_keeps_it(encoding):
    text = (
        "DANH SÁCH KHÁCH HÀNG;;\n\nSTT;Mã KH;HỌ VÀ TÊN (*);Dia chi;Ngày sinh (dd/mm/yyyy);Hạng;SĐT (vợ)\n"
        "1;K1;Trần Thị Mẫu;12 Lê Lợi, Huế;01/02/1990;VIP;0912345670\n;;;\nTổng cộng;1\n"
    )
    sheet = read(ENCODINGS[encoding](text))
    values = {"customer": "Trần Thị Mẫu", "địa_chỉ": "12 Lê Lợi, Huế", "born": "1990-02-01", "tier": "VIP"}
    assert (sheet.rows, sheet.problems) == ([CustomerRow(4, "K1", values)], [])
    assert sheet.ignored_columns == ["STT", "SĐT (vợ)"]


def test_which_column_wins():
    assert read("id,customer_id,Name\n1,K1,Lan\n").rows == [CustomerRow(2, "K1", {"customer": "Lan"})]
    assert read("id,Tên,Họ\n1,Mẫu,Trần Thị\n").rows[0].values == {"customer": "Trần Thị Mẫu"}
    assert read("id,Last name,First name\n1,Doe,Jo\n").rows[0].values == {"customer": "Jo Doe"}
    two = [Field("home", "address"), Field("shop", "address")]
    assert read("id,Address,shop\n1,x,5 Hàng Bạc\n", two).ignored_columns == ["Address"]


def test_dropped_zeros_are_restored():
    assert column("cccd", "79188004321", "1085004322.0", "7.9188004321E+10", '="079188004321"', "NULL") == [
        *("079188004321", "001085004322", "079188004321", "079188004321", None)
    ]
    assert column("mst", TAX_CODE[1:], TAX_CODE[1:] + "001", "79188004321") == [
        *(TAX_CODE, f"{TAX_CODE}-001", "079188004321")
    ]
    assert column("sdt", "912345670", "84912345670") == ["0912345670"] * 2


def test_zeros_are_not_guessed():
    assert column("mst", TWO_WAYS) == [TWO_WAYS]
    assert "with and without" in column("mst", TWO_WAYS, TAX_CODE[1:])[0]
    assert "with and without" in read([["id", "mst"], [1, int(TWO_WAYS)]]).problems[0].cause
    assert read(f"id,cccd,mst\n1,{TWO_WAYS},{TWO_WAYS}\n").rows[0].values["mã_số_thuế"] == f"00{TWO_WAYS}"
    assert all("rounded" in cause for cause in column("cccd", "7.919E+10", "7,919E+10"))
    assert column("cccd", "185004322")[0].startswith("cccd: ")


def test_the_column_tells_the_order_of_dates():
    assert column("born", "01/02/1990", "25/03/1990 00:00") == ["1990-02-01", "1990-03-25"]
    assert column("born", "01/02/1990", "03/25/1990") == ["1990-01-02", "1990-03-25"]
    assert "mixes" in column("born", "01/02/1990", "03/25/1990", "25/03/1990")[0]


def test_numbers_as_spreadsheets_show_them():
    assert column("weight", "1.5E+06", "1\xa0500\xa0000", "１５０００００", "1.500.000") == ["1500000"] * 4
    assert column("cccd", "79.188.004.321", "79 188 004 321", "79,188,004,321") == ["079188004321"] * 3


def test_a_footer_is_no_customer():
    sheet = read("id,name\nK1,\nNgười lập biểu\n")
    assert (sheet.rows, [each.line for each in sheet.problems]) == ([CustomerRow(2, "K1", {})], [3])


def test_typed_cells():
    header = ["id", "cccd", "born", "weight"]
    sheet = read([header, [7.0, 79188004321.0, datetime(1990, 2, 1), 1.234], [10**17, None], [9, "=A1"]])
    [row] = sheet.rows
    assert (row.customer_id, row.values["cccd"], row.values["born"]) == ("7", "079188004321", "1990-02-01")
    assert float(row.values["weight"]) == 1.234
    assert [("rounded" in each.cause, "formula" in each.cause) for each in sheet.problems] == [(1, 0), (0, 1)]


def test_bad_rows_are_left_out_whole_and_never_quoted():
    sheet = read(
        'id,name,cccd,address\n1,Lan,55501,"5 Hàng Bạc\nHà Nội"\n'
        ",Mai\n3,Nguy?n An\n4,Hoa,,12 Lê Lợi, Huế\n5,#REF!\n6,Vy\n"
    )
    assert sheet.rows == [CustomerRow(8, "6", {"customer": "Vy"})]
    assert [problem.line for problem in sheet.problems] == [2, 4, 5, 6, 7]
    for problem, cause in zip(sheet.problems, ("cccd", "customer_id", "lost", "more cells", "error"), strict=True):
        assert cause in problem.cause
    assert "55501" not in repr(sheet.problems)


def test_repeated_ids():
    sheet = read("id,name\n1,Lan\n2,Mai\n1,Lan\n2,Hoa\n")
    assert sheet.rows == [CustomerRow(2, "1", {"customer": "Lan"})]
    cause = "line {} has the same customer_id with different values"
    assert sheet.problems == [Problem(3, cause.format(5)), Problem(5, cause.format(3))]


def test_the_list_is_found_among_sheets():
    book = workbook([["Hướng dẫn"]])
    for row in (["id", "name"], [1, "Lan"]):
        (book["KH"] if "KH" in book else book.create_sheet("KH")).append(row)
    sheet = read_customers("a.xlsx", saved(book), FIELDS, load())
    assert (len(sheet.rows), sheet.ignored_sheets) == (1, ["Sheet"])
    book.copy_worksheet(book["KH"])
    with pytest.raises(InvalidInput, match="both list customers"):
        read_customers("a.xlsx", saved(book), FIELDS, load())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "empty"),
        ("name\nLan\n", "customer_id"),
        ("id,colour\n1,red\n", "no column matches"),
        ("id,phone,phone\n1,,\n", "two columns"),
    ],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(text)


awkward = st.text("=+-@'\";,.0179Eạ", min_size=1, max_size=12)


@given(awkward | st.sampled_from(["007", "1.0", "7.9E+10", "total"]), awkward)
def test_an_export_imports_unchanged(customer_id, tier):
    values = {"cccd": "001085004322", "mã_số_thuế": TWO_WAYS, "phone": "+442083661177", "weight": "-1.5", "tier": tier}
    sheet = read(write_csv(["customer_id", *values], [[customer_id, *values.values()]]))
    assert sheet.rows == [CustomerRow(2, customer_id, values)]
